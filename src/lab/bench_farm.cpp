#include <unistd.h>

#include "games/farm/bots/challenges.hpp"
#include "games/farm/bots/scenes.hpp"
#include "lab/bench.hpp"
#include "lab/portable/checks.hpp"
#include "lab/portable/files.hpp"
#include "lab/screens/farm_scripts.hpp"
#include "lab/shared_options.hpp"

namespace qm::lab {
namespace {

constexpr int timed_frames = 300;
constexpr int simulated_days = 50;

// The circle sweeps round the King's board with the stomp held.
Result<Frames> time_busiest_day(const farm::Story& story, bool draws) {
  const auto opened = Rig::open({});
  if (!opened) return failure(opened.error());
  Rig& rig = **opened;
  rig.window().set_drawing(draws);
  open_farm(rig, story);
  const Json day = rig.state()["farm"]["day"];
  rig.send(platform::KeyChanged{"Space", true});
  const Frames frames = time_frames(rig, timed_frames, [&](int frame) {
    rig.send(platform::MouseMoved{
        board_point(day, farm::board_area.centre() + gfx::direction(frame * 0.03f) * 190)});
  });
  if (rig.state()["farm"]["day"].is_null()) return failure("the busiest day ended before it was timed");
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

// Down the path from stage 100, at a wheel's brisk pace, so that new country is painted all the way.
Result<Frames> time_path() {
  const auto opened = Rig::open({});
  if (!opened) return failure(opened.error());
  Rig& rig = **opened;
  open_farm(rig, {farm::Story(1), arcade_after(100)}, "arcade");
  rig.move_mouse({400, 360});
  return time_frames(rig, timed_frames, [&rig](int /*frame*/) { rig.send(platform::WheelTurned{{0, 20}}); });
}

// A weekend's, which is the longest and on the largest board.
Result<> time_daily_check() {
  namespace fs = std::filesystem;
  const farm::Attempt attempt = farm::play_attempt({2026, 6, 27}, farm::skill::good);
  std::error_code ignored;
  const fs::path file =
      fs::temp_directory_path(ignored) / ("quermesse-" + std::to_string(getpid()) + ".json");
  const Result<> timed =
      write_file(file, farm::Recording::of(attempt).to_replay().dump())
          .and_then([&] { return time_replay(file, "farm_daily_check"); })
          .and_then([&](Verdict) { return call_as_wasm({"time", file, "farm_daily_check_wasm"}); });
  fs::remove(file, ignored);
  return timed;
}

}  // namespace

Result<> bench_farm() {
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
  const Result<Frames> path = time_path();
  if (!path) return failure(path.error());
  report("farm_path_frame_rate", 1000 / path->mean_ms, "fps");
  report("farm_path_frame_p99", path->p99_ms, "ms");
  return time_daily_check();
}

}  // namespace qm::lab
