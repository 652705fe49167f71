#pragma once

#include <functional>

#include "games/shooter/view/menu/armoury_page.hpp"
#include "ui/panels.hpp"

namespace qm::shooter {

// The dialog of weapons, dances, options, help and the fair's settings: the pause in a match, and the menu's
// back room.
class Locker {
 public:
  enum class Page { weapons, dance, options, help, settings, room };
  enum class Request { none, close, leave };

  Locker(Session& session, Page page, Slot slot = Slot::primary);

  // Online, the pause has one more page, and says that the match goes on.
  void add_room_page(std::function<void(Rect)> draw) {
    draw_room_ = std::move(draw);
    online_ = true;
  }
  // In its place offline, where there are teams.
  void add_team_page(std::function<void(Rect)> draw) { draw_room_ = std::move(draw); }

  Request frame_in_menu();
  // The note says what resuming will do, or why it did not.
  Request frame_in_match(std::string_view note);

 private:
  void draw_pages(Rect area);

  Session& session_;
  int page_;
  ArmouryPage armoury_;
  std::function<void(Rect)> draw_room_;
  bool online_ = false;
};

}  // namespace qm::shooter
