#pragma once

#include <deque>

#include "games/shooter/net/connection.hpp"
#include "ui/ui.hpp"

namespace qm::shooter {

// What has been said and has happened in a room, less the words of those whom this player has muted.
class ChatLog {
 public:
  static constexpr std::size_t most_lines = 100;
  // How long a line lies over the match.
  static constexpr double seconds_shown = 9;

  explicit ChatLog(ui::Ui& ui) : ui_(ui) {}

  void add(Line line, bool own);
  bool muted(MemberId member) const { return std::ranges::contains(muted_, member); }
  void mute(MemberId member, bool on);
  // Of what others have said since the whole log was last drawn.
  int unread() const { return unread_; }

  // Both fill the area from its foot. The whole log wants its ground, and turns back with the wheel.
  void draw_whole(Rect area);
  void draw_recent(Rect area) const;

  Json inspect() const;

 private:
  struct Entry {
    Line line;
    bool own = false;
    double at = 0;
  };

  bool hidden(const Entry& entry) const {
    return entry.line.kind == Line::Kind::said && muted(entry.line.member);
  }
  void draw_entry(const Entry& entry, Rect& area, bool plated) const;

  ui::Ui& ui_;
  std::deque<Entry> entries_;
  std::vector<MemberId> muted_;
  int unread_ = 0;
  float lines_back_ = 0;
};

void draw_chat_ground(ui::Ui& ui, Rect area);

}  // namespace qm::shooter
