#pragma once

#include "games/shooter/net/client.hpp"
#include "games/shooter/view/controls/wheel_notches.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

class ModeView;

// The stamp, the killer, the cards of the primaries, and the way back. Picking a card changes the
// preferences.
class DeathScreen {
 public:
  DeathScreen(Session& session, const Client& client, const ModeView& mode, const Event& death);

  // True when the player asks to be born again. A banner has the top of the screen while it is up.
  bool frame(float seconds, bool under_banner, bool in_killcam);
  // Near the end of the wait, asks to be born as soon as it is over.
  void hurry();
  // The team-mate that someone with no lives left is watching.
  Seat watched() const { return watched_; }

 private:
  void draw_killer(Vec2 centre);
  Rect draw_cards();
  void read_card_keys();
  void pick(WeaponId kind);
  void spectate();
  bool draw_respawn_button(Rect area);

  Session& session_;
  const Client& client_;
  const ModeView& mode_;
  Event death_;
  Profile killer_;
  WheelNotches wheel_;
  Seat watched_ = nobody;
  float age_ = 0;
  bool was_ready_ = false;
  bool eager_ = false;
};

}  // namespace qm::shooter
