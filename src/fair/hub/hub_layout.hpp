#pragma once

#include <vector>

#include "fair/hub/hub_art.hpp"

namespace qm::fair {

// Where something stands on the screen, and how many pixels one of its own units takes.
struct Spot {
  Vec2 at;
  float scale = 1;

  constexpr Vec2 to_screen(Vec2 own) const { return at + own * scale; }
  constexpr Rect to_screen(Rect own) const {
    return {at.x + own.x * scale, at.y + own.y * scale, own.w * scale, own.h * scale};
  }
};

// The parts of a booth, in its own units, from the middle of its foot.
namespace booth_parts {
inline constexpr Rect whole{-222, -492, 444, 500};
inline constexpr Rect name{-158, -474, 316, 56};
inline constexpr Rect window{-176, -356, 352, 200};
inline constexpr Rect progress{-182, -148, 364, 40};
inline constexpr Rect button{-124, -84, 248, 68};
}  // namespace booth_parts

// A cord across the sky, hung with pennants and lanterns or else with bulbs.
struct Garland {
  enum class Kind { pennants, pennants_and_lanterns, bulbs };

  Vec2 from;
  Vec2 to;
  float sag = 0;
  Kind kind = Kind::pennants;

  constexpr Vec2 at(float share) const {
    return mix(from, to, share) + Vec2{0, 4 * sag * share * (1 - share)};
  }
};

// Someone who strolls from a spot to `range` pixels right of it and back, or dances there if that is 0.
struct Stroller {
  art::Fairgoer who = art::Fairgoer::lad;
  Spot start;
  float range = 0;
};

// The fairground for one size of screen, in pixels.
struct HubLayout {
  Vec2 size;
  // The scale of things that have no spot of their own.
  float unit = 1;
  float horizon = 0;
  Spot sign;
  Spot moon;
  Spot chapel;
  Spot wheel;
  Spot bonfire;
  Spot cart;
  Spot mast;
  Spot ox;
  // Where rockets burst.
  Rect fireworks;
  std::vector<Spot> booths;
  std::vector<Garland> garlands;
  // The strings of bulbs that tickets put up.
  std::vector<Garland> lights;
  // From back to front.
  std::vector<Stroller> crowd;
};

HubLayout lay_out_hub(Vec2 size, int booth_count);

}  // namespace qm::fair
