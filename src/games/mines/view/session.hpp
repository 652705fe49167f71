#pragma once

#include <optional>

#include "games/mines/rules/career.hpp"
#include "games/mines/view/art/bombs.hpp"
#include "games/mines/view/ranked.hpp"
#include "ui/game.hpp"

namespace qm::mines {

// The dialog that is open. Any of them hides the board, and stops the clock unless that is the server's.
enum class Overlay {
  closed,
  menu,
  boards,
  daily,
  ranked,
  records,
  files,
  help,
  settings,
  abandon,
  too_dense,
  notice
};

// What the player has shown they know, as bits of Preferences::lessons. Saves keep them, so add only at the
// end.
enum class Lesson { flag, chord, pan, dig };

inline int bit_of(Lesson lesson) { return 1 << static_cast<int>(lesson); }

// What every screen of the game shares.
class Session {
 public:
  explicit Session(const ui::Shell& lent) : shell(lent), ui(lent.ui) {}

  ui::Shell shell;
  ui::Ui& ui;
  Career career;
  Overlay overlay = Overlay::closed;
  // Goes up whenever the game is replaced, so that the screen knows to start afresh.
  int sitting = 0;
  // What the player is being asked whether to start.
  Setup proposed;
  std::string notice_title;
  std::string notice_text;
  // A game whose replay is to be shown.
  std::optional<Game> to_watch;
  Ranked ranked{*this};

  const Game& game() const { return career.game(); }
  const Bomb& bomb() const { return find_bomb(career.preferences.bomb); }

  Outcome apply(Move::Kind kind, Cell cell);
  void run_clock(float seconds);

  Setup free_setup(const Plan& plan) const;
  // As the frame ends, so that nothing is drawn with one game's board and another's cells.
  void begin(Setup setup);
  // Begins it, but asks first if that would throw away much play, a streak or a try at the daily board.
  void propose(Setup setup);
  // What the face does: a new board of the same kind, or another try at a daily board that is not yet won.
  void play_again();
  void open(Overlay dialog);
  // Back to the menu, if that is where it was opened from.
  void close();
  void tell(std::string title, std::string text);

  bool knows(Lesson lesson) const { return (career.preferences.lessons & bit_of(lesson)) != 0; }
  void learn(Lesson lesson);
  void save() const { shell.saves.mark_changed(game_id); }
  void end_frame();

 private:
  // The clock counts whole milliseconds.
  double unspent_ms_ = 0;
  bool ended_ = false;
  std::optional<Setup> next_;
  bool from_menu_ = false;
};

}  // namespace qm::mines
