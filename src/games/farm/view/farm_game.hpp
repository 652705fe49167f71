#pragma once

#include <memory>
#include <string_view>

#include "ui/game.hpp"

namespace qm::farm {

inline constexpr std::string_view game_id = "farm";
inline constexpr int save_version = 1;

std::unique_ptr<ui::Game> open_game(const ui::Shell& shell);

}  // namespace qm::farm
