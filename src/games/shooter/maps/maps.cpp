#include "games/shooter/maps/maps.hpp"

#include <array>

#include "games/shooter/maps/layouts.hpp"

namespace qm::shooter {
namespace {

constexpr std::array entries{
    MapEntry{"arena", lay_out_arena},
    MapEntry{"neighbourhood", lay_out_neighbourhood},
    MapEntry{"yard", lay_out_yard},
};

}  // namespace

std::span<const MapEntry> maps() { return entries; }

const MapEntry* find_map(std::string_view id) {
  const auto found = std::ranges::find(maps(), id, &MapEntry::id);
  return found == maps().end() ? nullptr : &*found;
}

const MapEntry& next_map(std::string_view id) {
  return entries[(find_map(id) - entries.data() + 1) % std::ssize(entries)];
}

}  // namespace qm::shooter
