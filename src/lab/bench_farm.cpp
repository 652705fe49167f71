#include "games/farm/bots/bot.hpp"
#include "games/farm/bots/scenes.hpp"
#include "lab/bench.hpp"
#include "lab/screens/farm_scripts.hpp"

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
  return {};
}

}  // namespace qm::lab
