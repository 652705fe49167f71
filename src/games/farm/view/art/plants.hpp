#pragma once

#include <string_view>

#include "gfx/art.hpp"
#include "platform/colour.hpp"

// The weeds, in board units: a plot is 80 wide and a plant about 68. The origin is the plant's foot, which
// looks best about 22 units below the middle of its plot.
namespace qm::farm::art {

inline constexpr int plant_looks = 3;

// A plant is painted without eyes, so that it can blink and glance with no more pictures of its body.
struct PlantArt {
  // Contact shadow included.
  gfx::Art body;
  // Where the origins of `eyes` and `crown` go, from the foot, and their scales beside the body's.
  Vec2 eyes_at;
  float eyes_scale = 1;
  Vec2 crown_at;
  float crown_scale = 1;
  // What flies off when it is struck: one of the pieces below, and the tint to give it.
  gfx::Art debris;
  Colour debris_colour;
};

// weed, burr, mushroom, toadstool, anthill, stump or golden; the body is empty for any other id. `look` is
// any number from 0 up, and wraps.
PlantArt plant(std::string_view id, int look = 0);

enum class Gaze { ahead, left, right, shut, hurt, angry };
// A pair, about 26 across, with the origin between them.
gfx::Art eyes(Gaze gaze);

// The plant with its eyes open, in one picture, for lists and cards. Its origin is still the foot.
gfx::Art plant_portrait(std::string_view id);

// The same as a boss: crowned and scowling.
gfx::Art boss_portrait(std::string_view id);

// About 30 across; the origin is the middle of its lower rim.
extern const gfx::Art crown;

// Debris: about 14 across, origin in the middle, nearly white so that a tint colours it.
extern const gfx::Art leaf;
extern const gfx::Art clod;

enum class KingMood { calm, hurt, defeated };
// About 180 wide and tall, origin at his feet, with his own eyes and crown.
gfx::Art mushroom_king(KingMood mood);

}  // namespace qm::farm::art
