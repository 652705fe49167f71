#pragma once

#include <expected>
#include <optional>
#include <vector>

#include "games/orbita/rules/action.hpp"
#include "games/orbita/rules/setup.hpp"

namespace qm::orbita {

inline constexpr std::string_view game_id = "orbita";
inline constexpr auto phase_ids = std::to_array<std::string_view>({"stop", "payout", "shop", "won", "lost"});

using Applied = std::expected<Outcome, Refusal>;

// A run: the same setup and the same actions give the same state on every target.
class Run {
 public:
  explicit Run(const Setup& setup);
  // For tests, scenes and a bot's imaginings. The state must be one that `from_json` would accept.
  explicit Run(const State& state) : state_(state) {}

  const State& state() const { return state_; }
  Laws laws() const { return laws_of(state_); }

  std::optional<Refusal> refusal(const Action& action) const { return refusal(action, laws()); }
  // Every action that is not refused.
  std::vector<Action> actions() const;
  // A refused action changes nothing.
  Applied apply(const Action& action);
  Applied preview(const Action& action) const { return Run(*this).apply(action); }

  // All that the player can see, with other dice behind it. It is all that a bot is given.
  Run with_dice(std::uint64_t seed) const;

  std::uint64_t hash() const;
  Json to_json() const;
  static Result<Run> from_json(const Json& json);

  bool operator==(const Run&) const = default;

 private:
  std::optional<Refusal> refusal(const Action& action, const Laws& laws) const;

  State state_;
};

}  // namespace qm::orbita
