#pragma once

#include "games/shooter/view/preferences.hpp"
#include "gfx/scene/renderer.hpp"
#include "ui/game.hpp"

namespace qm::shooter {

inline constexpr std::string_view game_id = "shooter";

// What all of the shooter's screens share. A change to the save is written by itself.
struct Session {
  ui::Shell shell;
  ui::Ui& ui;
  gfx::Renderer renderer;
  Preferences preferences;
  Career career;
};

}  // namespace qm::shooter
