#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/achievement.hpp"
#include "core/date.hpp"

// What holds the four games together: the streak of dailies, the fair's own achievements, and what tickets
// put up.
namespace qm::fair {

// The days on which the player played any game's daily.
class Attendance {
 public:
  // Call it once for each game that has dailies.
  void add(std::vector<Date> days);

  bool has(Date day) const;
  // It stands until a whole day has been missed.
  int streak(Date today) const;
  int longest_streak() const;
  int most_in_a_day() const;
  int games() const { return games_; }

 private:
  // In order, with a day once for each game.
  std::vector<Date> days_;
  int games_ = 0;
};

// `games_tried` is how many of the `games` have an achievement earned.
std::vector<Achievement> achievements_of(const Attendance& attendance, int games_tried, int games);
int tickets_from(std::span<const Achievement> achievements);

enum class Decoration { lights, balloons, mast, fireflies, ox, fireworks, marquee };

struct Price {
  std::string_view id;
  int tickets = 0;
};

// In the order of Decoration. Tickets are never spent: each goes up as its number is reached.
inline constexpr std::array decorations{Price{"lights", 3},     Price{"balloons", 10}, Price{"mast", 20},
                                        Price{"fireflies", 35}, Price{"ox", 50},       Price{"fireworks", 75},
                                        Price{"marquee", 100}};

constexpr bool is_up(Decoration decoration, int tickets) {
  return tickets >= decorations[static_cast<std::size_t>(decoration)].tickets;
}

}  // namespace qm::fair
