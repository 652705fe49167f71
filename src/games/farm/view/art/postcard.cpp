#include <array>

#include "games/farm/view/art/backdrops.hpp"
#include "games/farm/view/art/biomes.hpp"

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

void draw_horizon(const Brush& brush, const Land& land) {
  brush.wash(Path::rect(card), Paint::linear({}, {0, horizon}, {{0, land.sky}, {1, land.haze}}));
  brush.flat(cloud_shape({160, 50}, 22).add(cloud_shape({256, 40}, 16)), white);
  brush.spot({60, horizon}, {130, 24}, mix(land.haze, land.foliage, 0.45f));
  brush.spot({250, horizon}, {120, 18}, mix(land.haze, land.foliage, 0.6f));
  brush.flat(Path::rect({0, horizon, card.w, card.h}), land.grass);
}

void draw_postcard(Painter& painter, int) {
  const Land& land = home_land;
  const Brush brush = scenery_brush(painter);
  const Inside inside(painter, Path::rect(card));
  draw_horizon(brush, land);
  for (const Placement& placement : farmstead) place(brush.with_outline(3.6f), land, placement);
  const Brush fine = brush.with_outline(1.4f);
  fine.outlined(Path::rect({-4, 128, 328, 60}), land.soil);
  brush.line("M12 144h50m24 0h70m30 0h44m26 0h52M24 170h70m34 0h56m30 0h80", shade(land.soil, 0.14f), 3);
  fine.rod("M-4 128H324", land.timber, 5);
}

void draw_landmarks(const Brush& brush, FieldLook look) {
  const Vec2 extent = stage_size * 0.33f;
  for (int side = 0; side < 2; ++side) {
    draw_vignette(brush.with_outline(3.6f), land_of(look), biome_of(look).vignettes[side],
                  {side * (card.w - extent.x), card.h - extent.y - 4, extent.x, extent.y});
  }
}

void draw_field_postcard(Painter& painter, int variant) {
  const FieldLook look = FieldLook::of_variant(variant);
  const Brush brush = scenery_brush(painter);
  const Inside inside(painter, Path::rect(card));
  draw_horizon(brush, land_of(look));
  draw_landmarks(brush, look);
  brush.with_outline(1.4f).outlined(Path::ellipse({160, 158}, {58, 16}), land_of(look).soil);
}

void draw_trail_postcard(Painter& painter, int variant) {
  const FieldLook look = FieldLook::of_variant(variant);
  const Brush brush = scenery_brush(painter);
  const Inside inside(painter, Path::rect(card));
  draw_horizon(brush, land_of(look));
  brush.with_outline(1.4f).outlined(
      "M176 85C140 92 130 100 160 110C200 122 170 136 130 148C100 158 96 174 104 186H190C170 174 176 164 204 "
      "152C246 132 226 116 182 105C160 99 166 92 184 85Z",
      mix(straw, paper, 0.4f));
  draw_landmarks(brush, look);
}

}  // namespace

const gfx::Art farm_postcard{draw_postcard, card};

gfx::Art field_postcard(FieldLook look) { return {draw_field_postcard, card, look.variant()}; }
gfx::Art trail_postcard(FieldLook look) { return {draw_trail_postcard, card, look.variant()}; }

}  // namespace qm::farm::art
