#include "games/farm/view/art/mode_pictures.hpp"

#include "games/farm/view/art/colours.hpp"
#include "games/farm/view/art/plants.hpp"

namespace qm::farm::art {
namespace {

constexpr float heavy_outline = 5;

void draw_gate(Painter& painter, int) {
  const Brush brush(painter, 4.5f);
  brush.rod("M-32 24L32-14", paper, 8);
  brush.rod("M-34-14H34M-34 24H34", paper, 9);
  brush.both_sides([&] { brush.solid("M28 40V-28L35-38L42-28V40Z", straw); });
}

Path star_outline() { return star_shape({0, 4}, 5, 44, 23); }

void draw_star(Painter& painter, int) {
  const Brush brush(painter, heavy_outline);
  brush.solid(star_outline(), gold);
  brush.shine("M-9-10L-2-25M-27-6L-17-8", 5);
}

void draw_star_socket(Painter& painter, int) {
  const Brush brush(painter, 0);
  brush.flat(star_outline(), dark_wood.faded(0.3f));
  brush.line(star_outline(), dark_wood.faded(0.75f), 5);
}

void draw_signpost(Painter& painter, int) {
  const Brush brush(painter, 4.5f);
  brush.rod("M0-38V40", wood, 9);
  brush.solid("M-30-34H26L42-20L26-6H-30Z", tomato);
  brush.solid("M30 2H-26L-42 15L-26 28H30Z", straw);
  brush.flat(star_shape({2, -19}, 5, 11, 5), paper);
  brush.line("M-18 15H18", dark_wood, 4.5f);
}

void draw_thicket(Painter& painter, int) {
  const Brush brush(painter, icon_outline);
  brush.stamp(plant_portrait("burr"), {-20, 18}, 0.72f);
  brush.stamp(plant_portrait("mushroom"), {21, 22}, 0.68f);
  brush.stamp(plant_portrait("weed"), {-1, 40}, 0.78f);
}

void draw_calendar(Painter& painter, int) {
  const Brush brush(painter, 4.5f);
  const Path leaf_of_paper = Path::rect({-37, -33, 74, 74}, 10);
  brush.solid(leaf_of_paper, white);
  {
    const Inside inside(brush, leaf_of_paper);
    brush.flat(Path::rect({-40, -36, 80, 25}), tomato);
  }
  brush.with_outline(3).rod("M-18-41V-26M18-41V-26", steel, 6);
  brush.flat(star_shape({0, 15}, 9, 22, 14), orange);
  brush.dot({0, 15}, 12, gold);
}

void draw_bonfire(Painter& painter, int) {
  const Brush brush(painter, 4.5f);
  brush.both_sides([&] { brush.rod("M-32 37L32 23", wood, 12); });
  brush.solid("M2-43C6-26 28-18 28 4C28 30-28 30-28 4C-28-8-22-14-17-22Q-14-12-9-11C-12-24-6-36 2-43Z",
              orange);
  brush.flat("M1-10C4-2 14 2 14 11C14 25-14 25-14 11C-14 2-3 0 1-10Z", light(gold));
}

// In a straw hat, since it is the player's own.
void draw_ghost(Painter& painter, int) {
  const Brush brush(painter, 4.5f);
  brush.solid("M-28 0C-28-36 28-36 28 0L31 40L16 31L1 42L-14 31L-31 40Z", rgb(0xEAF7FF));
  brush.both_sides([&] { brush.spot({11, 2}, {4.5f, 7}, ink); });
  brush.spot({0, 17}, {4, 5}, ink);
  brush.with_outline(3.5f).solid("M-38-17Q-26-23-17-24C-17-46 17-46 17-24Q26-23 38-17Q0-8-38-17Z", straw);
  brush.line("M-15-25Q0-20 15-25", tomato, 4.5f);
}

void draw_again(Painter& painter, int) {
  const Brush brush(painter, 6);
  Path arrow;
  arrow.arc({0, 4}, 35, -1.1f, 3.6f).line_to(Vec2{0, 4} + direction(3.6f) * 19);
  for (int step = 1; step <= 12; ++step) arrow.line_to(Vec2{0, 4} + direction(3.6f - 4.7f * step / 12) * 19);
  arrow.line_to({3, -2}).line_to({-16, -29}).line_to({21, -39}).close();
  brush.outlined(arrow, paper);
}

void draw_megaphone(Painter& painter, int) {
  const Brush brush(painter, heavy_outline);
  brush.rod("M-20 12L-14 34", paper, 9);
  brush.solid("M-40-10L-16-14L16-36V32L-16 14L-40 12Z", paper);
  brush.flat("M-16-14L-4-22V21L-16 14Z", tomato);
  brush.with_outline(3).rod("M30-18L39-25M32-2H42M30 14L39 21", corn, 5);
}

void draw_chat_bubble(Painter& painter, int) {
  const Brush brush(painter, heavy_outline);
  brush.solid(Path::circle({2, -2}, 39).add(Path::polygon({{-30, 14}, {-10, 33}, {-41, 41}})), rgb(0x4FCB63));
  brush.line("M-16-13H20M-16 0H20M-16 13H6", white, 7);
}

void draw_cross_tile(Painter& painter, int) {
  const Brush brush(painter, heavy_outline);
  brush.solid(Path::rect({-39, -39, 78, 78}, 16), rgb(0x3A3440));
  brush.line("M-18-19L18 19M18-19L-18 19", white, 10);
}

void draw_two_sheets(Painter& painter, int) {
  const Brush brush(painter, heavy_outline);
  brush.solid(Path::rect({-36, -40, 50, 60}, 7), straw);
  brush.solid(Path::rect({-14, -20, 50, 60}, 7), white);
  brush.line("M-2-3H24M-2 10H24M-2 23H12", denim, 5);
}

void draw_snapshot(Painter& painter, int) {
  const Brush brush(painter, heavy_outline);
  brush.solid(Path::rect({-42, -35, 84, 70}, 7), white);
  const Path view = Path::rect({-34, -27, 68, 54}, 3);
  const Inside inside(brush, view);
  brush.flat(view, water);
  brush.dot({17, -11}, 9, gold);
  brush.spot({-14, 26}, {36, 28}, palette::leaf);
  brush.spot({26, 30}, {32, 22}, fresh_green);
}

}  // namespace

const gfx::Art gate{draw_gate};
const gfx::Art star{draw_star};
const gfx::Art star_socket{draw_star_socket};
const gfx::Art signpost{draw_signpost};
const gfx::Art thicket{draw_thicket};
const gfx::Art calendar{draw_calendar};
const gfx::Art bonfire{draw_bonfire};
const gfx::Art ghost{draw_ghost};
const gfx::Art again{draw_again};
const gfx::Art megaphone{draw_megaphone};
const gfx::Art chat_bubble{draw_chat_bubble};
const gfx::Art cross_tile{draw_cross_tile};
const gfx::Art two_sheets{draw_two_sheets};
const gfx::Art snapshot{draw_snapshot};

}  // namespace qm::farm::art
