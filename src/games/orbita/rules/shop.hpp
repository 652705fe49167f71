#pragma once

#include <optional>

#include "games/orbita/rules/action.hpp"
#include "games/orbita/rules/hooks.hpp"

// The shop between stops. Each action expects to be legal; Run checks that first.
namespace qm::orbita {

inline constexpr auto ware_ids = std::to_array<std::string_view>({"amulet", "level", "ball", "engraving"});

// The id of the amulet, pattern, finish or engraving.
std::string_view id_of(const Offer& offer);
int price_of(const Offer& offer, const Laws& laws);
int reroll_price(const State& state, const Laws& laws);
int removal_price(const State& state);

void stock_shop(State& state);

// Why it cannot be bought, whatever cell an engraving were given.
std::optional<Refusal> offer_refusal(const State& state, const Laws& laws, int offer);
std::optional<Refusal> buy_refusal(const State& state, const Laws& laws, int offer, int cell);
std::optional<Refusal> removal_refusal(const State& state, int ball);

void buy(Turn& turn, int offer, int cell);
void sell(Turn& turn, int slot);
void remove_ball(Turn& turn, int ball);
void reroll(Turn& turn);

}  // namespace qm::orbita
