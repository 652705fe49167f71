#include "fair/hub/hub_layout.hpp"

namespace qm::fair {
namespace {

// The least that must fit on a wide screen and on an upright one.
constexpr Vec2 wide_stage{1140, 720};
constexpr Vec2 upright_stage{470, 860};

// Fills `room` with a grid of booths, the last row centred, standing on its lower edge.
std::vector<Spot> stand_booths(Rect room, int count, int columns) {
  const int rows = (count + columns - 1) / columns;
  const Vec2 booth = booth_parts::whole.size();
  const float scale = std::min(room.w / (columns * booth.x), room.h / (std::max(rows, 1) * booth.y));
  std::vector<Spot> spots;
  for (int index = 0; index < count; ++index) {
    const int row = index / columns;
    const int in_row = std::min(columns, count - row * columns);
    const float across = index % columns - (in_row - 1) / 2.f;
    spots.push_back(
        {{room.centre().x + across * booth.x * scale, room.bottom() - (rows - 1 - row) * booth.y * scale},
         scale});
  }
  return spots;
}

using Kind = Garland::Kind;
using art::Fairgoer;

// Bunting runs from each edge of the screen to the sign.
void hang_garlands(HubLayout& layout) {
  const float unit = layout.unit;
  for (const float side : {-1.f, 1.f}) {
    const float edge = layout.size.x / 2 + side * (layout.size.x / 2 + 10);
    const Vec2 hook = layout.sign.to_screen(Vec2{side * 200, -20});
    const float span = std::abs(edge - hook.x);
    if (span > 200 * unit) {
      layout.garlands.push_back({{edge, hook.y - 64 * unit}, hook, 22 * unit});
      layout.garlands.push_back(
          {{edge, hook.y}, hook + Vec2{0, 40 * unit}, 34 * unit, Kind::pennants_and_lanterns});
    }
  }
}

// Above the roofs, from edge to edge.
void hang_lights(HubLayout& layout) {
  if (layout.booths.empty()) return;
  const float y = layout.booths.front().to_screen(booth_parts::whole).y - 56 * layout.unit;
  const int swags = std::max(2, static_cast<int>(layout.size.x / (280 * layout.unit)));
  const float span = layout.size.x / swags;
  for (int swag = 0; swag < swags; ++swag)
    layout.lights.push_back({{swag * span, y}, {(swag + 1) * span, y}, 26 * layout.unit, Kind::bulbs});
}

// The booths take the middle ground, and the fire and the cart the corners.
void furnish_wide(HubLayout& layout, Spot ground, float half) {
  const auto spot = [&](Vec2 at, float scale) { return Spot{ground.to_screen(at), scale * ground.scale}; };
  const float side = half - 170;
  constexpr float scale = 0.62f;
  layout.moon = spot({-side + 104, -506}, 0.75f);
  layout.chapel = spot({-side - 80, -316}, 0.78f);
  layout.wheel = spot({side + 10, -244}, 0.9f);
  layout.fireworks = ground.to_screen(Rect{-half + 70, -520, half - 400, 90});
  layout.bonfire = spot({-half + 80, -22}, scale);
  layout.cart = spot({side + 90, -22}, scale);
  layout.mast = spot({108, -420}, 0.86f);
  layout.ox = spot({0, -14}, 0.66f);
  layout.crowd = {{Fairgoer::accordionist, spot({-side, -22}, scale)},
                  {Fairgoer::granny, spot({side - 130, -24}, scale), 110 * ground.scale},
                  {Fairgoer::lad, spot({-side + 70, -20}, scale)},
                  {Fairgoer::lass, spot({-side + 114, -20}, scale)},
                  {Fairgoer::child, spot({side - 110, -18}, scale), 230 * ground.scale},
                  {Fairgoer::piglet, spot({-side + 140, -6}, scale * 0.85f), (2 * side - 60) * ground.scale}};
}

HubLayout lay_out_wide(Vec2 size, int booth_count) {
  const float unit = std::min(size.x / wide_stage.x, size.y / wide_stage.y);
  const float spare = size.y - wide_stage.y * unit;
  const Spot ground{{size.x / 2, size.y - spare * 0.3f}, unit};
  const float half = std::min(size.x / unit / 2, 760.f);
  const Rect room{-half + 20, -552, 2 * half - 40, 440};
  HubLayout layout{.size = size,
                   .unit = unit,
                   .horizon = ground.to_screen(Vec2{0, -250}).y,
                   .sign = {{size.x / 2, 88 * unit + spare * 0.3f}, unit},
                   .booths = stand_booths(ground.to_screen(room), booth_count, std::max(booth_count, 1))};
  furnish_wide(layout, ground, half);
  hang_garlands(layout);
  return layout;
}

HubLayout lay_out_upright(Vec2 size, int booth_count) {
  const float unit = std::min(size.x / upright_stage.x, size.y / upright_stage.y);
  const float half = size.x / unit / 2;
  const float bottom = size.y / unit;
  const float spare = bottom - upright_stage.y;
  const float foot = 740 + spare * 0.76f;
  const float horizon = foot - 410;
  const Spot top{{size.x / 2, 0}, unit};
  const auto spot = [&](Vec2 at, float scale) { return Spot{top.to_screen(at), scale * unit}; };
  HubLayout layout{
      .size = size,
      .unit = unit,
      .horizon = horizon * unit,
      .sign = spot({0, 144 + spare * 0.1f}, 0.88f),
      .moon = spot({-36, horizon - (spare > 100 ? 150 : 110)}, spare > 100 ? 0.55f : 0.4f),
      .chapel = spot({-half + 84, horizon - 84}, 0.62f),
      .wheel = spot({half - 96, horizon}, 0.68f),
      .bonfire = spot({-half + 60, bottom - 34}, 0.6f),
      .cart = spot({half - 54, bottom - 38}, 0.58f),
      .mast = spot({16, horizon - 62}, spare > 100 ? 0.7f : 0.5f),
      .ox = spot({half - 132, bottom - 48}, 0.5f),
      .fireworks = top.to_screen(Rect{-half + 90, horizon - 190, half - 60, 30}),
      .booths = stand_booths(top.to_screen(Rect{-half + 8, foot - 500, 2 * half - 16, 500}), booth_count, 2),
      .garlands = {{{-10, 4 * unit}, {size.x + 10, -14 * unit}, 26 * unit},
                   {{-10, 50 * unit}, {size.x + 10, 30 * unit}, 30 * unit, Kind::bulbs}},
      .crowd = {{Fairgoer::accordionist, spot({-half + 138, bottom - 30}, 0.75f)},
                {Fairgoer::lad, spot({-8, bottom - 24}, 0.75f)},
                {Fairgoer::lass, spot({46, bottom - 24}, 0.75f)},
                {Fairgoer::child, spot({100, bottom - 20}, 0.75f), std::max(0.f, half - 240) * unit},
                {Fairgoer::piglet, spot({-half + 50, bottom - 7}, 0.62f), (2 * half - 100) * unit}}};
  hang_garlands(layout);
  return layout;
}

}  // namespace

HubLayout lay_out_hub(Vec2 size, int booth_count) {
  const Vec2 usable{std::max(size.x, 1.f), std::max(size.y, 1.f)};
  HubLayout layout =
      usable.x > usable.y * 0.9f ? lay_out_wide(usable, booth_count) : lay_out_upright(usable, booth_count);
  hang_lights(layout);
  return layout;
}

}  // namespace qm::fair
