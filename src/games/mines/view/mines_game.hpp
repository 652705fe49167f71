#pragma once

#include <memory>

#include "games/mines/rules/setup.hpp"
#include "ui/game.hpp"

namespace qm::mines {

std::unique_ptr<ui::Game> open_game(const ui::Shell& shell);

}  // namespace qm::mines
