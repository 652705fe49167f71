#pragma once

#include "games/shooter/net/client.hpp"
#include "games/shooter/view/controls/wheel_notches.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

class ModeView;

// So many places along the allowed weapons of a slot from the chosen one, and round the ends.
WeaponId weapon_after(const Session& session, Slot slot, int steps);
// The keys that step through each slot's weapons. They change the preferences.
void read_weapon_steps(Session& session);
// 1 to 9 pick a primary, and the wheel steps through them.
void read_primary_keys(Session& session, WheelNotches& wheel);

// Every allowed weapon, along the foot of the screen during an intermission. Picking changes the preferences.
class WeaponPanel {
 public:
  WeaponPanel(Session& session, const Client& client, const ModeView& mode)
      : session_(session), client_(client), mode_(mode) {}

  // Once a frame, before the controls.
  void read_keys();
  void draw();

  bool is_open() const { return open_; }
  // It is open for clicking, and so the player's hands are off the controls.
  bool frees_pointer() const { return open_ && pointing_; }

 private:
  // Those who cannot move anyway have it open from the start, and can go on looking round.
  bool held_still() const;
  bool offered() const { return client_.newest().vitals.intermission && client_.newest().alive(); }
  void toggle();
  void draw_heading(Rect area);
  void draw_cards(Rect area, Slot slot, int rows);

  Session& session_;
  const Client& client_;
  const ModeView& mode_;
  WheelNotches wheel_;
  bool was_offered_ = false;
  bool open_ = false;
  bool pointing_ = false;
};

}  // namespace qm::shooter
