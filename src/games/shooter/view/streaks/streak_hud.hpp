#pragma once

#include <deque>

#include "games/shooter/view/match/match_view.hpp"

namespace qm::shooter {

// All that killstreaks add to the HUD, and the sounds that are for the player alone.
class StreakHud {
 public:
  StreakHud(Session& session, const Client& client) : session_(session), ui_(session.ui), client_(client) {}

  void notice(const Event& event);
  // Beneath the rest of the HUD, and over it.
  void draw_under(const MatchView& view, float seconds);
  void draw_over(const MatchView& view, float seconds);
  // A count has the headline.
  bool is_announcing() const { return client_.newest().doom.counting(); }

 private:
  struct Bulletin {
    Streak about = Streak::eye;
    std::string text;
    Colour colour;
    float age = 0;
  };

  void post(const Event& news, std::string_view key, bool welcome);
  void mark_aircraft(const MatchView& view);
  void draw_eye(const MatchView& view);
  void draw_bulletin(float seconds);
  void draw_count();

  Session& session_;
  ui::Ui& ui_;
  const Client& client_;
  std::deque<Bulletin> bulletins_;
  // Each falls from 1.
  float fresh_prize_ = 0;
  float blink_ = 0;
  bool was_flying_ = false;
  bool was_jammed_ = false;
  int last_count_ = 0;
  int last_ping_ = 0;
};

}  // namespace qm::shooter
