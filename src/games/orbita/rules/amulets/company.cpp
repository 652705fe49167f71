#include "games/orbita/rules/amulets/families.hpp"

namespace qm::orbita {
namespace {

using enum Rarity;

int conch(const Cue& cue, const Landing& landing) { return landing.order == 0 ? cue.a : 0; }

Gain bunting(Figures figures, int /*count*/, const State& state) {
  return {.mult = figures.a * state.amulets.size()};
}

Gain bell_jar(Figures figures, int /*count*/, const State& state) {
  return {.times = power(figures.a, laws_of(state).slots - state.amulets.size() + 1)};
}

Gain loupe(Figures figures, int /*count*/, const State& state) {
  return {.times = power(figures.a,
                         state.amulets.count_if([](Held held) { return type_of(held).rarity == common; }))};
}

constexpr Amulet table[] = {
    {.id = "parrot", .rarity = rare, .price = 9, .copies = true},
    {"conch", common, 4, {2}, {.ball_repeats = conch}},
    {"bunting", uncommon, 5, {2}, {.worth = bunting}},
    {"bell_jar", uncommon, 6, {1.3}, {.worth = bell_jar}, 2},
    {"loupe", uncommon, 8, {1.15}, {.worth = loupe}},
};

}  // namespace

std::span<const Amulet> company_amulets() { return table; }

}  // namespace qm::orbita
