#pragma once

#include "games/farm/rules/command.hpp"
#include "games/farm/view/day/day_layout.hpp"

namespace qm::farm {

// Turns whichever device is in use into the day's commands.
class Steering {
 public:
  // Hovering is the mouse over the board and nothing more.
  enum class Presence { away, hovering, acting };

  explicit Steering(Vec2 cursor) : cursor_(cursor) {}

  // Call once a frame.
  Presence read(ui::Ui& ui, const DayLayout& layout);
  // Call once a tick. A tap is kept until a tick has taken it, however many frames that is.
  Command take_command();

  Vec2 cursor() const { return cursor_; }

 private:
  bool read_touch(ui::Ui& ui, const DayLayout& layout);
  bool read_keys_and_stick(ui::Ui& ui);

  Vec2 cursor_;
  Vec2 velocity_;
  bool stomp_held_ = false;
  bool stomp_tapped_ = false;
  // Keys move the circle away from the mouse, which takes it back only by moving.
  bool follows_mouse_ = true;
};

}  // namespace qm::farm
