#pragma once

#include <cstdint>
#include <string_view>

#include "core/geometry.hpp"

namespace qm {
class Painter;
}

namespace qm::farm::art {

struct FieldScene {
  // backyard, pasture, orchard, swamp or grove; any other id is painted as the backyard.
  std::string_view biome = "backyard";
  // In turns of the colour wheel. It recolours the ground and the foliage, not the animals or buildings.
  float hue_shift = 0;
  // Places the grass, flowers and stones.
  std::uint32_t seed = 0;
  Vec2 size;
  // The plots fill exactly this square. The wooden frame lies outside it, `frame_share` of its side thick.
  Rect board;
  int plots_per_side = 7;
};

inline constexpr float frame_share = 0.03f;

// One opaque picture from (0, 0) to `size`: the tilled board and the place around it.
void paint_field(Painter& painter, const FieldScene& scene);

}  // namespace qm::farm::art
