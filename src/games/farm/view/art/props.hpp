#pragma once

#include "games/farm/view/art/colours.hpp"

// What stands around the fields. Each has its origin at its foot, in units that are pixels on a 1280×720
// screen.
namespace qm::farm::art {

// The colours that a place lends to whatever grows in it.
struct Land {
  Colour grass;
  Colour foliage;
  Colour bloom;
  Colour soil;
  Colour timber;
  Colour sky;
  Colour haze;
};

inline constexpr Land home_land{rgb(0x9AD45B), rgb(0x54AC47), rgb(0xFFFFFF), rgb(0x8E5B36),
                                rgb(0xE0A862), rgb(0x6EC6F2), rgb(0xDDF4F5)};

using Prop = void (*)(const Brush& brush, const Land& land);

struct Placement {
  Prop prop = nullptr;
  Vec2 at;
  // Negative to face the other way.
  float scale = 1;
};

inline void place(const Brush& brush, const Land& land, const Placement& placement) {
  const Placed placed(brush, placement.at, {placement.scale, std::abs(placement.scale)});
  placement.prop(brush, land);
}

inline Brush scenery_brush(Painter& painter) { return {painter, 2.4f, 0.3f}; }

namespace props {

void house(const Brush& brush, const Land& land);
void washing_line(const Brush& brush, const Land& land);
void well(const Brush& brush, const Land& land);
void fence(const Brush& brush, const Land& land);
void crate(const Brush& brush, const Land& land);
void ladder(const Brush& brush, const Land& land);
void hay_bale(const Brush& brush, const Land& land);
void stepping_stones(const Brush& brush, const Land& land);

void bush(const Brush& brush, const Land& land);
void shade_tree(const Brush& brush, const Land& land);
void banana_plant(const Brush& brush, const Land& land);
void ipe_tree(const Brush& brush, const Land& land);
void orange_tree(const Brush& brush, const Land& land);
void jabuticaba_tree(const Brush& brush, const Land& land);
void crooked_tree(const Brush& brush, const Land& land);
void maize(const Brush& brush, const Land& land);
void reeds(const Brush& brush, const Land& land);
void fern(const Brush& brush, const Land& land);
void glowing_mushroom(const Brush& brush, const Land& land);
void glowing_bells(const Brush& brush, const Land& land);

void rock(const Brush& brush, const Land& land);
void termite_mound(const Brush& brush, const Land& land);
// Its origin is its middle.
void pond(const Brush& brush, const Land& land);
void lily_pad(const Brush& brush, const Land& land);
void cow(const Brush& brush, const Land& land);
void frog(const Brush& brush, const Land& land);
// Up to its belly in water.
void capybara(const Brush& brush, const Land& land);
void egret(const Brush& brush, const Land& land);
void owl_on_log(const Brush& brush, const Land& land);

}  // namespace props
}  // namespace qm::farm::art
