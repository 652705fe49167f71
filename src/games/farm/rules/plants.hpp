#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace qm::farm {

enum class PlantKind : std::uint8_t { weed, burr, mushroom, toadstool, anthill, stump, golden };

struct PlantType {
  PlantKind kind;
  std::string_view id;
  // On the first field of the first harvest.
  double health;
  double coins;
  // Rarer plants have smaller harvest goals.
  double goal_share = 1;
  bool hens_peck = false;
  bool has_ants = false;
};

// In the order of PlantKind.
inline constexpr auto plant_types = std::to_array<PlantType>({
    {.kind = PlantKind::weed, .id = "weed", .health = 2, .coins = 1, .hens_peck = true},
    {.kind = PlantKind::burr, .id = "burr", .health = 4, .coins = 3, .hens_peck = true},
    {.kind = PlantKind::mushroom, .id = "mushroom", .health = 7, .coins = 6, .goal_share = 0.5},
    {.kind = PlantKind::toadstool, .id = "toadstool", .health = 12, .coins = 11, .goal_share = 0.5},
    {.kind = PlantKind::anthill, .id = "anthill", .health = 10, .coins = 8, .has_ants = true},
    {.kind = PlantKind::stump, .id = "stump", .health = 25, .coins = 25, .goal_share = 0.25},
    {.kind = PlantKind::golden, .id = "golden", .health = 5, .coins = 30, .goal_share = 0.1},
});

constexpr const PlantType& type_of(PlantKind kind) { return plant_types[static_cast<std::size_t>(kind)]; }

// One value for each kind of plant.
template <typename Value>
struct PerPlant {
  std::array<Value, plant_types.size()> values{};

  constexpr Value& operator[](PlantKind kind) { return values[static_cast<std::size_t>(kind)]; }
  constexpr const Value& operator[](PlantKind kind) const { return values[static_cast<std::size_t>(kind)]; }
  constexpr Value total() const {
    Value sum{};
    for (const Value& value : values) sum += value;
    return sum;
  }
  constexpr bool operator==(const PerPlant&) const = default;
};

// How often each kind sprouts, as weights.
using PlantMix = PerPlant<int>;

}  // namespace qm::farm
