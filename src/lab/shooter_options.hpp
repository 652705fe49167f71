#pragma once

#include "games/shooter/rules/difficulty.hpp"
#include "lab/command.hpp"

// The options that the shooter's commands share.
namespace qm::lab {

// With no fallback, each is required.
Option shooter_mode_option(std::string fallback = "");
Option shooter_map_option(std::string fallback = "");
Option shooter_difficulty_option();
Option shooter_wave_option();
shooter::Difficulty shooter_difficulty(const Arguments& arguments);
// 1 if it is not given.
Option optional_seed_option();

}  // namespace qm::lab
