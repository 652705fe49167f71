#include "games/orbita/view/art/motifs.hpp"
#include "games/orbita/view/art/pictures.hpp"

namespace qm::orbita::art {
namespace {

using namespace motifs;

constexpr float outline = 2.6f;
constexpr float body_radius = 46 - outline;
constexpr float face_radius = 28;
constexpr int stray = 5;

void draw_moon_rock(const Brush& brush, float radius) {
  const Placed sized(brush, {}, radius / body_radius);
  const char* lump =
      "M-6-43Q6-45 16-40Q20-34 28-34Q40-24 42-10Q46 4 40 16Q39 28 28 33Q18 44 4 43Q-8 44-16 39Q-20 32-29 32"
      "Q-41 22-42 8Q-45-4-40-16Q-38-28-27-33Q-18-42-6-43Z";
  brush.solid(lump, moon_rock);
  const Inside inside(brush, lump);
  constexpr struct {
    Vec2 centre;
    float radius;
  } craters[]{{{-22, -29}, 7.5f}, {{3, -37}, 4},    {{34, -12}, 6.5f}, {{35, 9}, 3},
              {{19, 32}, 8},      {{-6, 37}, 3.5f}, {{-34, 13}, 6},    {{-36, -8}, 2.6f}};
  for (const auto& crater : craters) {
    brush.dot(crater.centre + Vec2{0.8f, 1}, crater.radius + 0.6f, light(moon_rock, 0.4f));
    brush.dot(crater.centre, crater.radius, shade(moon_rock, 0.6f));
    brush.dot(crater.centre + Vec2{0.15f, 0.2f} * crater.radius, crater.radius * 0.75f,
              shade(moon_rock, 0.3f));
  }
}

void draw_face(const Brush& brush, int column) {
  if (column == stray) {
    brush.dot({-0.6f, -0.8f}, face_radius + 1, shade(moon_rock, 0.4f));
    return brush.dot({}, face_radius, rgb(0xCFD1DA));
  }
  brush.dot({}, face_radius + 1.4f, shade(columns[column], 0.5f));
  brush.wash(Path::circle({}, face_radius),
             Paint::radial({-7, -9}, 42, {{0, white}, {0.6f, ivory}, {1, rgb(0xE6D2B0)}}));
}

// The middle of a ball whose body is some precious stuff: a collar of its column's colour, and its face.
void draw_inlay(const Brush& brush, int column) {
  if (column == stray) {
    draw_moon_rock(brush.with_outline(1.8f), 38.5f);
  } else {
    brush.dot({}, 35.8f, ink.faded(0.75f));
    brush.dot({}, 34.6f, columns[column]);
    brush.line(Path().arc({}, 32.2f, 3.5f, 4.5f), white.faded(0.55f), 1.8f);
  }
  draw_face(brush, column);
}

void paint_plain(Painter& painter, int column) {
  const Brush brush(painter, outline);
  if (column == stray) {
    draw_moon_rock(brush, body_radius);
  } else {
    draw_sphere(brush, {}, body_radius, columns[column]);
  }
  draw_face(brush, column);
}

void paint_gold(Painter& painter, int column) {
  const Brush brush(painter, outline);
  const Path milled = gfx::puff_shape({}, {45, 45}, 24);
  brush.outlined(milled, gold);
  brush.wash(milled, polished(gold, 50));
  around(brush, 24, [&](int) {
    brush.dot({0.4f, 41}, 2.3f, dark_brass);
    brush.dot({0, 41}, 1.7f, light(gold, 0.8f));
  });
  draw_inlay(brush, column);
  draw_small_coin(brush, {43, 25}, 11);
  draw_small_coin(brush, {32, 39}, 14);
  draw_glint(brush, {-31, -33}, 15);
}

void paint_ruby(Painter& painter, int column) {
  const Brush brush(painter, outline);
  {
    const Placed level(brush, {}, 1, full_turn / 16);
    draw_jewel(brush, {}, 51, 8, ruby);
  }
  draw_inlay(brush, column);
  draw_glint(brush, {-15, -40}, 11);
  const Placed corners(brush, {}, 1, full_turn / 8);
  around(brush, 4, [&](int) { brush.with_outline(1.8f).solid("M-7-50Q0-56 7-50L0-37Z", gold); });
}

void paint_sapphire(Painter& painter, int column) {
  const Brush brush(painter, outline);
  draw_jewel(brush, {}, 52, 6, sapphire);
  draw_inlay(brush, column);
  around(brush, 6, [&](int) { brush.with_outline(1.6f).ball({0, -50}, 4.6f, silver); });
  draw_glint(brush, {-22, -37}, 12);
}

void paint_crystal(Painter& painter, int column) {
  const Brush brush(painter, outline);
  constexpr Colour tints[]{rgb(0xBDF3FF), rgb(0xE6CCFF), rgb(0xC6FFE9), rgb(0xFFD6F0)};
  around(brush, 12, [&](int step) {
    const bool corner = step % 3 == 1;
    const Placed shard(brush, {}, corner ? 1.06f : 0.9f, full_turn / 24);
    const Colour tint = tints[step % 4];
    brush.outlined("M-8-30L-10-46L0-58L10-46L8-30Z", tint);
    brush.flat("M0-30V-58L10-46L8-30Z", mix(tint, sapphire, 0.35f));
    brush.flat("M-10-46L0-58V-43Z", white);
  });
  draw_inlay(brush, column);
  draw_glint(brush, {-27, -27}, 13);
}

void paint_pearl(Painter& painter, int column) {
  const Brush brush(painter, outline);
  constexpr Colour shell = rgb(0xF7A8B8);
  for (const float turn : {1.6f, 1.14f, 0.68f, 0.23f}) {
    brush.both_sides([&] {
      const Placed rib(brush, {}, 1, turn);
      brush.with_outline(2).solid("M0 0L-12-44C-12-58 12-58 12-44Z", shell);
    });
  }
  draw_sphere(brush, {}, body_radius, rgb(0xF6EEFA));
  brush.line(Path().arc({}, 39.5f, -0.9f, 0.3f), rgb(0x9FEBE6).faded(0.7f), 5);
  brush.line(Path().arc({}, 39.5f, 1.9f, 3), rgb(0xFFB8DD).faded(0.7f), 5);
  draw_inlay(brush, column);
  brush.with_outline(2).solid(symmetric("M0 41Q18 41 32 30Q42 30 38 40Q32 52 12 50Q6 55 0 54"), shell);
  brush.both_sides([&] { brush.line("M10 44L11 49M24 40L26 45", shade(shell, 0.4f), 1.6f); });
}

void paint_binary(Painter& painter, int column) {
  const Brush brush(painter, outline);
  brush.with_outline(1.6f).rod(Path::circle({}, 52), starlight, 2.4f);
  draw_sphere(brush, {}, body_radius, rgb(0x4636B0));
  around(brush, 9, [&](int step) { draw_glint(brush, {0, 39.5f}, 3 + step % 2 * 1.5f, starlight); });
  draw_inlay(brush, column);
  draw_small_ball(brush, {37, -37}, 17, column == stray ? moon_rock : columns[column]);
  brush.with_outline(1.8f).solid(gfx::star_shape({-37, 38}, 5, 14, 7), starlight);
}

void paint_feather(Painter& painter, int column) {
  const Brush brush(painter, outline);
  paint_plain(painter, column);
  brush.both_sides([&] {
    brush.with_outline(2.2f).solid(
        "M36 14C26 4 32-10 31-22C32-38 44-42 52-52Q58-38 50-28L55-29Q57-16 48-11L54-10Q54 1 45 3L50 6Q46 16 "
        "36 14Z",
        white);
    brush.line("M50-28L41-21M48-11L40-7M45 3L39 4", mist, 1.8f);
  });
}

constexpr NamedPainting paintings[]{{"plain", paint_plain},     {"gold", paint_gold},
                                    {"ruby", paint_ruby},       {"sapphire", paint_sapphire},
                                    {"crystal", paint_crystal}, {"pearl", paint_pearl},
                                    {"binary", paint_binary},   {"feather", paint_feather}};

}  // namespace

gfx::Art ball(std::string_view finish) { return find_painting(paintings, finish, 58); }

}  // namespace qm::orbita::art
