#pragma once

#include "games/shooter/view/session.hpp"

namespace qm::shooter {

// The weapons and power-ups of a room, which the host switches and everyone else may read.
class PermitsDialog {
 public:
  explicit PermitsDialog(Session& session) : session_(session), ui_(session.ui) {}

  // False once it is closed.
  bool frame(Permits& permits, bool editable);

 private:
  void ban(Permits& permits, WeaponId kind);
  void draw_family(Rect& column, Family family, Permits& permits);
  void draw_power_ups(Rect& column, Permits& permits);

  Session& session_;
  ui::Ui& ui_;
  bool editable_ = false;
  // The slot whose last weapon the host has just tried to ban.
  std::optional<Slot> spared_;
};

// As in "12 of 22 weapons • 5 of 5 power-ups".
std::string permits_summary(const ui::Translator& tr, const Permits& permits);
// Cuts small pictures of all that is allowed from the top of a column.
void draw_allowed(Session& session, Rect& column, const Permits& permits);

}  // namespace qm::shooter
