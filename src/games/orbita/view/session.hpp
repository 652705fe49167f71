#pragma once

#include <optional>

#include "account/daily_board.hpp"
#include "games/orbita/rules/career.hpp"
#include "games/orbita/view/parts/tips.hpp"
#include "ui/game.hpp"

namespace qm::orbita {

// The dialog that is open, over whatever screen.
enum class Overlay {
  closed,
  menu,
  give_up,
  rules,
  globe,
  remove,
  engrave,
  amulet,
  new_run,
  seed,
  daily,
  collection,
  logbook,
  settings
};

// What the guide has taught, as bits of Preferences::lessons. Saves keep them, so add only at the end.
enum class Lesson { swap, line, bingo, first_stop, shop, order };

// What every screen of the game shares.
class Session {
 public:
  explicit Session(const ui::Shell& lent);

  ui::Shell shell;
  ui::Ui& ui;
  Career career;
  Tips tips;
  account::DailyBoard board;
  Overlay overlay = Overlay::closed;
  // The slot or the offer that the dialog is about.
  int subject = none;
  // The run is on the screen, and not the title.
  bool playing = false;
  // Goes up whenever the run is replaced, so that screens know to start afresh.
  int sitting = 0;
  // It shows a replay, at this many times the usual speed, and nothing in it is saved or announced.
  bool watched = false;
  float pace = 1;

  // These need a journey.
  const Run& run() const { return career.journey()->run; }
  const State& state() const { return run().state(); }
  // Applies and saves the action, or else tells the player why not.
  std::optional<Outcome> act(const Action& action);

  void begin(const Setup& setup, Origin origin);
  void begin_free_run();
  // One that has not ended is given up.
  void close_run();
  // A run that has not ended.
  bool has_open_run() const { return career.journey() != nullptr && state().phase != Phase::lost; }
  Date today() const;
  void refuse(Refusal refusal) const;
  // Asks for the career to be written as this frame ends.
  void save();
  void write_if_asked();

  void open(Overlay dialog, int about = none);
  void close() { open(Overlay::closed); }

  bool knows(Lesson lesson) const { return has(career.preferences.lessons, static_cast<int>(lesson)); }
  void learn(Lesson lesson);

 private:
  void announce();
  void send_daily() const;

  bool save_asked_ = false;
  // What the player has been told is unlocked.
  std::optional<Unlocks> announced_;
};

}  // namespace qm::orbita
