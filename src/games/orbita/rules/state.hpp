#pragma once

#include <compare>
#include <cstdint>
#include <type_traits>

#include "games/orbita/rules/patterns.hpp"

// Everything about a run, as plain values. Whole numbers that name things are rows of their tables.
namespace qm::orbita {

inline constexpr int stops_per_room = 3;
inline constexpr int room_count = 4;
inline constexpr int final_stop = stops_per_room * room_count;
constexpr bool is_guarded(int stop) { return stop % stops_per_room == 0; }
// Ceilings, at which figures stop growing, so that endless play cannot overflow.
inline constexpr double max_factor = 1e150;
inline constexpr double max_score = 1e300;
inline constexpr int max_coins = 9999;
inline constexpr int max_count = 1'000'000;
inline constexpr int max_stop = 1000;
inline constexpr int fewest_balls = 24;

constexpr void count_up(int& tally, int more = 1) { tally = std::min(max_count, tally + more); }

struct Ball {
  std::uint8_t number = 0;
  // 0 is plain.
  std::uint8_t finish = 0;

  auto operator<=>(const Ball&) const = default;
};

struct Held {
  int amulet = 0;
  // Whatever the amulet counts, such as the times that it has grown.
  int count = 0;

  bool operator==(const Held&) const = default;
};

using Tray = List<Ball, 12>;
using Amulets = List<Held, 6>;
// Oldest first.
using Marks = List<std::uint8_t, cell_count>;

enum class Phase { stop, payout, shop, won, lost };

// The stop being played, or the last that was.
struct StopState {
  // Both are in order of number, so the globe's order says nothing of what comes next.
  List<Ball, 72> globe;
  Tray tray;
  Marks marks;
  int hands = 0;
  int swaps = 0;
  int hands_played = 0;
  int draws = 0;
  double score = 0;
  double target = 0;
  double last_score = 0;
  LineSet scored_lines = 0;
  std::array<int, pattern_count> times_scored{};

  bool operator==(const StopState&) const = default;
};

enum class Ware { amulet, level, ball, engraving };

struct Offer {
  Ware ware = Ware::amulet;
  // An amulet, a pattern, a finish or an engraving.
  int what = 0;
  // A ball's.
  int number = 0;
  bool sold = false;

  bool operator==(const Offer&) const = default;
};

struct ShopState {
  List<Offer, 7> offers;
  int rerolls = 0;
  int removals = 0;

  bool operator==(const ShopState&) const = default;
};

struct Tallies {
  double total = 0;
  double best_hand = 0;
  int hands = 0;
  int bingos = 0;
  int constellations = 0;

  bool operator==(const Tallies&) const = default;
};

struct State {
  std::uint64_t seed = 0;
  int globe = 0;
  // From 1.
  int difficulty = 1;
  // How many of the shelves of amulets that must be unlocked are in the shop.
  int shelves = 0;
  Phase phase = Phase::stop;
  // From 1. In the shop it is the stop to come, as are the constellation and the room's guardian.
  int stop = 1;
  int constellation = 0;
  int guardian = 0;
  // Tools may set one on the first stop.
  int opening_guardian = none;

  Card card{};
  // None where there is none.
  std::array<std::int16_t, cell_count> engravings{};
  // All that the player owns, in order of number.
  List<Ball, 64> balls;
  std::array<int, pattern_count> levels{};
  Amulets amulets;
  int coins = 0;

  StopState now;
  ShopState shop;
  Tallies tallies;

  // From 0, and on past the fourth in endless play.
  int room() const { return (stop - 1) / stops_per_room; }
  int guardian_stop() const { return (room() + 1) * stops_per_room; }
  int stops_passed() const { return stop - (phase == Phase::payout || phase == Phase::won ? 0 : 1); }
  bool has_won() const { return stops_passed() >= final_stop; }
  bool is_stray(Ball ball) const { return cell_of(card, ball.number) == none; }
  int level(Pattern pattern) const { return levels[static_cast<int>(pattern)]; }
  Cells stars() const { return constellations[constellation].cells(); }
  // Who holds this very stop, or none.
  int guardian_here() const { return stop == 1 ? opening_guardian : is_guarded(stop) ? guardian : none; }
  // Without the Sun.
  Cells marked() const {
    Cells cells = 0;
    for (const int cell : now.marks) cells |= bit(cell);
    return cells;
  }

  bool operator==(const State&) const = default;
};

static_assert(std::is_trivially_copyable_v<State>);

}  // namespace qm::orbita
