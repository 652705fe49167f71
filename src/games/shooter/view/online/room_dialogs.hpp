#pragma once

#include "games/shooter/view/online/visit.hpp"

namespace qm::shooter {

// The dialogs that the lobby and the pause share. One is open at most.
class RoomDialogs {
 public:
  RoomDialogs(Session& session, Visit& visit) : session_(session), ui_(session.ui), visit_(visit) {}

  void invite() { open_ = Kind::invitation; }
  void show_member(MemberId member);
  void offer_to_end_match() { open_ = Kind::end_match; }
  void close() { open_ = Kind::none; }

  // After the screen that they lie over.
  void draw();

 private:
  enum class Kind : std::uint8_t { none, invitation, member, removal, end_match };

  Kind draw_member(const Member& member);
  Kind confirm(std::string_view layer, const ui::Question& question, const Order& order);

  Session& session_;
  ui::Ui& ui_;
  Visit& visit_;
  Kind open_ = Kind::none;
  MemberId member_ = 0;
};

}  // namespace qm::shooter
