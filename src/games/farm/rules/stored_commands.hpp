#pragma once

#include <span>
#include <vector>

#include "core/json_reader.hpp"
#include "games/farm/rules/command.hpp"

// How a save keeps a day in progress.
namespace qm::farm {

Json stored_commands(std::span<const Command> commands);
// Under other rules the commands would play out differently, so there are none and the day starts again.
std::vector<Command> read_stored_commands(const JsonReader& in, int most_ticks);

}  // namespace qm::farm
