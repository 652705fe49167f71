#include "games/shooter/maps/maps.hpp"

#include <algorithm>
#include <array>

#include "games/shooter/maps/layouts.hpp"

namespace qm::shooter {
namespace {

constexpr unsigned bit(Ground ground) { return 1U << static_cast<int>(ground); }
constexpr unsigned invasion = bit(Ground::siege);
constexpr unsigned ordinary = bit(Ground::ordinary) | invasion;
constexpr unsigned bomb = bit(Ground::sites);
constexpr unsigned training = bit(Ground::range);

constexpr std::array entries{
    MapEntry{"arena", lay_out_arena, ordinary | bomb},
    MapEntry{"pigsties", lay_out_pigsties, ordinary | bomb},
    MapEntry{"barn", lay_out_barn, ordinary | bomb},
    MapEntry{"market", lay_out_market, ordinary | bomb},
    MapEntry{"towers", lay_out_towers, ordinary | bomb},
    MapEntry{"neighbourhood", lay_out_neighbourhood, ordinary | bomb},
    MapEntry{"bar", lay_out_bar, ordinary | bomb},
    MapEntry{"campus", lay_out_campus, ordinary | bomb},
    MapEntry{"rodizio", lay_out_rodizio, bomb | invasion},
    MapEntry{"haunted", lay_out_haunted, invasion},
    MapEntry{"yard", lay_out_yard, ordinary},
    MapEntry{"range", lay_out_range, training},
};

}  // namespace

std::span<const MapEntry> maps() { return entries; }

const MapEntry* find_map(std::string_view id) {
  const auto found = std::ranges::find(maps(), id, &MapEntry::id);
  return found == maps().end() ? nullptr : &*found;
}

std::vector<const MapEntry*> maps_for(const Mode& mode) {
  std::vector<const MapEntry*> suitable;
  for (const MapEntry& map : entries)
    if (suits(map, mode)) suitable.push_back(&map);
  return suitable;
}

const MapEntry& map_for(const Mode& mode, std::string_view wanted) {
  const MapEntry* map = find_map(wanted);
  return map != nullptr && suits(*map, mode) ? *map : *find_map(mode.usual_map);
}

const MapEntry& random_map(const Mode& mode, Random& random) {
  const std::vector<const MapEntry*> suitable = maps_for(mode);
  return *suitable[random.below(std::ssize(suitable))];
}

const MapEntry& next_map(const Mode& mode, std::string_view id) {
  const std::vector<const MapEntry*> suitable = maps_for(mode);
  const auto after = std::ranges::upper_bound(suitable, find_map(id));
  return **(after != suitable.end() ? after : suitable.begin());
}

}  // namespace qm::shooter
