#pragma once

#include "games/shooter/net/client.hpp"
#include "games/shooter/view/controls/wheel_notches.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

// The stamp, the killer, the cards of the primaries, and the way back. Picking a card changes the
// preferences.
class DeathScreen {
 public:
  DeathScreen(Session& session, const Client& client, const Event& death);

  // True when the player asks to be born again.
  bool frame(float seconds);

 private:
  void draw_killer(Vec2 centre);
  Rect draw_cards();
  void read_card_keys();
  void pick(WeaponId kind);
  bool draw_respawn_button(Rect area);

  Session& session_;
  const Client& client_;
  Event death_;
  Profile killer_;
  WheelNotches wheel_;
  float age_ = 0;
  bool was_ready_ = false;
  bool eager_ = false;
};

}  // namespace qm::shooter
