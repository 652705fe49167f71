#include "games/orbita/rules/amulets/families.hpp"

namespace qm::orbita {
namespace {

using enum Rarity;

void glove(Laws& laws, Figures figures, const State& /*state*/) { laws.hand_size += figures.a; }
void basket(Laws& laws, Figures figures, const State& /*state*/) { laws.tray += figures.a; }
void hourglass(Laws& laws, Figures figures, const State& /*state*/) { laws.hands += figures.a; }
void spinning_top(Laws& laws, Figures figures, const State& /*state*/) { laws.swaps += figures.a; }

void maned_wolf(const Cue& cue) {
  if (cue.hand().balls.size() == 1) cue.gain({.chips = cue.a, .times = cue.b});
}

void firecracker(const Cue& cue) {
  if (cue.state().now.hands_played == 0) cue.times(cue.a);
}

void skyrocket(const Cue& cue) {
  if (cue.state().now.hands == 1) cue.times(cue.a);
}

void clothes_peg(const Cue& cue) { cue.mult(cue.a * cue.state().now.swaps); }

void nest(const Cue& cue) {
  for (const Ball ball : cue.state().now.tray) {
    const int cell = open_cell_for(cue.state(), cue.turn.laws, ball);
    if (cell != none) cue.times(cue.a, bit(cell));
  }
}

constexpr Amulet table[] = {
    {"glove", rare, 10, {1}, {.bend = glove}},
    {"maned_wolf", common, 4, {100, 3}, {.on_hand = maned_wolf}},
    {"basket", uncommon, 6, {2}, {.bend = basket}},
    {"hourglass", rare, 10, {1}, {.bend = hourglass}},
    {"spinning_top", common, 4, {2}, {.bend = spinning_top}},
    {"firecracker", uncommon, 6, {2.5}, {.on_hand = firecracker}},
    {"skyrocket", uncommon, 6, {2.2}, {.on_hand = skyrocket}},
    {"clothes_peg", common, 4, {6}, {.on_hand = clothes_peg}},
    {"nest", uncommon, 8, {1.15}, {.on_hand = nest}, 3},
};

}  // namespace

std::span<const Amulet> hand_amulets() { return table; }

}  // namespace qm::orbita
