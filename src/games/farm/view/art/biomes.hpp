#pragma once

#include <array>
#include <span>
#include <string_view>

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

// The backyard, for an unknown id.
const BiomeLook& look_of(std::string_view id);

}  // namespace qm::farm::art
