#include "games/shooter/rules/modes.hpp"

#include <algorithm>
#include <array>

namespace qm::shooter {
namespace {

constexpr std::array table{
    Mode{.id = "deathmatch", .usual_seconds = 300, .kills_to_win = 20, .respawn_ticks = ticks(5)},
    Mode{.id = "explore",
         .respawn_ticks = ticks(1),
         .has_bots = false,
         .online = false,
         .practice = true,
         .respawns_unasked = true},
};

}  // namespace

std::span<const Mode> modes() { return table; }

const Mode* find_mode(std::string_view id) {
  const auto found = std::ranges::find(table, id, &Mode::id);
  return found == table.end() ? nullptr : &*found;
}

}  // namespace qm::shooter
