#include <array>

#include "games/farm/view/art/backdrops.hpp"
#include "games/farm/view/art/props.hpp"

namespace qm::farm::art {
namespace {

constexpr Rect card{0, 0, 320, 182};
constexpr float horizon = 84;

constexpr auto farmstead = std::to_array<Placement>({
    {props::shade_tree, {18, 94}, 0.34f},
    {props::house, {74, 98}, 0.33f},
    {props::fence, {186, 94}, 0.3f},
    {props::banana_plant, {128, 97}, 0.3f},
    {props::cow, {232, 100}, -0.24f},
    {props::ipe_tree, {290, 99}, 0.3f},
});

void draw_postcard(Painter& painter, int) {
  const Land& land = home_land;
  const Brush brush = scenery_brush(painter);
  const Inside inside(painter, Path::rect(card));
  brush.wash(Path::rect(card), Paint::linear({}, {0, horizon}, {{0, land.sky}, {1, land.haze}}));
  brush.flat(cloud_shape({160, 50}, 22).add(cloud_shape({256, 40}, 16)), white);
  brush.spot({60, horizon}, {130, 24}, mix(land.haze, land.foliage, 0.45f));
  brush.spot({250, horizon}, {120, 18}, mix(land.haze, land.foliage, 0.6f));
  brush.flat(Path::rect({0, horizon, card.w, card.h}), land.grass);
  for (const Placement& placement : farmstead) place(brush.with_outline(3.6f), land, placement);
  const Brush fine = brush.with_outline(1.4f);
  fine.outlined(Path::rect({-4, 128, 328, 60}), land.soil);
  brush.line("M12 144h50m24 0h70m30 0h44m26 0h52M24 170h70m34 0h56m30 0h80", shade(land.soil, 0.14f), 3);
  fine.rod("M-4 128H324", land.timber, 5);
}

}  // namespace

const gfx::Art farm_postcard{draw_postcard, card};

}  // namespace qm::farm::art
