#pragma once

#include "games/shooter/view/menu/backdrop.hpp"
#include "games/shooter/view/menu/locker.hpp"
#include "games/shooter/view/online/permits_dialog.hpp"
#include "games/shooter/view/online/room_dialogs.hpp"

namespace qm::shooter {

// A room between matches: who is there, what they will play, and the way to begin. A large window shows it
// all at once, and a small one by tabs.
class LobbyScreen {
 public:
  LobbyScreen(Session& session, Visit& visit);

  // False when the player leaves the room.
  bool frame(std::optional<Backdrop>& backdrop);

 private:
  enum class Page : std::uint8_t { players, rules, you, chat, voice };

  void lay_out_roomy(Backdrop& backdrop, Rect stage);
  void lay_out_small(Backdrop& backdrop, Rect stage);
  void draw_leave(Rect area);
  void draw_code(Rect area);
  void draw_invitations(Rect copy, Rect invite);
  void draw_pages(Rect area);
  void draw_players(Rect area);
  void draw_rules(Rect area);
  void draw_you(Rect& column);
  void draw_chat(Rect area);
  void draw_voice(Rect area);
  void draw_next_step(Rect area);
  void draw_dialogs();
  bool confirm_leaving();

  Session& session_;
  ui::Ui& ui_;
  Visit& visit_;
  RoomDialogs dialogs_;
  std::optional<PermitsDialog> permits_;
  std::optional<Locker> locker_;
  int page_ = 0;
  Slot in_hand_ = Slot::primary;
  Rect chat_place_;
  bool leaving_ = false;
  bool came_nameless_ = session_.patron.name().empty();
};

}  // namespace qm::shooter
