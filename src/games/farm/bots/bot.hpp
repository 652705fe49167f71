#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/random.hpp"
#include "games/farm/rules/day.hpp"
#include "games/farm/rules/mission.hpp"

namespace qm::farm {

// A kind of person at the mouse. Bots stand for people, so tune the game to them and not the reverse.
struct Skill {
  std::string_view id;
  // Board units a second; the board is 560 across.
  float hand_speed = 0;
  // Seconds between looks at the board, and from a look until the hand follows it.
  double glance = 1;
  double reaction = 0;
  float aim_error = 0;
  // Weighs patches, coins and prices, where others take what catches the eye.
  bool plans = false;
  bool holds_stomp = false;
  double taps_per_second = 0;
};

namespace skill {

inline constexpr Skill idle{.id = "idle"};
inline constexpr Skill casual{.id = "casual",
                              .hand_speed = 300,
                              .glance = 0.7,
                              .reaction = 0.35,
                              .aim_error = 22,
                              .taps_per_second = 1};
inline constexpr Skill good{.id = "good",
                            .hand_speed = 650,
                            .glance = 0.3,
                            .reaction = 0.2,
                            .aim_error = 8,
                            .plans = true,
                            .holds_stomp = true};

inline constexpr std::array all{idle, casual, good};

}  // namespace skill

// Plays a day. It sees only what the screen shows, and late.
class Bot {
 public:
  // It reads the mission card, if there is one.
  Bot(const Skill& skill, std::uint64_t seed, const Mission& mission = {});

  Command next(const Day& day);

 private:
  Vec2 choose_spot(const DayState& day);

  Skill skill_;
  Mission mission_;
  Random random_;
  Vec2 hand_ = board_area.centre();
  Vec2 aim_ = board_area.centre();
  Vec2 next_aim_ = board_area.centre();
};

}  // namespace qm::farm
