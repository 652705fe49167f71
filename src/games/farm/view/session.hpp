#pragma once

#include "games/farm/rules/story.hpp"
#include "games/farm/view/farm_game.hpp"
#include "ui/game.hpp"

namespace qm::farm {

// What every screen of the farm shares.
struct Session {
  ui::Shell shell;
  Story story;

  // Wrap every command in this, so that whatever is accepted gets saved.
  Outcome commit(Outcome outcome) {
    if (outcome) shell.saves.mark_changed(game_id);
    return outcome;
  }
};

}  // namespace qm::farm
