#include "games/shooter/rules/command.hpp"

#include "core/maths.hpp"

namespace qm::shooter {
namespace {

constexpr float radians_per_step = 2 * maths::pi / 65536;

}  // namespace

Angles Command::angles() const {
  return {yaw * radians_per_step, std::clamp(pitch * radians_per_step, -max_pitch, max_pitch)};
}

void Command::look(Angles angles) {
  yaw = static_cast<std::uint16_t>(maths::round_to_int(turn_between(0, angles.yaw) / radians_per_step));
  pitch = static_cast<std::int16_t>(
      maths::round_to_int(std::clamp(angles.pitch, -max_pitch, max_pitch) / radians_per_step));
}

void Command::walk(Vec2 stick) {
  const auto stride = [](float lean) {
    return static_cast<std::int8_t>(maths::round_to_int(std::clamp(lean, -1.f, 1.f) * full_stride));
  };
  right = stride(stick.x);
  forward = stride(stick.y);
}

}  // namespace qm::shooter
