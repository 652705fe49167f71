#pragma once

#include <cstdint>
#include <span>

#include "games/farm/rules/command.hpp"
#include "games/farm/rules/day_state.hpp"

namespace qm::farm {

// A strike hits harder than its stated damage inside this share of the radius: the golden ring.
inline constexpr float sweet_spot = 0.6f;
inline constexpr double critical_factor = 3;
// What is left of the strike after standing still.
inline constexpr float tired_strength = 0.5f;
// At dawn and in an infestation, on the 7×7 board.
inline constexpr int first_plants = 14;
inline constexpr int first_wave = 14;
inline constexpr int surge_per_second = 5;
inline constexpr int surge_seconds = 6;

inline constexpr double boss_coin_factor = 25;
inline constexpr int leap_ticks = ticks(0.9);
inline constexpr int max_coins = 120;
inline constexpr int max_ants = 12;

// Before the day's difficulty and the plan's factor.
double boss_base_health(PlantKind kind);

// One day's weeding, at 60 ticks a second.
class Day {
 public:
  explicit Day(const DaySetup& setup);

  // Does nothing once the day is over. The events last until the next step.
  std::span<const DayEvent> step(Command command);
  // Ends the day now, as if stamina had run out.
  void stop();

  const DayState& state() const { return state_; }
  bool over() const { return state_.over; }
  std::uint64_t hash() const;

 private:
  DayState state_;
};

}  // namespace qm::farm
