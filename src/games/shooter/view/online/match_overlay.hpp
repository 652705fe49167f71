#pragma once

#include "games/shooter/view/online/visit.hpp"

namespace qm::shooter {

// What a match online has over one offline: the countdown, the ping, the network graph, chat and voice.
class MatchOverlay {
 public:
  MatchOverlay(Session& session, Visit& visit, const Client& client)
      : session_(session), ui_(session.ui), visit_(visit), client_(client) {}

  void read_keys(bool alive);
  // With the HUD. `buttons` is true if the pause has a button in the corner, so that the chat has one too.
  void draw(bool buttons);
  // Who is speaking and the last lines of the chat, which `draw` includes. The results have them too.
  void draw_lines() const;
  // Over whatever else is on screen.
  void draw_chat_box();

 private:
  void draw_countdown();
  Rect lines_area() const;

  Session& session_;
  ui::Ui& ui_;
  Visit& visit_;
  const Client& client_;
  // The second being counted, then 0; -1 for someone who has missed the countdown.
  int count_ = -1;
  float count_age_ = 0;
};

}  // namespace qm::shooter
