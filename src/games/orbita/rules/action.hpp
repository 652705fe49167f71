#pragma once

#include <array>
#include <string_view>

#include "core/json.hpp"
#include "games/orbita/rules/outcome.hpp"

namespace qm::orbita {

// A set of places in the tray, one bit each.
using Picks = std::uint32_t;

struct Action {
  enum class Kind { play, swap, collect, buy, sell, move, remove, reroll, leave, go_on };

  Kind kind = Kind::play;
  Picks balls = 0;
  // The offer to buy, the slot to sell or move, or the owned ball to remove.
  int index = none;
  // The cell to engrave, or the slot to move to.
  int to = none;

  static Action play(Picks picks) { return {Kind::play, picks}; }
  static Action swap(Picks picks) { return {Kind::swap, picks}; }
  static Action buy(int offer, int cell = none) { return {Kind::buy, 0, offer, cell}; }
  static Action sell(int slot) { return {Kind::sell, 0, slot}; }
  static Action move(int slot, int to) { return {Kind::move, 0, slot, to}; }
  static Action remove(int ball) { return {Kind::remove, 0, ball}; }

  Json to_json() const;
  static Result<Action> from_json(const Json& json);

  bool operator==(const Action&) const = default;
};

enum class Refusal {
  wrong_phase,
  no_such_thing,
  no_balls,
  too_many_balls,
  no_swaps,
  globe_runs_dry,
  sold_out,
  too_dear,
  no_slot,
  globe_full,
  globe_too_small,
  top_level,
};

// For the text "orbita.refusal.<id>.text".
std::string_view refusal_id(Refusal refusal);
// In English, for tools.
std::string_view explain(Refusal refusal);

// `chips`, `mult`, `score`, `steps` and the rest.
Json to_json(const Outcome& outcome);

}  // namespace qm::orbita
