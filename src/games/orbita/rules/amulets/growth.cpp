#include "games/orbita/rules/amulets/families.hpp"

namespace qm::orbita {
namespace {

using enum Rarity;

void grow_once(const Cue& cue) { cue.grow(); }
void fall_down(const Cue& cue) { cue.reset(); }

void corn_stalk(const Cue& cue) { cue.grow(cue.hand().scored(Pattern::bingo)); }

void yarn(const Cue& cue) {
  cue.grow(cue.hand().balls.count_if([](const Landing& landing) { return landing.cell != none; }));
}

void star_atlas(const Cue& cue) { cue.grow(cue.hand().scored(Pattern::constellation)); }

Gain candle_left(Figures figures, int count, const State& /*state*/) {
  return {.mult = std::max(0.0, figures.a - figures.b * count)};
}

void candle_melts(const Cue& cue) {
  cue.count = cue.b * (cue.count + 1) < cue.a ? cue.count + 1 : used_up;
  cue.note(Deed::shrinks);
}

void trophy(const Cue& cue) {
  if (cue.state().guardian_here() != none) cue.grow();
}

void piglet(const Cue& cue) { cue.grow(cue.hand().strays()); }
void sloth(const Cue& cue) { cue.grow(cue.state().now.hands); }

void moon(const Cue& cue) {
  if (grown_times(cue, cue.count, cue.state()).times >= cue.b) return cue.reset();
  cue.grow();
}

void greasy_pole(const Cue& cue) {
  const StopState& now = cue.state().now;
  if (now.hands_played > 0 && cue.turn.outcome.score > now.last_score) cue.grow();
}

// Of those that tie, the last in the table, which is the harder to make.
void owl(const Cue& cue) {
  State& state = cue.state();
  int favourite = 0;
  for (int pattern = 1; pattern < pattern_count; ++pattern)
    if (state.now.times_scored[pattern] >= state.now.times_scored[favourite]) favourite = pattern;
  if (state.now.times_scored[favourite] == 0 || state.levels[favourite] == max_level) return;
  ++state.levels[favourite];
  cue.note(Deed::acts);
  cue.turn.record({Source::Kind::pattern, favourite}, Deed::grows);
}

constexpr Amulet table[] = {
    {"corn_stalk", common, 5, {4}, {.learn = corn_stalk, .worth = grown_mult}},
    {"house_of_cards",
     uncommon,
     6,
     {0.3},
     {.learn = grow_once, .worth = grown_times, .on_swap = fall_down},
     2},
    {"yarn", common, 5, {3}, {.learn = yarn, .worth = grown_chips}},
    {"star_atlas", uncommon, 4, {1}, {.learn = star_atlas, .worth = grown_times}},
    {"candle", common, 4, {12, 1}, {.worth = candle_left, .after_hand = candle_melts}},
    {"trophy", uncommon, 6, {0.7}, {.worth = grown_times, .on_pass = trophy}, 1},
    {"piglet", common, 5, {3}, {.worth = grown_chips, .on_swap = piglet}},
    {"sloth", common, 5, {1.5}, {.worth = grown_mult, .on_pass = sloth}},
    {"moon", uncommon, 6, {0.25, 2}, {.worth = grown_times, .after_hand = moon}},
    {"greasy_pole", uncommon, 6, {0.25}, {.worth = grown_times, .after_hand = greasy_pole}},
    {"owl", rare, 6, {}, {.on_pass = owl}, 3},
};

}  // namespace

std::span<const Amulet> growth_amulets() { return table; }

}  // namespace qm::orbita
