#pragma once

#include <deque>

#include "games/shooter/net/client.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

class KillFeed {
 public:
  void notice(const ui::Translator& tr, const Event& event, const Client& client);
  void advance(float seconds);
  // The newest at the bottom of the area, and as many as fit.
  void draw(Session& session, Rect area, Seat self) const;

 private:
  // Names are kept, since a seat may change hands.
  struct Line {
    Event death;
    std::string killer;
    std::string victim;
    Colour killer_colour;
    Colour victim_colour;
    float age = 0;
  };

  static void draw_line(Session& session, const Line& line, Rect row, Seat self);

  std::deque<Line> lines_;
};

}  // namespace qm::shooter
