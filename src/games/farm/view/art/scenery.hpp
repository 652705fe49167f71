#pragma once

#include <cstdint>

#include "core/geometry.hpp"
#include "games/farm/view/art/field_look.hpp"

namespace qm {
class Painter;
}

namespace qm::farm::art {

struct FieldScene {
  FieldLook look;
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
// The same place with no board, under a wide sky.
void paint_meadow(Painter& painter, FieldLook look, Vec2 size);

}  // namespace qm::farm::art
