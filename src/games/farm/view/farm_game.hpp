#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "games/farm/rules/units.hpp"
#include "ui/game.hpp"

namespace qm::farm {

// As a link or the command line names them, in the order of Mode::Id.
inline constexpr auto mode_ids = std::to_array<std::string_view>({"story", "arcade", "daily"});

std::unique_ptr<ui::Game> open_game(const ui::Shell& shell);

}  // namespace qm::farm
