#include "games/orbita/bots/playthrough.hpp"
#include "games/orbita/bots/samples.hpp"
#include "lab/bench.hpp"
#include "lab/screens/orbita_scripts.hpp"

namespace qm::lab {
namespace {

using namespace orbita;

constexpr int builds = 100;
constexpr int amulets_held = 5;
constexpr int timed_frames = 900;
constexpr int passes = 4;

struct Position {
  Run run;
  std::vector<Action> plays;
};

// Every turn of `greedy`'s runs from five random amulets, with the levels and ornaments that it goes on to
// buy.
std::vector<Position> positions() {
  std::vector<Position> all;
  const auto keep = [&all](const Run& run, const Action& action) {
    if (action.kind != Action::Kind::play || run.state().amulets.size() != amulets_held) return;
    std::vector<Action> plays = run.actions();
    std::erase_if(plays, [](const Action& each) { return each.kind != Action::Kind::play; });
    all.push_back({run, plays});
  };
  Random random = Random::named(1, "builds");
  for (int build = 0; build < builds; ++build) {
    Run run(Setup{.seed = std::to_string(build), .amulets = draw_amulets(amulets_held, random)});
    play_run(run, Policy::greedy, build, {.watch = keep});
  }
  return all;
}

double previews_a_second() {
  const std::vector<Position> all = positions();
  int previews = 0;
  const double seconds = seconds_taken([&] {
    for (int pass = 0; pass < passes; ++pass)
      for (const Position& position : all)
        for (const Action& play : position.plays) previews += position.run.preview(play).has_value();
  });
  return previews / seconds;
}

// Picks a ball every third of a second and plays the hand, which is then counted at the usual speed.
void play_on(Rig& rig, int frame) {
  if (frame % 20 != 0 || rig.game(game_id).inspect()["counting"] == Json(true)) return;
  const int picked = rig.game(game_id).inspect()["picked"].items().size();
  const Picks best = best_picks(run_on_screen(rig));
  std::string key = "KeyF";
  for (int order = 0; const int place : Members(best))
    if (order++ == picked) key = "Digit" + std::to_string(place + 1);
  for (const bool down : {true, false}) rig.send(platform::KeyChanged{key, down});
}

Result<Frames> time_stop(bool draws, void (*play)(Rig&, int frame)) {
  const auto opened = Rig::open({});
  if (!opened) return failure(opened.error());
  Rig& rig = **opened;
  rig.window().set_drawing(draws);
  State state = showpiece_state();
  // Out of reach, so that the stop lasts.
  state.now.target = 1e8;
  open_orbita(rig, with_state(career_when([](const State& /*state*/) { return true; }), state));
  return time_frames(rig, timed_frames, [&](int frame) { play(rig, frame); });
}

}  // namespace

Result<> bench_orbita() {
  report("orbita_previews", std::floor(previews_a_second()), "previews/s");
  const Result<Frames> own = time_stop(false, play_on);
  const Result<Frames> whole = time_stop(true, play_on);
  const Result<Frames> still = time_stop(false, [](Rig& rig, int frame) {
    if (frame < 0) rig.wait(0.2);
  });
  if (!own || !whole || !still) return failure("the stop could not be timed");
  report("orbita_draw_calls", whole->most_draw_calls, "calls");
  report("orbita_frame_cpu", own->mean_ms, "ms");
  report("orbita_frame_cpu_p99", own->p99_ms, "ms");
  report("orbita_frame_rate", 1000 / whole->mean_ms, "fps");
  report("orbita_rest_cpu", still->mean_ms * 1000, "µs");
  return {};
}

}  // namespace qm::lab
