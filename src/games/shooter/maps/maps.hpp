#pragma once

#include <span>
#include <string_view>

#include "games/shooter/rules/map.hpp"

namespace qm::shooter {

struct MapEntry {
  std::string_view id;
  Map (*lay_out)() = nullptr;
};

// In the order that Next map follows.
std::span<const MapEntry> maps();
// Null if there is none.
const MapEntry* find_map(std::string_view id);
// The one after a map that exists, and the first after the last.
const MapEntry& next_map(std::string_view id);

}  // namespace qm::shooter
