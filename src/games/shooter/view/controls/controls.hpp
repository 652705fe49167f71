#pragma once

#include "games/shooter/net/client.hpp"
#include "games/shooter/view/controls/touch_controls.hpp"
#include "games/shooter/view/controls/wheel_notches.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

// Turns keys, mouse, gamepad and fingers into commands. Looking is applied on every frame, and a press that
// falls between two ticks waits for the second.
class Controls {
 public:
  static constexpr float radians_per_count = 0.0022f;
  static constexpr float radians_per_point_dragged = 0.0062f;

  // Once a frame while alive. `magnification` is how far the picture is zoomed in. While `choosing`, the
  // wheel and the digits are a panel's.
  void read(const Session& session, const Client& client, const Moment& moment, float magnification,
            bool choosing);
  // Once a frame, with what the player is piloting as it will be drawn. The view is the craft's for as
  // long as there is one, and stays on the same spot of ground while that circles.
  void follow(const std::optional<Craft>& cockpit);
  // In its place, while the player's hands are elsewhere.
  void rest();
  void ask_to_respawn() { waiting_.hold(Button::respawn); }
  Command next_command();

  // The player is doing more than looking round.
  bool taken() const { return held_ != Command{} || waiting_.draw != 0; }
  bool aiming() const { return held_.held(Button::aim); }
  Angles look() const { return look_; }
  void face(Angles angles) { (cockpit_ ? ground_look_ : look_) = angles; }
  void draw(ui::Ui& ui, const Client& client) const { touch_.draw(ui, client); }

 private:
  void read_buttons(const ui::Ui& ui, const Client& client);
  void read_weapon_choice(ui::Ui& ui, int in_hand, int count, bool next);
  Vec2 turn_by_thumb(const ui::Ui& ui, Vec2 drag);

  Angles look_;
  std::optional<Craft> cockpit_;
  Angles ground_look_;
  Command held_;
  Command waiting_;
  Buttons sent_buttons_ = 0;
  Buttons stale_buttons_ = all_buttons;
  TouchControls touch_;
  WheelNotches wheel_;
  float stick_at_edge_seconds_ = 0;
};

}  // namespace qm::shooter
