#pragma once

#include <span>
#include <string_view>

#include "audio/sound.hpp"
#include "gfx/canvas.hpp"

namespace qm::mines {

// What lies under the turf. It changes no rule. Its name is the text "mines.bomb.<id>.name".
struct Bomb {
  // Saves keep it.
  std::string_view id;
  // 100 units square about the origin.
  gfx::Art picture;
  // Draws one moment of its explosion about the origin, in units of which a cell is 100. `progress` runs
  // from 0 to 1 over `blast_seconds`, `variety` tells one blast from another, and nothing is left at 1.
  void (*draw_blast)(gfx::Canvas& canvas, float progress, int variety);
  // What it leaves on the ground for good, under the picture: about 130 units across.
  gfx::Art stain;
  const audio::Effect* sound;
};

inline constexpr float blast_seconds = 1.1f;

// gas, cup, grenade, shock, egg
std::span<const Bomb> bombs();
// The first, if there is none of that id.
const Bomb& find_bomb(std::string_view id);

}  // namespace qm::mines
