#include "games/farm/view/art/trail.hpp"

#include <numbers>

#include "games/farm/rules/stage.hpp"
#include "games/farm/view/art/biomes.hpp"

namespace qm::farm::art {
namespace {

// An odd number, so that the path meets each stream at the far end of a bend, heading straight across.
constexpr int bends_per_field = 3;
constexpr float field_height = Trail::field_height;
constexpr float bend_height = field_height / bends_per_field;
constexpr double first_stage_height = 136;
constexpr double boss_distance = 28;

constexpr float path_width = 46;
constexpr float stream_width = 64;
// No prop is taller.
constexpr float tallest_prop = 210;
constexpr Colour sand = rgb(0xF6DFA4);

// One field, in units that run down from its far edge, with what of it is on the strip.
struct Stretch {
  const Brush& brush;
  const Trail& trail;
  int index;
  Rect seen;
  FieldLook look = look_of(arcade_field(std::max(0, index)));
  Land land = land_of(look);

  float path_x(float y) const { return trail.x_at((index + 1) * Trail::field_height - y); }
  bool shows(Vec2 foot, float height) const {
    return foot.y > seen.y - 50 && foot.y - height < seen.bottom();
  }
  // Each purpose has its own, and draws the same numbers whatever is seen.
  Scatter scatter(int purpose) const { return Scatter(index * 7 + purpose + 100); }

  bool clears_path(Rect room) const {
    return std::ranges::none_of(std::array{0.f, 0.25f, 0.5f, 0.75f, 1.f}, [&](float down) {
      return std::abs(path_x(room.at(0, down).y) - room.centre().x) < room.w / 2 + path_width;
    });
  }
};

void draw_lawn(const Stretch& stretch) {
  const Rect lawn{0, 0, stretch.seen.w, field_height};
  const Inside inside(stretch.brush, Path::rect(lawn.inset(-2)));
  stretch.brush.flat(Path::rect(lawn.inset(-2)), stretch.land.grass);
  Scatter scatter = stretch.scatter(0);
  const int patches = lawn.w * lawn.h / 30000;
  for (int patch = 0; patch < patches; ++patch) {
    const Vec2 at = scatter.in(lawn);
    const float radius = scatter.between(40, 100);
    if (stretch.shows(at, radius)) draw_patch(stretch.brush, stretch.land, at, radius, patch);
  }
  for (int tuft = 0; tuft < patches * 9; ++tuft) {
    const Vec2 at = scatter.in(lawn);
    if (stretch.shows(at, 12)) draw_tuft(stretch.brush, stretch.land, at, tuft);
  }
}

// Along the field's near edge.
void draw_stream(const Stretch& stretch) {
  if (stretch.index <= 0 || !stretch.shows({0, field_height + stream_width}, 2 * stream_width)) return;
  Path course;
  course.move_to({-60, field_height});
  for (int bend = 0; bend * 120 < stretch.seen.w + 60; ++bend)
    course.quad_to({bend * 120.f, field_height + (bend % 2 == 0 ? 14 : -14)},
                   {bend * 120.f + 60, field_height});
  const Brush& brush = stretch.brush;
  brush.line(course, shade(stretch.land.soil, 0.1f), stream_width + 12);
  brush.line(course, shade(water, 0.12f), stream_width);
  brush.line(course.moved({0, 4}), water, stream_width - 10);
  Scatter scatter = stretch.scatter(1);
  const Path ripple = Path::svg("M-14 0q7 5 14 0q7 5 14 0");
  for (int wave = 0; wave * 70 < stretch.seen.w; ++wave)
    brush.line(ripple.moved(scatter.in({wave * 70.f, field_height - 14, 40, 30})), light(water, 0.7f), 2.4f);
}

void draw_bridge(const Stretch& stretch) {
  if (stretch.index <= 0 || !stretch.shows({0, field_height + stream_width}, 2 * stream_width)) return;
  const Brush& brush = stretch.brush;
  const float inward = stretch.path_x(field_height) > stretch.trail.middle ? -1 : 1;
  const Placed placed(brush, {stretch.path_x(field_height) + inward * 7, field_height});
  brush.flat(Path::rect({-32, -44, 76, 100}, 8), ink.faded(0.2f));
  for (int plank = 0; plank < 7; ++plank)
    brush.outlined(Path::rect({-35, -49.f + plank * 14, 70, 12}, 3), light(pale_wood, plank % 2 * 0.15f));
  brush.both_sides([&] {
    brush.rod("M35-48V48", wood, 6);
    for (const float y : {-50.f, 0.f, 50.f}) brush.ball({35, y}, 6.5f, wood);
  });
}

// It is drawn once for the whole strip, so that no field's end cuts it.
void draw_path(const Brush& brush, const Trail& trail, double top, float height) {
  constexpr double step = 8;
  const double from = std::max(first_stage_height, std::floor((top - height - path_width) / step) * step);
  if (from > top + path_width) return;
  const auto point = [&](double at) { return Vec2{trail.x_at(at), static_cast<float>(top - at)}; };
  Path course;
  course.move_to(point(from));
  const int steps = static_cast<int>((top + path_width - from) / step) + 1;
  for (int i = 1; i <= steps; ++i) course.line_to(point(from + i * step));
  brush.line(course, shade(sand, 0.45f), path_width + 6);
  brush.line(course, shade(sand, 0.1f), path_width);
  brush.line(course.moved({0, 2}), sand, path_width - 9);
  for (int i = 0; i <= steps; ++i) {
    const auto pebble = static_cast<std::uint32_t>((from + i * step) / step);
    Scatter scatter(pebble * 2654435761U);
    if (scatter.below(3) == 0)
      brush.spot(point(from + i * step) + scatter.in({-12, -8, 24, 16}), {3.4f, 2.4f}, shade(sand, 0.2f));
  }
}

// In the crook of each of the field's two whole bends.
std::array<Rect, 2> landmark_stages(const Stretch& stretch) {
  const Trail& trail = stretch.trail;
  const float scale = std::clamp((trail.middle + trail.sway * 0.1f - 24) / stage_size.x, 0.45f, 0.9f);
  const Vec2 extent = stage_size * scale;
  std::array<Rect, 2> stages;
  for (int side = 0; side < 2; ++side) {
    const float y = bend_height * (side + 1);
    const float away = stretch.path_x(y) > trail.middle ? -1 : 1;
    const float x = std::min(trail.sway * 0.25f + extent.x / 2, trail.middle - extent.x / 2);
    stages[side] = Rect::around({trail.middle + away * x, y - extent.y * 0.05f}, extent);
  }
  return stages;
}

// Rows run from back to front, so that nearer things cover farther ones.
void draw_props(const Stretch& stretch) {
  constexpr Vec2 cell{136, 118};
  const BiomeLook& biome = biome_of(stretch.look);
  const std::array<Rect, 2> stages = landmark_stages(stretch);
  Scatter scatter = stretch.scatter(2);
  for (int row = 1; (row + 1) * cell.y <= field_height - stream_width; ++row) {
    for (int column = 0; column * cell.x < stretch.seen.w + cell.x; ++column) {
      const Vec2 at = scatter.in({(column + row % 2 * 0.5f) * cell.x - 50, (row + 0.6f) * cell.y, 60, 50});
      const Prop prop = biome.fillers[scatter.below(biome.fillers.size())];
      const float scale = scatter.between(0.55f, 0.78f);
      const Rect room{at.x - 48, at.y - 120, 96, 120};
      const bool crowds = room.overlaps(stages[0].inset(16)) || room.overlaps(stages[1].inset(16));
      if (!crowds && stretch.shows(at, tallest_prop) && stretch.clears_path(room))
        place(stretch.brush, stretch.land, {prop, at, column % 2 == 0 ? scale : -scale});
    }
  }
  for (int side = 0; side < 2; ++side) {
    if (stretch.shows(stages[side].at(0, 1), stages[side].h + 60))
      draw_vignette(stretch.brush, stretch.land, biome.vignettes[side], stages[side]);
  }
  for (int firefly = 0; biome.dusky && firefly < stretch.seen.w / 14; ++firefly) {
    const Vec2 at = scatter.in({0, 0, stretch.seen.w, field_height});
    if (stretch.shows(at, 12)) draw_firefly(stretch.brush, at);
  }
}

}  // namespace

double Trail::height_of(int stage) {
  return field_of_stage(stage) * field_height + first_stage_height +
         (stage - 1) % stages_per_field * stage_spacing + (is_boss_stage(stage) ? boss_distance : 0);
}

float Trail::x_at(double height) const {
  return middle -
         sway * static_cast<float>(std::cos(height / field_height * bends_per_field * std::numbers::pi));
}

void paint_trail(Painter& painter, const Trail& trail, double top, Vec2 size) {
  const Brush brush = scenery_brush(painter);
  // The far one first. Both neighbours of a stream are needed to paint it.
  const auto for_each_field = [&](void (*draw)(const Stretch&)) {
    const auto field_at_height = [](double height) { return std::floor(height / Trail::field_height); };
    const int last = static_cast<int>(field_at_height(top - size.y - stream_width));
    for (int index = static_cast<int>(field_at_height(top + stream_width)); index >= last; --index) {
      const auto far_edge = static_cast<float>(top - (index + 1) * Trail::field_height);
      const Placed moved(painter, {0, far_edge});
      draw({brush, trail, index, {0, -far_edge, size.x, size.y}});
    }
  };
  for_each_field(draw_lawn);
  for_each_field(draw_stream);
  draw_path(brush, trail, top, size.y);
  for_each_field(draw_bridge);
  for_each_field(draw_props);
}

}  // namespace qm::farm::art
