#include "games/orbita/rules/amulets/families.hpp"

namespace qm::orbita {
namespace {

using enum Rarity;

void multiply(const Cue& cue) { cue.times(cue.a); }
void add_chips(const Cue& cue) { cue.chips(cue.a); }

void darken_sun(Laws& laws, Figures /*figures*/, const State& /*state*/) { laws.sun_free = false; }
void take_hands(Laws& laws, Figures figures, const State& /*state*/) { laws.hands -= figures.b; }
void shrink_tray(Laws& laws, Figures figures, const State& /*state*/) { laws.tray -= figures.b; }

void loan_shark(const Cue& cue) {
  if (cue.state().coins >= cue.b) cue.gain({.mult = cue.a, .coins = -static_cast<int>(cue.b)});
}

constexpr Amulet table[] = {
    {"eclipse", rare, 10, {2}, {.bend = darken_sun, .on_hand = multiply}},
    {"monkey_paw", rare, 9, {2.5, 1}, {.bend = take_hands, .on_hand = multiply}, 3},
    {"loan_shark", uncommon, 4, {12, 1}, {.on_hand = loan_shark}},
    {"anvil", uncommon, 5, {100, 1}, {.bend = shrink_tray, .on_hand = add_chips}},
};

}  // namespace

std::span<const Amulet> bargain_amulets() { return table; }

}  // namespace qm::orbita
