#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"
#include "core/result.hpp"
#include "games/farm/rules/units.hpp"

namespace qm::farm {

// The player's input for one tick.
struct Command {
  static constexpr int steps_per_unit = 4;
  static constexpr int last_step = static_cast<int>(board_size) * steps_per_unit;

  std::int16_t x = last_step / 2;
  std::int16_t y = last_step / 2;
  // True on every tick while a stomp button is down, and on at least one tick for a tap.
  bool stomp = false;

  // Clamps to the board and rounds to what a replay can hold.
  static Command at(Vec2 cursor, bool stomp = false);
  Vec2 cursor() const;

  bool operator==(const Command&) const = default;
};

// A day's commands as base64 text, for saves and replays.
std::string encode_commands(std::span<const Command> commands);
Result<std::vector<Command>> decode_commands(std::string_view text);

// Ten minutes: far beyond any day's stamina.
inline constexpr int max_day_ticks = ticks(600);
// Four bytes a tick at most, and base64 adds a third.
constexpr std::size_t most_encoded_bytes(int tick_count) { return static_cast<std::size_t>(tick_count) * 6; }

}  // namespace qm::farm
