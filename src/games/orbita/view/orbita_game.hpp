#pragma once

#include <memory>

#include "games/orbita/rules/run.hpp"
#include "ui/game.hpp"

namespace qm::orbita {

// Its data is a Career.
inline constexpr int save_version = 1;

std::unique_ptr<ui::Game> open_game(const ui::Shell& shell);

}  // namespace qm::orbita
