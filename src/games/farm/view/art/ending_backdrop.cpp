#include <array>

#include "games/farm/view/art/backdrops.hpp"
#include "games/farm/view/art/creatures.hpp"
#include "games/farm/view/art/grandpa.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/art/props.hpp"

namespace qm::farm::art {
namespace {

// The subject's stage, whose origin is under Grandpa's feet.
constexpr Vec2 stage{600, 390};
constexpr float horizon = -120;
constexpr Colour afterglow = rgb(0xFFDD8A);
constexpr Land evening_land{rgb(0xA9C24F), rgb(0x5F9C45), rgb(0xFFE9C9), rgb(0x8E5436), rgb(0xE6A460)};

constexpr auto farmstead = std::to_array<Placement>({
    {props::shade_tree, {-700, -70}, 1.1f},
    {props::orange_tree, {720, -66}},
    {props::fence, {560, -92}, 0.7f},
    {props::banana_plant, {-390, -84}, 0.85f},
    {props::house, {-226, -84}, 0.8f},
    {props::ipe_tree, {372, -70}, 1.05f},
    {props::orange_tree, {-540, -50}},
    {props::cow, {520, -14}, -0.8f},
    {props::well, {-420, 4}, 0.8f},
    {props::bush, {340, 6}, 0.8f},
});

void draw_sunset(const Brush& brush, Rect view) {
  brush.wash(Path::rect(view), Paint::linear({0, view.y}, {0, horizon},
                                             {{0, rgb(0x9A5A9E)}, {0.5f, rgb(0xF7906A)}, {1, afterglow}}));
  constexpr Vec2 sun{40, horizon - 50};
  Path rays;
  for (int ray = 0; ray < 9; ++ray) {
    const float angle = -full_turn * (ray + 0.25f) / 18;
    rays.add(Path::polygon({sun, sun + direction(angle) * 1600, sun + direction(angle - 0.16f) * 1600}));
  }
  brush.flat(rays, afterglow.faded(0.14f));
  brush.glow(sun, 260, paper.faded(0.8f));
  brush.dot(sun, 112, rgb(0xFFF2B8));
  for (const Vec2 at : {Vec2{-520, -310}, {-230, -330}, {250, -312}, {560, -330}}) {
    brush.flat(cloud_shape(at + Vec2{0, 36}, 64), rgb(0xFFD0B0).faded(0.8f));
  }
  brush.line("M170-270q9-9 16 0q7-9 16 0M214-250q7-7 12 0q5-7 12 0M-130-290q7-7 12 0q5-7 12 0", mouth_red,
             2.4f);
}

void draw_land(const Brush& brush, Rect view) {
  for (int hill = std::floor(view.x / 300); hill * 300 < view.right() + 300; ++hill) {
    brush.spot({hill * 300.f, horizon + 30}, {260, hill % 2 == 0 ? 62.f : 96.f},
               hill % 2 == 0 ? rgb(0xD79A72) : rgb(0xB98078));
  }
  brush.wash(
      Path::rect({view.x, horizon, view.w, view.bottom() - horizon}),
      Paint::linear({0, horizon}, {0, 200}, {{0, rgb(0xD5D264)}, {1, shade(evening_land.grass, 0.15f)}}));
}

// The field that was all weeds, in rows of maize and seedlings.
void draw_crops(const Brush& brush, Rect view) {
  const Path seedling = leaf_shape({}, {-15, -17}, 11).add(leaf_shape({}, {15, -21}, 12));
  const float reach = std::max(view.right(), 500.f);
  Scatter scatter(1);
  for (int row = 0; row * 80 < view.bottom(); ++row) {
    const float crest = 48 + row * 80.f;
    const float droop = reach * 0.07f;
    const Path ridge =
        Path().move_to({-reach, crest + droop}).quad_to({0, crest - droop}, {reach, crest + droop});
    brush.solid(Path(ridge).line_to({reach, crest + 200}).line_to({-reach, crest + 200}).close(),
                light(evening_land.soil, row % 2 * 0.06f));
    for (int column = 0; column * 84 < view.w + 84; ++column) {
      const float x = view.x + (column + row % 2 * 0.5f) * 84 + scatter.between(-8, 8);
      const Vec2 at{x, crest + 48 + droop * x * x / (reach * reach)};
      const float scale = scatter.between(0.85f, 1.1f);
      if (row % 2 == 0) {
        brush.solid(seedling.scaled({scale, scale}).moved(at), fresh_green);
      } else {
        place(brush, evening_land, {props::maize, at, column % 2 == 0 ? scale : -scale});
      }
    }
  }
}

// He lives in a flowerpot now, and a hen has his crown.
void draw_potted_king(const Brush& brush) {
  const Placed placed(brush, {206, 8});
  brush.contact_shadow({}, 50);
  brush.stamp(mushroom_king(KingMood::defeated), {0, -40}, 0.68f);
  brush.solid("M-54-40H54L42 0Q0 6-42 0Z", terracotta);
  brush.solid(Path::rect({-61, -50, 122, 16}, 5), terracotta);
  brush.flat("M0-22C5-32 16-24 9-16L0-8L-9-16C-16-24-5-32 0-22Z", paper);
}

void draw_hens(const Brush& brush) {
  brush.stamp(hen_pecking(1), {-246, 6}, 1.2f);
  brush.stamp(hen_walking(0, 0), {-146, 8}, 1.4f);
  brush.stamp(crown, {-130, -54}, 1.05f, -0.2f);
  brush.stamp(hen_walking(2, 1), {-336, -22}, 1);
}

}  // namespace

void paint_ending(Painter& painter, Vec2 size) {
  const float unit =
      std::max(std::min(size.x / stage.x, size.y * 0.55f / stage.y), std::max(size.x, size.y) / 4000);
  if (unit <= 0) return;
  const Vec2 origin{size.x / 2, size.y * 0.5f};
  const Rect view = Rect{-origin.x / unit, -origin.y / unit, size.x / unit, size.y / unit}.inset(-4);
  const Placed staged(painter, origin, unit);
  const Brush brush = scenery_brush(painter);
  draw_sunset(brush, view);
  draw_land(brush, view);
  for (const Placement& placement : farmstead) place(brush, evening_land, placement);
  brush.stamp(grandpa_waving, {-10, 4}, 0.86f);
  draw_potted_king(brush);
  draw_hens(brush);
  draw_crops(brush, view);
}

}  // namespace qm::farm::art
