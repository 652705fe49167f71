#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "games/farm/rules/plants.hpp"

namespace qm::farm {

// How far the player has come. Both count from 0, as the formulas do; screens show them plus one.
struct Place {
  int field = 0;
  int harvest = 0;

  bool operator==(const Place&) const = default;
};

inline constexpr int kings_field = 4;
inline constexpr int first_replant_field = 2;

// Plants to pull in order to clear the field.
double field_goal(Place place);
// `progress` is the share of the goal already met, from 0 to 1.
double health_multiplier(Place place, double progress);
double field_coin_bonus(Place place);
// Zero before replanting unlocks.
double replant_seeds(Place place);

struct Biome {
  std::string_view id;
  PlantMix mix;
};

// The story's fields, in order. Weights: weed, burr, mushroom, toadstool, anthill, stump.
inline constexpr auto biomes = std::to_array<Biome>({
    {"backyard", {{80, 20}}},
    {"pasture", {{50, 38, 0, 0, 12}}},
    {"orchard", {{34, 30, 26, 0, 10}}},
    {"swamp", {{24, 26, 28, 0, 8, 14}}},
    {"grove", {{14, 16, 30, 26, 5, 9}}},
});

// An endless field is called "<place> of the <namesake>", which needs no agreement in any language.
inline constexpr auto field_places = std::to_array<std::string_view>(
    {"valley", "hill", "creek", "meadow", "hollow", "ridge", "corner", "ranch", "trail", "spring"});
inline constexpr auto field_namesakes =
    std::to_array<std::string_view>({"armadillo", "capybara", "toucan", "jaguar", "owl", "firefly", "saci",
                                     "moon", "wind", "thrush", "anteater", "frog"});

// Indices into field_places and field_namesakes.
struct FieldName {
  int place = 0;
  int namesake = 0;

  bool operator==(const FieldName&) const = default;
};

struct Field {
  // An index into `biomes`.
  int biome = 0;
  // Degrees by which to turn the biome's colours.
  int hue_shift = 0;
  // Story fields have none: they go by their biome's name.
  std::optional<FieldName> name;
  PlantMix mix;

  bool operator==(const Field&) const = default;
};

Field field_at(std::uint64_t world_seed, int field);

}  // namespace qm::farm
