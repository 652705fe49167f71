#pragma once

#include "fair/account/account_form.hpp"
#include "fair/account/account_page.hpp"

namespace qm::fair {

// The account's side of the fair: which of its dialogs shows, and when saves may move. Wherever it takes a
// game, that is the one on the screen, or null in the hub.
class BoxOffice {
 public:
  // Every game's save has been added by now.
  explicit BoxOffice(const ui::Shell& shell);

  // On every frame, drawn or not, and while the page is hidden.
  void attend(const ui::Game* game);
  void draw(ui::Game* game);

  // The player has come back to the window, or is leaving it.
  void come_back();
  void go_away(const ui::Game* game) { cloud_.hurry(in_play(game)); }
  // They have gone into a game, or out of one.
  void move_to(const ui::Game* game);

  Json inspect() const;

 private:
  // A question about one game's saves.
  struct Question {
    std::string game;
    std::string_view reason;
    account::CloudSaves::Choice choice;
  };

  std::string_view in_play(const ui::Game* game) const;
  bool showing() const { return page_open_ || form_.showing() || question_; }
  void arrive();
  void ask(const std::string& game, std::string_view reason);
  void ask_if_undecided(const ui::Game* game);
  void draw_page();
  void draw_question();

  ui::Shell shell_;
  account::CloudSaves cloud_;
  AccountForm form_;
  bool page_open_ = false;
  // Something was showing in the last frame.
  bool covering_ = false;
  std::optional<Question> question_;
  // Games that the player has put off choosing for.
  std::vector<std::string> put_off_;
  // They have pressed something in the game on the screen since it opened.
  bool begun_ = false;
  // Until then they have only just arrived, and may be asked about the game that they are in.
  double may_ask_until_ = 0;
  int generation_ = 0;
};

}  // namespace qm::fair
