#pragma once

#include "games/farm/rules/fields.hpp"

namespace qm::farm::art {

// All of a field that shows. It fits in a picture's variant.
struct FieldLook {
  static constexpr int hues = 360;

  // An index into `biomes`.
  int biome = 0;
  // In degrees. It recolours the ground and the foliage, not the animals or buildings.
  int hue_shift = 0;

  constexpr int variant() const { return biome * hues + hue_shift + hues / 2; }
  static constexpr FieldLook of_variant(int variant) { return {variant / hues, variant % hues - hues / 2}; }
};

constexpr FieldLook look_of(const Field& field) { return {field.biome, field.hue_shift}; }

}  // namespace qm::farm::art
