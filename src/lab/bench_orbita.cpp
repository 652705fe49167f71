#include "games/orbita/bots/playthrough.hpp"
#include "games/orbita/bots/samples.hpp"
#include "lab/bench.hpp"

namespace qm::lab {
namespace {

using namespace orbita;

constexpr int builds = 100;
constexpr int amulets_held = 5;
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

}  // namespace

Result<> bench_orbita() {
  report("orbita_previews", std::floor(previews_a_second()), "previews/s");
  return {};
}

}  // namespace qm::lab
