#pragma once

#include "games/farm/rules/story.hpp"
#include "games/farm/view/farm_game.hpp"
#include "ui/game.hpp"

namespace qm::farm {

// What every screen of the farm shares.
struct Session {
  ui::Shell shell;
  Story story;

  // Every command's outcome goes through here, so that whatever is accepted gets saved. True if it was.
  bool commit(const Outcome& outcome) {
    if (outcome) shell.saves.mark_changed(game_id);
    return outcome.has_value();
  }
};

}  // namespace qm::farm
