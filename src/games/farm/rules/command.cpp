#include "games/farm/rules/command.hpp"

#include "core/bytes.hpp"
#include "core/maths.hpp"

namespace qm::farm {
namespace {

std::int16_t quantised(float coordinate) {
  const int step = maths::round_to_int(coordinate * Command::steps_per_unit);
  return static_cast<std::int16_t>(std::clamp(step, 0, Command::last_step));
}

// False if the move would leave the board.
bool advance(std::int16_t& coordinate, std::uint32_t move) {
  const std::int64_t moved = std::int64_t{coordinate} + bytes::unzigzag(move);
  coordinate = static_cast<std::int16_t>(moved);
  return moved >= 0 && moved <= Command::last_step;
}

}  // namespace

Command Command::at(Vec2 cursor, bool stomp) { return {quantised(cursor.x), quantised(cursor.y), stomp}; }

Vec2 Command::cursor() const { return Vec2{static_cast<float>(x), static_cast<float>(y)} / steps_per_unit; }

// Two varints a tick: the move in x with the stomp as its lowest bit, and the move in y.
std::string encode_commands(std::span<const Command> commands) {
  std::string data;
  Command last;
  for (const Command command : commands) {
    bytes::put_varint(data, bytes::zigzag(command.x - last.x) << 1 | (command.stomp ? 1 : 0));
    bytes::put_varint(data, bytes::zigzag(command.y - last.y));
    last = command;
  }
  return bytes::to_base64(data);
}

Result<std::vector<Command>> decode_commands(std::string_view text) {
  const std::optional<std::string> data = bytes::from_base64(text);
  if (!data) return failure("is not base64");
  std::vector<Command> commands;
  Command command;
  for (std::string_view rest = *data; !rest.empty();) {
    const auto across = bytes::take_varint(rest);
    const auto down = bytes::take_varint(rest);
    if (!across || !down) return failure("is cut short");
    if (!advance(command.x, *across >> 1) || !advance(command.y, *down)) return failure("leaves the board");
    if (std::ssize(commands) == max_day_ticks) return failure("is longer than any day");
    command.stomp = (*across & 1) != 0;
    commands.push_back(command);
  }
  return commands;
}

}  // namespace qm::farm
