#pragma once

#include <memory>

#include "games/farm/rules/units.hpp"
#include "ui/game.hpp"

namespace qm::farm {

class Story;

inline constexpr int save_version = 1;
// The `data` of farm.json.
Json save_data(const Story& story);

std::unique_ptr<ui::Game> open_game(const ui::Shell& shell);

}  // namespace qm::farm
