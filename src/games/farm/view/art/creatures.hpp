#pragma once

#include "gfx/art.hpp"

// The farm's animals, in board units (a plot is 80 wide). All face right. Walkers have the origin between
// their feet and a contact shadow; flyers have it in their middle. Frames and plumages are any number from
// 0 up, and wrap.
namespace qm::farm::art {

inline constexpr int hen_plumages = 3;
inline constexpr int hen_walk_frames = 4;
inline constexpr int crow_frames = 4;
inline constexpr int ant_frames = 2;
inline constexpr int goat_walk_frames = 4;

// About 54 tall. Frame 0 also serves for standing.
gfx::Art hen_walking(int plumage, int frame);
// Her beak meets the ground about 28 ahead of her feet.
gfx::Art hen_pecking(int plumage);

// About 56 long; a coin in the beak goes at (28, 2).
gfx::Art crow(int frame);

// About 28 long; a coin on its back goes at (0, -20).
gfx::Art ant(int frame);

// About 84 long and 76 tall.
gfx::Art goat_walking(int frame);
// Head down at a gallop, in two frames.
gfx::Art goat_charging(int frame);

// About 84 wide and 104 tall, origin at the foot of its pole.
extern const gfx::Art scarecrow;

// About 130 by 70, with no rain. A drop is about 14 tall. Both have the origin in the middle.
extern const gfx::Art rain_cloud;
extern const gfx::Art raindrop;

}  // namespace qm::farm::art
