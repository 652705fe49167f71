#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/achievement.hpp"
#include "core/date.hpp"
#include "ui/save_dialogs.hpp"
#include "ui/saves.hpp"
#include "ui/settings_page.hpp"
#include "ui/toasts.hpp"
#include "ui/ui.hpp"

namespace qm::account {
class Account;
}

namespace qm::platform {
struct Launch;
}

namespace qm::ui {

// What the fair lends to every game.
struct Shell {
  Ui& ui;
  Saves& saves;
  Toasts& toasts;
  SettingsPage& settings_page;
  const platform::Launch& launch;
  account::Account& account;
};

// What the player has done of a game's dailies.
struct Dailies {
  // In any order.
  std::vector<Date> days;
  // Today's best, if it has one.
  std::string result;
};

// A game as the fair sees it. Its name is the text "game.<id>.name", and its save is "<id>.json".
class Game {
 public:
  virtual ~Game() = default;

  virtual std::string_view id() const = 0;
  virtual SaveFormat save_format() = 0;
  virtual std::span<const Action> actions() const = 0;
  virtual Theme theme() const { return {}; }

  // For its booth: a moving picture that fills the area without clipping, and a line about the player's
  // progress.
  virtual void draw_miniature(Rect area) = 0;
  virtual std::string progress() const = 0;

  virtual std::vector<Achievement> achievements() const = 0;
  // Nothing for a game that has none.
  virtual std::optional<Dailies> dailies(Date /*today*/) const { return std::nullopt; }

  virtual void enter() = 0;
  virtual void enter_daily() { enter(); }
  // False when the player leaves for the hub.
  virtual bool frame() = 0;
  // The player has lost the controls, and the window may be about to close with no further frame.
  virtual void suspend() = 0;

  // False while a question from the fair would cost the player something, as it would in a match.
  virtual bool can_be_interrupted() const { return true; }

  // Time passes with no frames, because the page is hidden. See App::tend.
  virtual void tend() {}

  // Offers it a file that the player picked or dropped, while it is `showing` or the hub is. Whoever takes
  // one from the hub is entered; one that nobody takes is read as a save.
  virtual bool take_file(const platform::FileOpened& /*file*/, bool /*showing*/) { return false; }

  virtual Json inspect() const = 0;
};

}  // namespace qm::ui
