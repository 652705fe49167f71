#pragma once

#include "games/mines/view/board/hud.hpp"
#include "games/mines/view/session.hpp"

namespace qm::mines {

// Makes a game's moves again on a copy of its board, at their own times.
class ReplayScreen {
 public:
  ReplayScreen(Session& session, const Game& recorded);

  // False when the player has seen enough.
  bool frame();
  bool busy() const { return running_ || view_.busy(); }
  Json inspect() const;

 private:
  float length_ms() const;
  void run();
  void seek(float ms);
  void draw_spade();
  void draw_controls(const Layout& layout);

  Session& session_;
  ui::Ui& ui_;
  std::vector<Move> moves_;
  Game unplayed_;
  Game game_;
  Score score_;
  BoardView view_;
  std::optional<Hint> hint_;
  // It begins a little before the first dig.
  float ms_;
  bool running_ = true;
  int speed_ = 0;
};

}  // namespace qm::mines
