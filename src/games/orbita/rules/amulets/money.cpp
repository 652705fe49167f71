#include "games/orbita/rules/amulets/families.hpp"

namespace qm::orbita {
namespace {

using enum Rarity;

Gain piggy_bank(Figures figures, int /*count*/, const State& state) {
  const int heaps = state.coins / static_cast<int>(figures.b);
  return {.mult = figures.a * heaps};
}

void coin_purse(const Cue& cue) { cue.pay(cue.a * cue.state().now.swaps); }
void golden_hen(const Cue& cue) { cue.pay(cue.a); }
void raffle_ticket(Laws& laws, Figures figures, const State& /*state*/) { laws.free_rerolls += figures.a; }
void price_tag(Laws& laws, Figures figures, const State& /*state*/) { laws.price_change -= figures.a; }

void cash_register(const Cue& cue, const Hit& hit) {
  if (hit.pattern == Pattern::bingo) cue.pay(cue.a);
}

void receipt(const Cue& cue, int coins) { cue.grow(coins); }

constexpr Amulet table[] = {
    {"piggy_bank", common, 5, {2, 3}, {.worth = piggy_bank}},
    {"coin_purse", common, 4, {3}, {.on_pass = coin_purse}},
    {"golden_hen", common, 5, {3}, {.on_pass = golden_hen}},
    {"raffle_ticket", uncommon, 6, {2}, {.bend = raffle_ticket}},
    {"price_tag", uncommon, 6, {2}, {.bend = price_tag}},
    {"cash_register", common, 5, {4}, {.on_pattern = cash_register}},
    {"receipt", rare, 7, {0.03}, {.worth = grown_times, .on_spend = receipt}, 3},
};

}  // namespace

std::span<const Amulet> money_amulets() { return table; }

}  // namespace qm::orbita
