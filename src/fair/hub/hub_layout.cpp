#include "fair/hub/hub_layout.hpp"

namespace qm::fair {
namespace {

// The least that must fit on a wide screen and on an upright one.
constexpr Vec2 wide_stage{1000, 720};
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

HubLayout lay_out_wide(Vec2 size, int booth_count) {
  const float unit = std::min(size.x / wide_stage.x, size.y / wide_stage.y);
  const float spare = size.y - wide_stage.y * unit;
  const Spot ground{{size.x / 2, size.y - spare * 0.3f}, unit};
  const float half = std::min(size.x / unit / 2, 760.f);
  const float side = (half + booth_parts::whole.right()) / 2;
  // A row of booths takes the middle ground, so the fire and the cart move out to the corners.
  const bool crowded = booth_count > 1;
  const auto spot = [&](Vec2 at, float scale) { return Spot{ground.to_screen(at), scale * unit}; };
  const float flank = crowded ? half - 70 : side;
  return {
      .size = size,
      .unit = unit,
      .horizon = ground.to_screen(Vec2{0, -250}).y,
      .promenade = ground.to_screen(Vec2{0, -14}).y,
      .sign = {{size.x / 2, 88 * unit + spare * 0.3f}, unit},
      .moon = spot({-side + 90, -470}, 0.9f),
      .chapel = spot({-side - 70, -322}, 0.8f),
      .wheel = spot({side + 10, -250}, 1),
      .bonfire = spot({-flank + (crowded ? 0 : 40), crowded ? -24.f : -104.f}, crowded ? 0.6f : 1),
      .cart = spot({flank + 30, crowded ? -24.f : -110.f}, crowded ? 0.6f : 1),
      .booths = stand_booths(ground.to_screen(Rect{-half + 20, -552, 2 * half - 40, crowded ? 440.f : 500.f}),
                             booth_count, std::max(booth_count, 1))};
}

HubLayout lay_out_upright(Vec2 size, int booth_count) {
  const float unit = std::min(size.x / upright_stage.x, size.y / upright_stage.y);
  const float spare = size.y / unit - upright_stage.y;
  const Spot top{{size.x / 2, 0}, unit};
  const float half = size.x / unit / 2;
  const float foot = 730 + spare * 0.72f;
  const float bottom = size.y / unit;
  const auto spot = [&](Vec2 at, float scale) { return Spot{top.to_screen(at), scale * unit}; };
  const float horizon = foot - 400;
  return {.size = size,
          .unit = unit,
          .horizon = horizon * unit,
          .promenade = (bottom - 16) * unit,
          .sign = spot({0, 128 + spare * 0.14f}, 0.88f),
          .moon = spot({-half + 56, 44}, 0.6f),
          .chapel = spot({-half + 84, horizon - 84}, 0.62f),
          .wheel = spot({half - 84, horizon}, 0.72f),
          .bonfire = spot({-half + 84, bottom - 44}, 0.62f),
          .cart = spot({half - 70, bottom - 44}, 0.6f),
          .booths = stand_booths(top.to_screen(Rect{-half + 8, foot - 500, 2 * half - 16, 500}), booth_count,
                                 booth_count > 1 ? 2 : 1)};
}

}  // namespace

HubLayout lay_out_hub(Vec2 size, int booth_count) {
  const Vec2 usable{std::max(size.x, 1.f), std::max(size.y, 1.f)};
  return usable.x > usable.y * 0.9f ? lay_out_wide(usable, booth_count)
                                    : lay_out_upright(usable, booth_count);
}

}  // namespace qm::fair
