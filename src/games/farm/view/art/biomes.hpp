#pragma once

#include <array>
#include <span>
#include <string_view>

#include "games/farm/view/art/field_look.hpp"
#include "games/farm/view/art/props.hpp"

namespace qm::farm::art {

// A group of props from back to front, on a stage whose origin is the middle of its front edge.
using Vignette = std::span<const Placement>;
inline constexpr Vec2 stage_size{310, 400};

struct BiomeLook {
  std::string_view id;
  Land land;
  // One for each side of the board, or both below it on an upright screen.
  std::array<Vignette, 2> vignettes;
  // What fills any ground that is left.
  std::array<Prop, 4> fillers;
  bool dusky = false;
};

const BiomeLook& biome_of(FieldLook look);
Land land_of(FieldLook look);

// `stage` has the shape of stage_size.
void draw_vignette(const Brush& brush, const Land& land, Vignette vignette, Rect stage);
// What a lawn is made of: a patch of lighter or darker grass, and a tuft or a flower. `turn` picks which.
void draw_patch(const Brush& brush, const Land& land, Vec2 at, float radius, int turn);
void draw_tuft(const Brush& brush, const Land& land, Vec2 at, int turn);
void draw_firefly(const Brush& brush, Vec2 at);

}  // namespace qm::farm::art
