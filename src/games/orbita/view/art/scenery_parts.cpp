#include "games/orbita/view/art/scenery_parts.hpp"

namespace qm::orbita::art::scenery {

void paint_staged(Painter& painter, Vec2 size, int variant,
                  void (*draw)(const Brush& brush, Rect view, int variant)) {
  constexpr float side = 720;
  // However thin the picture, the stage stays small enough to furnish.
  constexpr float longest = 4000;
  const float unit = std::max(std::min(size.x, size.y) / side, std::max(size.x, size.y) / longest);
  if (unit <= 0) return;
  const Vec2 seen = size / unit;
  const Rect view{-seen.x / 2, -side / 2 - (seen.y - side) * 0.75f, seen.x, seen.y};
  const Placed staged(painter, -view.origin() * unit, unit);
  draw(Brush(painter, 2.4f, 0.3f), view.inset(-2 / unit), variant);
}

void fill_downward(const Brush& brush, Rect area, const Colour& top, const Colour& bottom) {
  brush.wash(Path::rect(area), Paint::linear(area.at(0, 0), area.at(0, 1), {{0, top}, {1, bottom}}));
}

void draw_vignette(const Brush& brush, Rect view, const Colour& colour) {
  brush.wash(Path::rect(view),
             Paint::radial(view.centre(), length(view.size()) / 2, {{0.45f, colour.faded(0)}, {1, colour}}));
}

void draw_floor(const Brush& brush, Rect view, const Colour& colour) {
  const Rect floor{view.x, floor_line, view.w, std::max(1.f, view.bottom() - floor_line)};
  fill_downward(brush, floor, shade(colour, 0.45f), colour);
  const float spread = 1 + floor.h / 200;
  for (int board = std::floor(view.x / 112); board * 112 < view.right(); ++board) {
    const float x = board * 112.f;
    const Path plank = Path::polygon(
        {{x, floor.y}, {x + 56, floor.y}, {(x + 56) * spread, floor.bottom()}, {x * spread, floor.bottom()}});
    brush.flat(plank, ivory.faded(0.05f));
    brush.line(plank, palette::ink.faded(0.25f), 2);
  }
  brush.solid(Path::rect({view.x - 10, floor_line - 18, view.w + 20, 20}), shade(colour, 0.2f));
}

void draw_masonry(const Brush& brush, Rect view, const Colour& colour) {
  fill_downward(brush, view, mix(colour, night, 0.55f), colour);
  Scatter scatter(3);
  for (int row = 0; floor_line - row * 46 > view.y; ++row) {
    for (int column = std::floor(view.x / 96) - 1; column * 96 < view.right(); ++column) {
      const float tone = scatter.between(-1, 1);
      brush.flat(Path::rect({column * 96.f + row % 2 * 48, floor_line - (row + 1) * 46, 91, 41}, 7),
                 tone > 0 ? glass.faded(tone * 0.08f) : night.faded(tone * -0.16f));
    }
  }
}

Path arch_shape(Rect area) {
  return Path()
      .arc({area.centre().x, area.y + area.w / 2}, area.w / 2, pi, full_turn)
      .line_to(area.at(1, 1))
      .line_to(area.at(0, 1))
      .close();
}

Path ticks_shape(int count, float from_radius, float to_radius) {
  Path ticks;
  for (int tick = 0; tick < count; ++tick) {
    const Vec2 way = direction(full_turn * tick / count);
    ticks.move_to(way * from_radius).line_to(way * to_radius);
  }
  return ticks;
}

void draw_beam(const Brush& brush, Vec2 from, Vec2 to, float from_width, float to_width,
               const Colour& colour) {
  const Vec2 way = normalised(to - from);
  const Vec2 side = Vec2{-way.y, way.x} / 2;
  brush.wash(Path::polygon({from - side * from_width, to - side * to_width, to + side * to_width,
                            from + side * from_width}),
             Paint::linear(from, to, {{0, colour}, {0.6f, colour.faded(0.6f)}, {1, colour.faded(0)}}));
}

void draw_twinkle(const Brush& brush, Vec2 centre, float radius, const Colour& colour) {
  brush.glow(centre, radius * 1.8f, colour.faded(0.4f));
  brush.flat(gfx::twinkle_shape(centre, radius), light(colour, 0.5f));
}

void draw_stars(const Brush& brush, Rect area) {
  Scatter scatter(24);
  for (int star = 0; star < area.w * area.h / 1500; ++star) {
    const Vec2 at = scatter.in(area);
    const float brightness = scatter.between(0.3f, 1);
    const Colour colour = star % 3 == 0 ? starlight : glass;
    if (star % 19 == 0) {
      draw_twinkle(brush, at, 2 + 4 * brightness, colour);
    } else {
      brush.dot(at, 0.5f + 1.3f * brightness * brightness, light(colour, 0.5f).faded(brightness));
    }
  }
}

void draw_lantern(const Brush& brush, Vec2 centre, float top) {
  const Placed placed(brush, centre);
  brush.rod(Path::line({0, top - centre.y}, {0, -36}), dark_brass, 2);
  brush.glow({}, 170, lamplight.faded(0.5f));
  brush.outlined("M-21-22H21L15 24H-15Z", light(lamplight, 0.5f));
  brush.flat("M0-12C12 4 8 16 0 16S-12 4 0-12Z", palette::white);
  brush.line("M-9-22L-7 24M9-22L7 24", brass, 2);
  brush.solid("M-27-20Q-20-36-6-39V-45H6V-39Q20-36 27-20ZM-18 23H18L10 32H4L0 39L-4 32H-10Z", brass);
}

void draw_bunting(const Brush& brush, Vec2 from, Vec2 to, float flag_size) {
  const float span = distance(from, to);
  const Vec2 sag = mix(from, to, 0.5f) + Vec2{0, span * 0.2f};
  brush.line(Path().move_to(from).quad_to(sag, to), palette::paper.faded(0.7f), flag_size / 14);
  const int flags = span / (flag_size * 1.25f);
  for (int flag = 0; flag < flags; ++flag) {
    const float along = (flag + 0.5f) / flags;
    const Vec2 before = mix(from, sag, along);
    const Vec2 after = mix(sag, to, along);
    const Placed placed(brush, mix(before, after, along), flag_size / 20,
                        std::atan2(after.y - before.y, after.x - before.x));
    brush.with_outline(1).outlined("M-9 0H9V24L0 17L-9 24Z", festive[flag % festive.size()]);
  }
}

Gear Gear::driving(int other_teeth, float radians) const {
  Gear other{.teeth = other_teeth};
  other.centre = centre + direction(radians) * (radius() + other.radius() + 4);
  // A gap of the other's faces each tooth of this one.
  other.turn = radians + pi + ((radians - turn) * teeth - pi) / other_teeth;
  return other;
}

void draw_gear(const Brush& brush, const Gear& gear, const Colour& colour) {
  const float radius = gear.radius();
  const float rim = radius * 0.86f - 20;
  const float hub = radius * 0.26f;
  Path wheel;
  for (int tooth = 0; tooth < gear.teeth; ++tooth) {
    for (const Vec2 corner : {Vec2{-0.29f, -10}, {-0.15f, 10}, {0.15f, 10}, {0.29f, -10}}) {
      wheel.line_to(direction(gear.turn + full_turn * (tooth + corner.x) / gear.teeth) * (radius + corner.y));
    }
  }
  wheel.close();
  const int spokes = gear.teeth < 11 ? 0 : 4 + gear.teeth % 3;
  for (int spoke = 0; spoke < spokes; ++spoke) {
    const auto angle = [&](float share) { return gear.turn + full_turn * (spoke + share) / spokes; };
    // Mirroring winds the window the other way, which makes it a hole.
    wheel.add(Path()
                  .arc({}, rim, angle(0.1f), angle(0.9f))
                  .line_to(direction(angle(0.72f)) * hub * 1.2f)
                  .line_to(direction(angle(0.28f)) * hub * 1.2f)
                  .close()
                  .scaled({1, -1}));
  }
  const Placed placed(brush, gear.centre);
  brush.flat(wheel.moved({8, 12}), night.faded(0.3f * colour.a));
  brush.solid(wheel, colour);
  brush.line(Path::circle({}, (rim + radius - 10) / 2), shade(colour, 0.3f), 2);
  brush.solid(Path::circle({}, hub * 0.85f), light(colour, 0.15f));
  brush.ball({}, hub * 0.36f, shade(colour, 0.3f));
}

}  // namespace qm::orbita::art::scenery
