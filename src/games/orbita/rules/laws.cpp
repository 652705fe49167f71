#include "games/orbita/rules/laws.hpp"

#include <cmath>

#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/setup.hpp"

namespace qm::orbita {
namespace {

constexpr std::array<double, final_stop> targets{800,    1'400,  2'200,  3'400,  5'200,  8'000,
                                                 12'500, 19'000, 30'000, 45'000, 68'000, 110'000};

// Each endless stop multiplies the target by a little more than the one before, so every run ends.
double endless_growth(int stop) { return 1.5 + 0.1 * (stop - final_stop); }

double to_three_digits(double value) {
  double unit = 10;
  while (value / unit >= 1000) unit *= 10;
  return std::floor(value / unit + 0.5) * unit;
}

Laws laws_under(const State& state, int guardian) {
  Laws laws;
  const Globe& globe = globes()[state.globe];
  if (globe.bend != nullptr) globe.bend(laws, globe.figures);
  for (const Difficulty& difficulty : difficulties().first(state.difficulty))
    if (difficulty.bend != nullptr) difficulty.bend(laws, difficulty.figures);

  const auto bend = [&](const auto& entry) {
    if (entry.hooks.bend != nullptr) entry.hooks.bend(laws, entry.figures, state);
  };
  if (guardian != none) bend(guardians()[guardian]);
  for (int slot = laws.asleep; slot < state.amulets.size(); ++slot) bend(type_of(state.amulets[slot]));

  laws.hands = std::max(1, laws.hands);
  laws.swaps = std::max(0, laws.swaps);
  laws.hand_size = std::min(laws.hand_size, laws.hand_limit);
  laws.tray = std::clamp(laws.tray, 1, Tray::capacity);
  return laws;
}

}  // namespace

Laws laws_of(const State& state) {
  return laws_under(state, state.phase == Phase::shop ? none : state.guardian_here());
}
Laws laws_of_stop(const State& state) { return laws_under(state, state.guardian_here()); }

int open_cell_for(const State& state, const Laws& laws, Ball ball) {
  const int cell = cell_of(state.card, ball.number);
  return cell == none || has(state.marked() | laws.sealed, cell) ? none : cell;
}

double target_of(const State& state, int stop) {
  State then = state;
  then.stop = stop;
  const Laws laws = laws_of_stop(then);
  double target = targets[std::min(stop, final_stop) - 1] * laws.target_factor;
  for (int room = 0; room < std::min(then.room(), room_count); ++room) target *= laws.room_factor;
  for (int endless = final_stop + 1; endless <= stop && target < max_score; ++endless)
    target *= endless_growth(endless);
  return std::min(max_score, to_three_digits(target));
}

}  // namespace qm::orbita
