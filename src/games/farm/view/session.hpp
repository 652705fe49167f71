#pragma once

#include "games/farm/rules/career.hpp"
#include "ui/game.hpp"

namespace qm::farm {

// What every screen of the farm shares.
struct Session : Career {
  ui::Shell shell;

  void save() { shell.saves.mark_changed(game_id); }
  // Every command of the story goes through here, so that whatever is accepted gets saved. True if it was.
  bool commit(const Outcome& outcome) {
    if (outcome) save();
    return outcome.has_value();
  }
};

}  // namespace qm::farm
