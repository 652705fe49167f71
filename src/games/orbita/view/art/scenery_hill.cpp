#include "games/orbita/view/art/scenery_hill.hpp"

#include "games/orbita/view/art/scenery.hpp"

namespace qm::orbita::art::scenery {
namespace {

constexpr Colour limewash = rgb(0xD9D6EE);
constexpr Colour turf = rgb(0x2A6672);
constexpr Colour valley = rgb(0x142850);
constexpr Colour foliage = rgb(0x17455A);

void draw_milky_way(const Brush& brush, Vec2 from, Vec2 to) {
  Scatter scatter(11);
  // The sum of two throws crowds toward the middle of the band.
  const auto somewhere = [&](float along, float width) {
    const Vec2 near = scatter.in(Rect::around({}, {width, width}));
    return mix(from, to, along) + near + scatter.in(Rect::around({}, {width, width})) -
           Vec2{0, 70 * std::sin(along * pi)};
  };
  const int clouds = distance(from, to) / 24;
  constexpr std::array hues{rgb(0x8F7BF0), rgb(0x5FA8F0), rgb(0xF0A6D8)};
  for (int cloud = 0; cloud < clouds; ++cloud) {
    const float along = static_cast<float>(cloud) / clouds;
    brush.glow(somewhere(along, 60), 70 + cloud % 5 * 22, hues[cloud % hues.size()].faded(0.15f));
    brush.glow(somewhere(along, 36), 44, ivory.faded(0.07f));
    brush.glow(somewhere(along, 26), 20 + cloud % 4 * 8, deep.faded(0.25f));
    for (int star = 0; star < 22; ++star)
      brush.dot(somewhere(along, 120), 0.5f + star % 4 * 0.2f, ivory.faded(0.6f));
  }
}

void draw_lit_window(const Brush& brush, Rect area) {
  brush.glow(area.centre(), area.h * 1.2f, lamplight.faded(0.5f));
  brush.outlined(arch_shape(area), lamplight);
  brush.line(
      Path::line(area.at(0.5f, 0), area.at(0.5f, 1)).add(Path::line(area.at(0, 0.45f), area.at(1, 0.45f))),
      mahogany, 1.8f);
}

void draw_brass_dome(const Brush& brush) {
  constexpr const char* dome = "M-84 0C-86-118 86-118 84 0Z";
  brush.rod("M-4-88V-110", brass, 3);
  brush.solid(gfx::star_shape({-4, -116}, 5, 11, 5), pale_brass);
  brush.outlined(dome, brass);
  brush.wash(dome, Paint::radial({-38, -62}, 140, {{0, light(pale_brass)}, {0.4f, brass}, {1, dark_brass}}));
  brush.line("M-58 0Q-54-70-6-88M-26 0Q-26-60-4-88M-78-30Q0-44 78-30", dark_brass.faded(0.7f), 1.8f);
  brush.outlined("M14-4Q14-60 2-87L24-85Q52-58 54-4Z", night);
  const Placed aimed(brush, {32, -38}, 1, -0.68f);
  brush.solid("M-4-9L76-13V13L-4 9Q-10 0-4-9Z", rgb(0x4F6CC4));
  brush.solid("M72-17H94V17H72ZM34-13H42V13H34Z", brass);
  draw_twinkle(brush, {98, -8}, 12, glass);
}

void draw_observatory(const Brush& brush) {
  brush.glow({0, -170}, 280, chips.faded(0.22f));
  brush.solid("M-150 6V-58H-60V6ZM60 6V-44H122V6Z", shade(limewash, 0.2f));
  brush.solid("M-162-54L-138-90H-60V-54ZM60-68H108L132-40H60Z", copper);
  brush.line("M-140-56L-124-88M-118-56L-106-88M-96-56L-88-88M96-42L88-66M114-42L101-66", shade(copper), 2);
  constexpr const char* tower = "M-82 8L-74-150H74L82 8Q0 22-82 8Z";
  brush.outlined(tower, limewash);
  brush.wash(tower, Paint::linear({-40, 0}, {82, 0}, {{0, blue.faded(0)}, {1, blue.faded(0.55f)}}));
  brush.line("M-66-62h16M-58-54h16M44-20h18M52-12h16M-70-12h14M30-70h16", blue.faded(0.25f), 4);
  for (const Rect window : {Rect{-54, -120, 20, 36},
                            {-10, -118, 20, 36},
                            {34, -120, 20, 36},
                            {-126, -42, 20, 30},
                            {92, -30, 14, 22}})
    draw_lit_window(brush, window);
  brush.solid(arch_shape({-25, -56, 50, 70}), palette::lake);
  draw_lit_window(brush, {-16, -47, 32, 60});
  const Placed upstairs(brush, {0, -156});
  draw_brass_dome(brush);
  Path railing = Path::svg("M-96-12H96");
  for (int post = -6; post <= 6; ++post) railing.add(Path::line({post * 16.f, -12}, {post * 16.f, 8}));
  brush.line(railing, palette::ink.faded(0.8f), 2.4f);
  brush.solid("M-100 6H100L88 20H-88Z", copper);
}

// The Paraná pine, which holds its branches up like a candelabrum.
void draw_araucaria(const Brush& brush, Vec2 foot, float scale) {
  const Placed placed(brush, foot, scale);
  const Colour colour = mix(foliage, night, 0.3f);
  brush.line("M0 0V-124", colour, 6);
  brush.both_sides([&] {
    for (const Vec2 tip : {Vec2{48, -104}, {34, -122}, {13, -132}}) {
      brush.line(Path().move_to({0, tip.y + 24}).quad_to(tip + Vec2{0, 28}, tip), colour, 3);
      brush.flat(gfx::puff_shape(tip, {14, 6}, 7), turf);
    }
  });
}

void draw_copse(const Brush& brush, Vec2 foot, float scale, const Colour& colour) {
  const Placed placed(brush, foot, scale);
  brush.spot({4, 0}, {34, 6}, night.faded(0.25f));
  for (const Vec2 crown : {Vec2{0, -25}, {-19, -12}, {17, -10}}) {
    const float radius = 6 - crown.y * 0.45f;
    brush.line(Path::line(crown, {crown.x, 0}), shade(colour, 0.5f), 3);
    brush.flat(gfx::puff_shape(crown, {radius, radius * 0.8f}, 8, crown.x), shade(colour, 0.2f));
    brush.flat(gfx::puff_shape(crown - Vec2{2, 3}, {radius * 0.75f, radius * 0.55f}, 7, crown.x), colour);
  }
}

void draw_winding_path(const Brush& brush, Vec2 foot) {
  constexpr int strides = 72;
  const auto at = [&](int stride) {
    const float down = static_cast<float>(stride) / strides;
    return Vec2{foot.x * down * down + std::sin(down * 2 * full_turn) * (34 + 70 * down),
                16 + (foot.y - 16) * down};
  };
  for (int stride = 0; stride < strides; ++stride) {
    brush.line(Path::line(at(stride), at(stride + 1)),
               mix(rgb(0x8E93A8), rgb(0x4A4A6E), static_cast<float>(stride) / strides), 12 + stride / 7.f);
  }
  for (int stride = 5; stride < strides; stride += 6) {
    const Vec2 lamp = at(stride) - Vec2{0, 27};
    brush.line(Path::line(lamp, lamp + Vec2{0, 18}), night, 2);
    brush.glow(lamp, 26, lamplight.faded(0.6f));
    brush.dot(lamp, 3.5f, light(lamplight, 0.6f));
  }
}

void draw_title(const Brush& brush, Rect view, int) {
  const bool wide = view.w > view.h;
  const float horizon = view.at(0, wide ? 0.74f : 0.4f).y;
  draw_night_sky(brush, view, horizon);
  draw_southern_cross(brush, wide ? view.at(0.87f, 0.2f) : view.at(0.85f, 0.09f), 1);
  draw_ridge(brush, view, horizon - 30, rgb(0x3B3F8C));
  draw_ridge(brush, view, horizon + 30, rgb(0x252F6E));
  draw_ridge(brush, view, horizon + 80, valley);
  const Vec2 fair = wide ? view.at(0.36f, 0.95f) : view.at(0.5f, 0.96f);
  draw_hill(brush, wide ? view.at(0.19f, 0.54f) : view.at(0.46f, 0.31f), fair - Vec2{30, 16}, 1);
  draw_fair(brush, fair, wide ? 0.5f : 0.7f);
}

}  // namespace

void draw_night_sky(const Brush& brush, Rect view, float horizon) {
  brush.wash(Path::rect(view), Paint::linear({0, view.y}, {0, horizon},
                                             {{0, night}, {0.55f, rgb(0x1D2A6C)}, {1, rgb(0x5B4C9E)}}));
  draw_milky_way(brush, {view.x, mix(view.y, horizon, 0.12f)}, {view.right(), mix(view.y, horizon, 0.9f)});
  draw_stars(brush, {view.x, view.y, view.w, horizon - view.y});
}

void draw_southern_cross(const Brush& brush, Vec2 centre, float scale) {
  const Placed placed(brush, centre, scale, 0.2f);
  brush.line("M0-62L0 78M-50-4L44-20", glass.faded(0.25f), 1.5f);
  draw_twinkle(brush, {0, -62}, 16, lamplight);
  draw_twinkle(brush, {0, 78}, 20, glass);
  draw_twinkle(brush, {-50, -4}, 17, glass);
  draw_twinkle(brush, {44, -20}, 13, glass);
  draw_twinkle(brush, {24, 20}, 8);
}

void draw_ridge(const Brush& brush, Rect view, float top, const Colour& colour) {
  Path ridge;
  for (int step = 0; step * 12 < view.w + 12; ++step) {
    const float x = view.x + step * 12;
    ridge.line_to({x, top + 20 * std::sin(x / 130 + top) + 9 * std::sin(x / 53 + 2 * top)});
  }
  brush.flat(ridge.line_to(view.at(1, 1)).line_to(view.at(0, 1)).close(), colour);
}

void draw_hill(const Brush& brush, Vec2 summit, Vec2 foot, float scale) {
  const Placed placed(brush, summit, scale);
  const Vec2 end = (foot - summit) / scale;
  const float height = std::min(end.y, 380.f);
  const Path hill =
      Path::svg("M-900 1.3C-420 1-360-.04-110-.04H90C330-.04 380 1 900 1.3Z").scaled({1, height});
  const auto down_the_slope = [&](const Colour& top, const Colour& bottom) {
    return Paint::linear({}, {0, height}, {{0, top}, {1, bottom}});
  };
  brush.wash(hill.moved({0, -3}), down_the_slope(glass.faded(0.4f), valley.faded(0)));
  brush.wash(hill, down_the_slope(turf, valley));
  draw_araucaria(brush, {-190, height * 0.14f}, 1.05f);
  draw_araucaria(brush, {186, height * 0.15f}, 0.95f);
  draw_araucaria(brush, {280, height * 0.46f}, 0.7f);
  Scatter scatter(5);
  for (int copse = 0; 70 + copse * 13 < end.y - 30; ++copse) {
    const float y = 70 + copse * 13.f;
    const float down = std::min(1.f, y / height);
    const float across = scatter.between(110 + 50 * down, 150 + 380 * down);
    draw_copse(brush, {copse % 2 == 0 ? across : -across, y}, scatter.between(0.75f, 1.2f),
               mix(rgb(0x3F8C84), foliage, down));
  }
  draw_winding_path(brush, end);
  draw_observatory(brush.with_outline(2));
}

}  // namespace qm::orbita::art::scenery

namespace qm::orbita::art {

void paint_hill(Painter& painter, Vec2 size) { scenery::paint_staged(painter, size, 0, scenery::draw_title); }

}  // namespace qm::orbita::art
