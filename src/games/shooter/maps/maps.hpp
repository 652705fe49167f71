#pragma once

#include <span>
#include <vector>

#include "core/random.hpp"
#include "games/shooter/rules/modes.hpp"

namespace qm::shooter {

struct MapEntry {
  std::string_view id;
  Map (*lay_out)() = nullptr;
  // A bit for each Ground that it is.
  unsigned grounds = 0;
};

// In the order that Next map follows.
std::span<const MapEntry> maps();
// Null if there is none.
const MapEntry* find_map(std::string_view id);

constexpr bool suits(const MapEntry& map, const Mode& mode) {
  return (map.grounds >> static_cast<int>(mode.ground) & 1) != 0;
}
std::vector<const MapEntry*> maps_for(const Mode& mode);
// The one that is wanted if it suits the mode, and otherwise the mode's usual one.
const MapEntry& map_for(const Mode& mode, std::string_view wanted);
const MapEntry& random_map(const Mode& mode, Random& random);
// The next that suits the mode after a map that exists, and round the end of the list.
const MapEntry& next_map(const Mode& mode, std::string_view id);

}  // namespace qm::shooter
