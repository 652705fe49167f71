#pragma once

#include "account/call.hpp"
#include "core/daily_entry.hpp"
#include "ui/game.hpp"

namespace qm::account {

// One game's daily board, in that game's theme. For a guest it asks the server nothing until it is opened.
class DailyBoard {
 public:
  // How the game writes an entry.
  struct Wording {
    std::string score;
    // Under the nickname, if there is one.
    std::string remark;
  };
  using Writer = Wording (*)(const ui::Translator&, Mark);

  struct Showing {
    Replay replay;
    std::string nick;
  };

  DailyBoard(const ui::Shell& shell, std::string_view game, Writer writer)
      : shell_(shell), ui_(shell.ui), account_(shell.account), game_(game), writer_(writer) {}

  // The whole board, with the days before. Drawing it opens it.
  void draw(Rect area);
  // A daily screen's dialog has the board cut from the right of its content, if the screen has the room and
  // the player is signed in. Otherwise it has the button.
  bool is_wide() const;
  Vec2 dialog_size() const { return is_wide() ? Vec2{1000, 660} : Vec2{560, 860}; }
  void draw_within(Rect& content) { draw(content.cut_right(content.w * 0.48f, 24)); }
  // Gives the player's standing, and opens the board in a dialog.
  void draw_button(Rect area);
  // Today's first three and the player, cut from the top of a column. Nothing until there are any to show.
  void draw_podium(Rect& column);

  void open_dialog() { in_dialog_ = true; }
  // After all else that the game draws.
  void draw_dialog();
  // Back to today, with no dialog.
  void put_away();

  // The server's board for today; null until it has come.
  const Json& today();
  void refresh() { today_.stale_at = 0; }
  // In a few words.
  std::string standing();
  // A replay that the player has asked to watch, once.
  std::optional<Showing> take_showing() { return std::exchange(showing_, std::nullopt); }
  // Tells the player whose game it is, or that it cannot be shown.
  void announce(const Showing& showing, bool playable) const;

 private:
  // One day's board, as it was last fetched.
  struct Sheet {
    Json board;
    // Why the last try failed, for the player. Empty if it did not.
    std::string trouble;
    Call call;
    // What it was fetched for: a change of the first makes it another board, and of the second a stale one.
    std::string subject;
    int deliveries = 0;
    double stale_at = 0;
  };

  void keep_fresh(Sheet& sheet, const std::string& query);
  Date day_shown();
  void take_replay();

  void draw_heading(Rect area, const Sheet& sheet);
  void draw_list(Rect area, Sheet& sheet);
  void draw_footer(Rect& area, const Json& board);
  void draw_entry(Rect area, const Json& entry, const Json& board, std::string_view id);

  ui::Shell shell_;
  ui::Ui& ui_;
  Account& account_;
  std::string_view game_;
  Writer writer_;
  Sheet today_;
  Sheet earlier_;
  int days_back_ = 0;
  bool opened_ = false;
  bool in_dialog_ = false;
  Call replay_call_;
  std::string replay_nick_;
  std::optional<Showing> showing_;
};

}  // namespace qm::account
