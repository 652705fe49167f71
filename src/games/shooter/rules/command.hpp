#pragma once

#include <cstdint>

#include "games/shooter/rules/units.hpp"
#include "games/shooter/rules/weapons.hpp"

namespace qm::shooter {

// Each is held or not; the rules find the presses and releases.
enum class Button : std::uint8_t {
  fire,
  aim,
  jump,
  crouch,
  reload,
  cup,
  smoke,
  stake,
  inspect,
  quick_swap,
  respawn,
  // Puts away a drawn string or a cup without letting it fly, as after a pause.
  cancel,
  // Plants or defuses.
  use,
  power,
  next_power,
  // Uses the oldest prize, or leaves an aircraft.
  streak,
  dance,
};
inline constexpr int button_count = 17;
using Buttons = std::uint32_t;
inline constexpr Buttons all_buttons = (1U << button_count) - 1;

// A player earns one command on each tick, so that sending them faster gains nothing. What a stall leaves
// unused is kept, up to a limit, for catching up.
class Allowance {
 public:
  static constexpr int most_saved = ticks(0.35);

  explicit Allowance(int saved = 0) : saved_(saved) {}

  bool empty() const { return saved_ == 0; }
  bool full() const { return saved_ == most_saved; }
  void earn() { saved_ = std::min(saved_ + 1, most_saved); }
  // False if there is none left.
  bool spend() {
    if (saved_ == 0) return false;
    --saved_;
    return true;
  }

 private:
  int saved_;
};

// One tick of one player's will, as people and bots alike send it. Every value of every field is legal.
struct Command {
  static constexpr int full_stride = 127;
  // The unit of `seen`.
  static constexpr int parts_of_a_tick = 4;

  Buttons buttons = 0;
  // Out of full_stride. Together they are never faster than one alone.
  std::int8_t forward = 0;
  std::int8_t right = 0;
  // In 65,536ths of a turn.
  std::uint16_t yaw = 0;
  std::int16_t pitch = 0;
  // 1 to 3 takes out that slot's weapon, or an aircraft's gun, and anything else changes nothing.
  std::uint8_t draw = 0;
  // The moment at which the sender's screen showed the others, in parts of a tick. 0 is the present.
  std::int32_t seen = 0;

  constexpr bool held(Button button) const { return (buttons >> static_cast<int>(button) & 1) != 0; }
  constexpr void hold(Button button, bool down = true) {
    buttons |= (down ? 1U : 0U) << static_cast<int>(button);
  }
  constexpr void take_out(Slot slot) { draw = static_cast<int>(slot) + 1; }
  // Clamps the pitch.
  Angles angles() const;
  void look(Angles angles);
  // X is to the right and Y is forward, each from −1 to 1.
  void walk(Vec2 stick);

  constexpr bool operator==(const Command&) const = default;
};

}  // namespace qm::shooter
