#pragma once

#include "games/mines/view/board/hands.hpp"
#include "games/mines/view/board/hud.hpp"
#include "games/mines/view/session.hpp"

namespace qm::mines {

// The board in play, and its result. One lasts for one game.
class PlayScreen {
 public:
  explicit PlayScreen(Session& session);

  void frame();
  // Something other than decoration is moving.
  bool busy() const {
    return game().phase() == Game::Phase::playing || view_.busy() || (game().over() && !announced_);
  }
  Json inspect() const;

 private:
  const Game& game() const { return session_.game(); }
  bool by_keys() const;
  bool has_settled() const;
  // Negative until it shows.
  float result_age() const;
  bool shows_result() const { return result_age() >= 0; }
  void make(const Move& move);
  void make_cells_playable();
  void ask_for_hint();
  void follow_hint(const Outcome& outcome);
  void sum_up();
  void announce();
  std::string advice() const;

  void draw_board();
  void draw_top(const Layout& layout);
  void draw_note(const Layout& layout);
  void draw_tools(const Layout& layout);
  void draw_result(const Layout& layout);

  Session& session_;
  ui::Ui& ui_;
  BoardView view_;
  Hands hands_;
  std::optional<Hint> hint_;
  // The player has been told what a hint costs a ranked try, and has made no move since.
  bool hint_priced_ = false;
  // Worked out once, as the game ends.
  Score score_;
  std::optional<Chances> chances_;
  bool figures_ = false;
  bool tense_ = false;
  bool playable_ = false;
  bool announced_ = false;
};

}  // namespace qm::mines
