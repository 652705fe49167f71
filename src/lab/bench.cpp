#include <chrono>
#include <filesystem>

#include "games/farm/bots/bot.hpp"
#include "games/farm/bots/scenes.hpp"
#include "lab/commands.hpp"
#include "lab/screens/farm_scripts.hpp"
#include "lab/shared_options.hpp"

namespace qm::lab {
namespace {

namespace fs = std::filesystem;

constexpr int warm_up_frames = 60;
constexpr int timed_frames = 300;
constexpr int simulated_days = 50;

void report(std::string_view name, double value, std::string_view unit) {
  print(Json::object({{"name", name}, {"value", std::round(value * 100) / 100}, {"unit", unit}}));
}

double seconds_taken(const auto& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

struct Frames {
  double mean_ms = 0;
  double p99_ms = 0;
  int most_draw_calls = 0;
};

// The circle sweeps round the King's board with the stomp held.
Result<Frames> time_busiest_day(const farm::Story& story, bool draws) {
  const auto opened = Rig::open({});
  if (!opened) return failure(opened.error());
  Rig& rig = **opened;
  rig.window().set_drawing(draws);
  open_farm(rig, story);
  const Json day = rig.state()["farm"]["day"];
  rig.send(platform::KeyChanged{"Space", true});

  Frames frames;
  std::vector<double> times;
  for (int frame = -warm_up_frames; frame < timed_frames; ++frame) {
    rig.send(platform::MouseMoved{
        board_point(day, farm::board_area.centre() + gfx::direction(frame * 0.03f) * 190)});
    const double seconds = seconds_taken([&rig] {
      rig.frame();
      rig.window().finish();
    });
    if (frame < 0) continue;
    times.push_back(seconds * 1000);
    frames.mean_ms += times.back() / timed_frames;
    frames.most_draw_calls = std::max(frames.most_draw_calls, rig.app().stats().draw_calls);
  }
  if (rig.state()["farm"]["day"].is_null()) return failure("the busiest day ended before it was timed");
  std::ranges::sort(times);
  frames.p99_ms = times[timed_frames * 99 / 100];
  return frames;
}

// The bot's commands are worked out first, so that only the rules are timed.
double simulation_speed() {
  const farm::DaySetup setup = farm::busiest_setup();
  std::vector<farm::Command> commands;
  farm::Bot bot(farm::skill::good, 1);
  for (farm::Day day(setup); !day.over();) day.step(commands.emplace_back(bot.next(day)));
  const double seconds = seconds_taken([&] {
    for (int i = 0; i < simulated_days; ++i) {
      farm::Day day(setup);
      for (const farm::Command command : commands) day.step(command);
    }
  });
  return simulated_days * commands.size() * farm::tick_seconds / seconds;
}

// Every file of the site, compressed where the server would send it so.
Result<double> site_kilobytes() {
  const fs::path site = web_build_folder() / "site";
  std::error_code error;
  double bytes = 0;
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(site, error)) {
    const fs::path& path = file.path();
    const bool sent = path.extension() != ".gz" && !fs::exists(path.string() + ".br");
    if (sent && file.is_regular_file()) bytes += file.file_size();
  }
  if (error) return failure(site.string() + " is not built; ./run lab bench builds it");
  return bytes / 1000;
}

Status run(const Arguments& /*arguments*/) {
  const farm::Story story = busiest_farm();
  const Result<Frames> own = time_busiest_day(story, false);
  const Result<Frames> whole = time_busiest_day(story, true);
  if (!own || !whole) return failure(own ? whole.error() : own.error());
  report("farm_draw_calls", whole->most_draw_calls, "calls");
  report("farm_frame_cpu", own->mean_ms, "ms");
  report("farm_frame_cpu_p99", own->p99_ms, "ms");
  report("farm_frame_rate", 1000 / whole->mean_ms, "fps");
  report("farm_frame_p99", whole->p99_ms, "ms");
  report("farm_simulation_speed", simulation_speed(), "x real time");
  const Result<double> download = site_kilobytes();
  if (!download) return failure(download.error());
  report("web_first_load", *download, "KB");
  return Verdict::passed;
}

}  // namespace

Command bench_command() {
  return {.name = "bench", .summary = "Measure each figure in docs/performance.md", .run = run};
}

}  // namespace qm::lab
