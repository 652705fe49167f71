#pragma once

#include <vector>

#include "games/shooter/maps/plan.hpp"

// Walls, and what is made of them.
namespace qm::shooter {

struct Opening {
  // The plan's x or z of its middle, whichever the wall runs along.
  float at = 0;
  float width = 0;
  // Above the foot of the wall.
  float sill = 0;
  float head = 0;
};

constexpr Opening door(float at, float width = 1.9f, float height = 2.6f) { return {at, width, 0, height}; }
constexpr Opening window(float at, float width = 1.6f) { return {at, width, 1, 2.4f}; }

// Any part but the first may be left out.
struct WallStyle {
  Material outside;
  Material inside{};
  // Round doors and windows, along the top and up the corners.
  Tint frames = 0;
  Tint shutters = 0;
  // A band along the foot.
  Material plinth{};
  float thickness = 0.3f;
  Stops stops = Stops::most;
};

// From west to east, or from north to south.
using Openings = std::vector<Opening>;

struct Sides {
  Openings north{};
  Openings east{};
  Openings south{};
  Openings west{};
};

// Along an axis, with its outside on the left of someone who walks from `from` to `to`.
void wall(Plan& plan, Vec2 from, Vec2 to, float bottom, float top, const WallStyle& style,
          const Openings& openings = {});
// Four walls, standing inside the area's edge.
void storey(Plan& plan, Area area, float bottom, float top, const WallStyle& style, const Sides& sides);
// A floor that leaves a hole for stairs.
void floor_round(Plan& plan, Area area, Area hole, float top, Material material);

enum class Ridge : std::uint8_t { east_west, north_south };
void gable_roof(Plan& plan, Area area, float eaves, float ridge, Ridge runs, Material covering,
                Material gable);

void post(Plan& plan, Vec2 at, float bottom, float top, Material material, float width = 0.3f);

inline constexpr float container_height = 2.8f;
// An open one is a tunnel along its length.
void container(Plan& plan, Area area, float bottom, Tint colour, bool open = false);

}  // namespace qm::shooter
