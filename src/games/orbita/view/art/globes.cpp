#include "games/orbita/view/art/motifs.hpp"
#include "games/orbita/view/art/pictures.hpp"

namespace qm::orbita::art {
namespace {

using namespace motifs;

constexpr float outline = 1.8f;
// Every cage is drawn about its own middle, which lies here.
constexpr Vec2 axle{0, -10};
constexpr Vec2 heap[]{{-7, -2}, {7, -1}, {-20, 8}, {20, 8}, {0, 10}, {-11, 19}, {12, 19}, {0, 24}};

void draw_heap(const Brush& brush, Shape cage, const Colour& air) {
  brush.outlined(cage, air);
  const Inside inside(brush, cage);
  brush.glow({-8, -12}, 30, glass.faded(0.35f));
  for (int number = 0; const Vec2 place : heap) draw_small_ball(brush, place, 7.5f, columns[number++ % 5]);
}

void draw_wire(const Brush& brush, Shape wire, const Colour& metal, float width = 1.6f) {
  brush.with_outline(0.7f).rod(wire, metal, width);
}

void draw_crank(const Brush& brush, const Colour& metal) {
  brush.rod("M32 0H41V13H44", metal, 2.6f);
  brush.ball({44, 13}, 3.8f, palette::tomato);
}

void paint_brass(Painter& painter, int) {
  const Brush brush(painter, outline);
  const Placed placed(brush, axle);
  draw_crank(brush, brass);
  draw_heap(brush, Path::circle({}, 31), deep);
  for (const float width : {11.f, 23.f}) draw_wire(brush, Path::ellipse({}, {width, 31}), pale_brass);
  draw_wire(brush, "M-31 0Q0 7 31 0M-26-17Q0-12 26-17", pale_brass);
  brush.rod(Path::circle({}, 31), brass, 3);
  brush.both_sides([&] {
    brush.rod("M34 0C40 24 20 36 26 48", brass, 4);
    brush.ball({34, 0}, 4.4f, pale_brass);
  });
  brush.solid(Path::rect({-37, 47, 74, 10}, 4), palette::wood);
  brush.ball({0, -34}, 3.6f, pale_brass);
}

void paint_silver(Painter& painter, int) {
  const Brush brush(painter, outline);
  const Placed placed(brush, axle + Vec2{-8, 0});
  brush.both_sides([&] { brush.rod("M14 48L24 26L32 48", silver, 3.4f); });
  brush.solid(Path::rect({-38, 48, 84, 9}, 4), rgb(0x5670B8));
  const Path drum = Path::rect({-35, -27, 68, 56}, 9);
  draw_heap(brush, drum, deep);
  draw_wire(brush, "M-35-17H33M-35-5H33M-35 8H33M-35 20H33", silver);
  brush.rod(drum, silver, 3);
  brush.solid(Path::rect({-39, -31, 9, 64}, 4), silver);
  brush.solid(gear_shape({31, 0}, 21, 12), silver);
  brush.line(Path::circle({31, 0}, 11), iron, 2);
  brush.rod("M31 0L47-27", white, 5);
  brush.ball({31, 0}, 5, iron);
  brush.ball({47, -28}, 8, good);
}

void paint_copper(Painter& painter, int) {
  const Brush brush(painter, outline);
  const Placed placed(brush, axle);
  brush.solid(symmetric("M0 28H8Q6 44 24 50V57H0"), copper);
  const Path onion = symmetric("M0-30C8-18 37-18 36 8C35 26 16 33 0 33");
  draw_heap(brush, onion, rgb(0x1F4A50));
  brush.both_sides(
      [&] { draw_wire(brush, "M0-30C4-14 26-8 22 14Q20 26 10 32M0-30Q14 6 4 33", light(copper)); });
  brush.rod(onion, copper, 3.4f);
  brush.solid(symmetric("M0-31Q8-21 22-16Q18-9 11-14Q6-7 0-13"), copper);
  draw_small_coin(brush, {0, -31}, 7);
  for (const float y : {52.f, 47.f, 42.f, 37.f}) brush.solid(Path::rect({-46, y, 20, 4.5f}, 2), gold);
  draw_small_coin(brush, {39, 39}, 8);
  draw_small_coin(brush, {29, 47}, 10);
}

void paint_glass(Painter& painter, int) {
  const Brush brush(painter, outline);
  const Placed placed(brush, axle);
  brush.solid(symmetric("M0 30H10Q2 38 5 44Q10 51 25 53V57H0"), glass);
  brush.solid(Path::ellipse({0, 41}, {8, 3.4f}), white);
  const Path flask = symmetric("M0-31H9V-27C44-16 40 33 0 33");
  draw_heap(brush, flask, rgb(0x7DBFE6));
  brush.wash(flask, Paint::radial({0, 2}, 34, {{0.6f, white.faded(0)}, {1, white.faded(0.6f)}}));
  brush.solid(Path::rect({-13, -37, 26, 7}, 3.5f), glass);
  brush.shine(Path().arc({0, 2}, 25, 3.2f, 4.2f), 4);
  brush.shine(Path().arc({0, 2}, 26, 0.2f, 0.8f), 2);
  draw_glint(brush, {20, -18}, 10);
}

void paint_iron(Painter& painter, int) {
  const Brush brush(painter, outline);
  const Placed placed(brush, axle);
  draw_crank(brush, iron);
  brush.solid(symmetric("M0 28H22L18 42L40 48V57H18L14 52H0"), shade(iron));
  const Path hull = symmetric("M0-36H17L36-17V17L17 36H0");
  brush.solid(hull, iron);
  draw_heap(brush, Path::circle({}, 25), night);
  brush.with_outline(1).rod("M-12-22V22M0-25V25M12-22V22", light(iron), 2.6f);
  brush.with_outline(1.2f).rod(Path::circle({}, 25), light(iron), 2.6f);
  const Placed corners(brush, {}, 1, full_turn / 16);
  around(brush, 8, [&](int) { brush.with_outline(0.9f).ball({0, 33}, 2.2f, silver); });
}

void paint_nebula(Painter& painter, int) {
  const Brush brush(painter, outline);
  const Placed placed(brush, axle);
  constexpr Colour violet = rgb(0x6B35C4);
  brush.solid(symmetric("M0 34H6Q6 48 24 51V57H0"), rgb(0x9A7AD8));
  draw_sphere(brush, {}, 33, violet);
  around(brush, 3, [&](int arm) {
    brush.flat("M0 0C10-12 26 0 20 16Q14 28-2 31C14 18 14-2 0 0Z",
               (arm == 0 ? glass : rgb(0xFF8AD8)).faded(0.75f));
    draw_glint(brush, {27, -6}, 4);
  });
  brush.glow({}, 14, white);
  for (const Vec2 place : {Vec2{-16, 13}, {14, -16}, {5, 21}, {-17, -11}})
    draw_small_ball(brush, place, 6, moon_rock);
  draw_small_ball(brush, {19, 6}, 6, columns[4]);
  brush.solid(symmetric("M0 33C22 33 38 16 38-14C52 14 32 42 0 42"), rgb(0xC9B2F5));
  draw_small_ball(brush, {-37, -28}, 5, moon_rock);
  draw_small_ball(brush, {35, -30}, 4, moon_rock);
}

void paint_jewel(Painter& painter, int) {
  const Brush brush(painter, outline);
  const Brush fine = brush.with_outline(1.1f);
  const Placed placed(brush, axle);
  brush.both_sides([&] { brush.rod("M8 32C30 32 12 54 28 54C36 54 36 44 30 46", gold, 3.6f); });
  const Path lantern = symmetric("M0-25H20L38-4L12 34H0");
  brush.outlined(lantern, rgb(0x5A1748));
  draw_jewel(fine, {-19, -3}, 9, 8, ruby);
  draw_jewel(fine, {19, -3}, 9, 6, sapphire);
  draw_small_ball(brush, {0, -9}, 8, gold);
  draw_sphere(fine, {-9, 13}, 8, white);
  draw_small_ball(brush, {9, 13}, 8, columns[3]);
  draw_small_ball(brush, {0, 26}, 6.5f, columns[2]);
  brush.both_sides([&] { draw_wire(brush, "M7-25L14-4L4 34M0-4H38", gold); });
  brush.rod(lantern, gold, 3.4f);
  brush.solid(symmetric("M0-38L6-31L15-36L13-25H0"), gold);
  brush.both_sides([&] {
    draw_jewel(fine, {38, -4}, 7, 4, emerald);
    draw_jewel(fine, {21, -25}, 5.5f, 6, ruby);
    draw_jewel(fine, {25, 16}, 5, 6, sapphire);
  });
  draw_jewel(fine, {0, 39}, 9, 4, ruby);
}

constexpr NamedPainting paintings[]{
    {"brass", paint_brass}, {"silver", paint_silver}, {"copper", paint_copper}, {"glass", paint_glass},
    {"iron", paint_iron},   {"nebula", paint_nebula}, {"jewel", paint_jewel}};

}  // namespace

gfx::Art globe(std::string_view id) { return find_painting(paintings, id, 50); }

}  // namespace qm::orbita::art
