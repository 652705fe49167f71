#include "games/mines/view/art/bomb_parts.hpp"

namespace qm::mines::bomb_parts {
namespace {

using namespace gfx;
using namespace palette;

// Heavy, because a cell may be only 20 pixels across.
constexpr float outline = 4.2f;
constexpr float fine_outline = 2.6f;

constexpr const char* egg_shape =
    "M0-43C19-43 34-12 34 10C34 32 19 44 0 44C-19 44-34 32-34 10C-34-12-19-43 0-43Z";

void draw_gas(Painter& painter, int) {
  const Brush brush(painter, outline);
  const Colour dark_blue = shade(gas_blue, 0.35f);
  brush.solid("M-24 32H24L26 44H-26Z", dark_blue);
  brush.line("M-13 42h4M9 42h4", ink, 3);
  brush.with_outline(fine_outline).solid("M-4-20V-29H-7V-34H7V-29H4V-20Z", corn);
  brush.with_outline(3.2f).rod("M-18-19L-20-40M18-19L20-40", dark_blue, 5);
  brush.with_outline(3.2f).rod("M-22-42H22", gas_blue, 7);
  const char* body = "M0-22C24-22 37-15 37 0V17C37 31 24 36 0 36C-24 36-37 31-37 17V0C-37-15-24-22 0-22Z";
  brush.solid(body, gas_blue);
  {
    const Inside on_body(painter, body);
    brush.line("M-38 8Q0 16 38 8", dark_blue, 3.4f);
    brush.line("M-38 5Q0 13 38 5", light(gas_blue), 2);
  }
  brush.shine("M-29-2Q-28-11-18-14", 4.5f);
  brush.with_outline(2).outlined(Path::circle({0, 9}, 15), paper);
  brush.flat("M1-3C3 3 9 6 9 12C9 23-9 23-9 12C-9 9-7 6-5 4L-3 8Q-2 2 1-3Z", flame_red);
  brush.flat("M0 10C7 16 3 20 0 20C-3 20-7 16 0 10Z", flame_yellow);
}

void draw_cup(Painter& painter, int) {
  const Brush brush(painter, outline);
  const Brush fine = brush.with_outline(fine_outline);
  fine.rod("M2-24C2-40 14-42 27-36", wood, 4.5f);
  fine.outlined(star_shape({32, -35}, 7, 12, 6), flame_orange);
  brush.dot({32, -35}, 4.6f, flame_yellow);
  brush.with_outline(3.2f).solid(puff_shape({-4, -19}, {24, 9}, 8, 0.3f), foam);
  const char* cup = "M-32-14H28L20 40Q-2 48-24 40Z";
  brush.solid(cup, cup_red);
  brush.line("M-30-4Q-2 0 26-4M-24 34Q-2 41 20 34", shade(cup_red, 0.35f), 2.2f);
  brush.with_outline(3.2f).rod("M-33-15Q-2-11 29-15", white, 6);
  brush.line("M-2 9C-10 2-18 8-18 17C-18 26-10 32-2 25M10 6L9.4 19M9 28v.1", white, 6.5f);
}

void draw_grenade(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid(Path::rect({-12, -36, 22, 20}, 3), shade(steel, 0.3f));
  const char* body = "M-1-22C17-22 29-6 29 12C29 32 15 44-1 44C-17 44-31 32-31 12C-31-6-19-22-1-22Z";
  brush.solid(body, army_green);
  {
    const Inside on_body(painter, body);
    const char* grooves =
        "M-32-7Q-1 2 30-7M-32 10Q-1 19 30 10M-32 26Q-1 35 30 26M-6-23Q-19 12-6 45M4-23Q17 12 4 45";
    brush.line(Path::svg(grooves).moved({2, 2.4f}), light(army_green, 0.3f), 3.4f);
    brush.line(grooves, shade(army_green, 0.75f), 3.6f);
    brush.line("M-20-21Q-1-14 18-21", corn, 5);
  }
  brush.shine("M-25 5L-24 1M-19-9L-16-12", 4);
  brush.with_outline(3.2f).solid("M-13-44H10C28-40 42-16 41 14L34 15C33-10 22-30 8-34H-13Z", steel);
  brush.with_outline(fine_outline).rod(Path::circle({-26, -30}, 11), corn, 4);
  brush.with_outline(2).ball({-11, -31}, 3, steel);
}

void draw_shock(Painter& painter, int) {
  const Brush brush(painter, outline);
  const Brush fine = brush.with_outline(fine_outline);
  const Path bolt = Path::svg("M-16-43L-42-28L-32-22L-44-2L-15-21L-25-28Z");
  fine.outlined(bolt, electric_cyan);
  fine.outlined(bolt.scaled({-1, -1}), electric_cyan);
  const Placed leaning(painter, {}, 1, 0.5f);
  brush.solid("M-12-42H12L11 26L0 49L-11 26Z", shade(wood, 0.12f));
  brush.flat("M-11 26L-5 29L0 25L5 29L11 26L0 49Z", light(wood, 0.3f));
  brush.line("M-4-35V-26M5-33V-28", dark_wood, 2);
  fine.outlined(Path::ellipse({0, -42}, {12, 4}), light(wood, 0.6f));
  const Brush wire = brush.with_outline(2);
  wire.rod("M14-20Q26-22 22-33", copper, 3.5f);
  wire.rod("M-14 19Q-26 22-21 32", copper, 3.5f);
  for (int turn = 0; turn < 5; ++turn) {
    const Placed wound(painter, {0, 17 - turn * 8.4f});
    wire.rod("M-15 2Q2 4 15-3", copper, 5.4f);
    brush.line("M-11 1.5L-3 1.4", light(copper, 0.8f), 2);
  }
}

void draw_whole_egg(const Brush& brush) {
  brush.solid(egg_shape, eggshell);
  for (const Vec2 at : {Vec2{-19, 25}, {16, 21}, {8, -30}}) {
    brush.spot(at, {5, 4}, shade(stink, 0.1f));
    brush.dot(at + Vec2{5, 8}, 2, shade(stink, 0.1f));
  }
}

void draw_fly(const Brush& brush, Vec2 at) {
  const Placed hovering(brush, at, 1, 0.4f);
  brush.both_sides([&] { brush.outlined(leaf_shape({}, {9, -8}, 7), light(electric_cyan, 0.6f)); });
  brush.spot({0, 2}, {5.5f, 4.5f}, ink);
}

// Whatever is inside looks out through the crack.
void draw_egg(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.line("M-41-10C-49-17-37-22-42-29S-38-38-40-42M-29-33C-33-37-26-41-29-46M42-8C48-14 38-19 42-25",
             shade(stink, 0.4f), 3.4f);
  draw_fly(brush.with_outline(1.6f), {35, -37});
  draw_whole_egg(brush);
  const Inside on_shell(painter, egg_shape);
  brush.flat("M-36-3L-23-13L-13-10L-1-15L10-10L22-15L36-3L24 10L14 15L2 9L-11 15L-22 8Z", ink);
  brush.line("M-1-14L-7-22L-2-28M2 8L-2 20L4 25L1 32", ink, 2.4f);
  brush.both_sides([&] { brush.flat("M4 0L21-7C24 10 6 12 4 0Z", flame_yellow); });
  for (const float x : {-9.f, 16.f}) brush.spot({x, 0}, {3, 4.4f}, ink);
}

void draw_shell_half(Painter& painter, int half) {
  const Brush brush(painter, outline);
  const char* top = "M0-43C15-43 28-23 32-4L21 5L11-6L0 6L-11-6L-21 5L-32-4C-28-23-15-43 0-43Z";
  const char* bottom = "M32-4C40 28 21 44 0 44C-21 44-40 28-32-4L-21 5L-11-6L0 6L11-6L21 5Z";
  const Placed centred(painter, {0, half == 0 ? 19.f : -19.f});
  const char* shell = half == 0 ? top : bottom;
  brush.outlined(shell, eggshell);
  const Inside broken(painter, shell);
  draw_whole_egg(brush.with_outline(3));
}

}  // namespace

constexpr Art gas_picture{draw_gas};
constexpr Art cup_picture{draw_cup};
constexpr Art grenade_picture{draw_grenade};
constexpr Art shock_picture{draw_shock};
constexpr Art egg_picture{draw_egg};
constexpr Art shell_half{draw_shell_half, {-41, -31, 82, 62}};

}  // namespace qm::mines::bomb_parts
