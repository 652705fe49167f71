#include <array>

#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/upgrade_pictures.hpp"

namespace qm::farm::art {
namespace {

void draw_sharp_hoe(const Brush& brush) {
  brush.rod("M-39 40L-5-40", pale_wood, 8.5f);
  brush.stamp(hoe_head, {-9, -31}, 1.35f, 0.22f);
  draw_twinkle(brush, {30, 28}, 17);
}

void draw_steel_hoe(const Brush& brush) {
  brush.solid("M-44 8H40V19Q22 21 18 30L30 43H-22L-10 30Q-14 23-22 21Q-38 19-44 8Z", shade(iron));
  brush.rod("M-41-18L-2-39", tomato, 8);
  brush.stamp(hoe_head.with(1), {-8, -36}, 1.15f, 0.3f);
  brush.line("M38-12l7-8M-13-3l-10-4M30-26l3-8", orange, 4);
}

void draw_gold_hoe(const Brush& brush) {
  const Placed mirrored(brush, {}, Vec2{-1, 1});
  brush.flat(star_shape({}, 12, 49, 33), orange.faded(0.5f));
  brush.rod("M-30 40L-10-38", dark_wood, 8.5f);
  brush.rod("M-30 40L-26 24", gold, 10);
  brush.stamp(hoe_head.with(2), {-12, -29}, 1.3f, 0.1f);
  brush.with_outline(2.2f).ball({18, -11}, 6.5f, tomato);
  draw_twinkle(brush, {14, 30}, 13, white);
}

void draw_sure_strike(const Brush& brush) {
  constexpr Vec2 bull{-5, 5};
  brush.solid(Path::circle(bull, 37), tomato);
  brush.dot(bull, 27, white);
  brush.dot(bull, 18, tomato);
  brush.dot(bull, 9, corn);
  brush.with_outline(3).outlined("M20-20L21-35L32-45L33-33L45-32L35-21Z", lake);
  brush.with_outline(2.6f).rod("M-4 4L31-31", pale_wood, 4.5f);
}

void draw_callus(const Brush& brush) {
  brush.solid(
      "M-22 42V26C-36 16-38 2-35-8V-24C-35-36-19-36-18-26C-18-42 0-42 0-28C0-42 18-40 18-25"
      "C20-35 35-33 35-20V6Q34 20 22 26V42Z",
      skin);
  brush.ink("M-18-26V-10M0-28V-8M18-25V-6M-35-7Q-20-12-6-6C2 0-4 8-16 6");
  brush.with_outline(2.2f).rod("M10 14L25 3", paper, 9);
  brush.dot({17.5f, 8.5f}, 3, pink);
  brush.solid(Path::rect({-26, 30, 52, 14}, 4), tomato);
}

// The triangle keeps time at every June dance.
void draw_rhythm(const Brush& brush) {
  brush.line("M-6-30C-16-48 4-48-6-30", tomato, 4);
  brush.rod("M-34 22L-6-28L30 36H-38", steel, 7);
  brush.with_outline(2.6f).rod("M-8 16L40 2", gold, 5);
  brush.line("M30-18V-42Q34-33 42-32", tomato, 5);
  brush.spot({24, -17}, {8.5f, 6.5f}, tomato);
  brush.line("M-34-8V-30", lake, 4.5f);
  brush.spot({-39, -7}, {7, 5.5f}, lake);
}

void draw_watch(const Brush& brush) {
  constexpr Vec2 pivot{0, 10};
  brush.with_outline(2.6f).rod(Path::circle({0, -36}, 8), gold, 4);
  brush.solid(Path::rect({-7, -31, 14, 10}, 2), old_gold);
  brush.solid(Path::circle(pivot, 35), gold);
  brush.with_outline(2).outlined(Path::circle(pivot, 25), white);
  for (int hour = 0; hour < 12; ++hour) {
    brush.dot(pivot + direction(full_turn * hour / 12) * 20, hour % 3 == 0 ? 2.4f : 1.3f, ink);
  }
  brush.line("M0-6V10L11 16", ink, 4);
  brush.dot(pivot, 4, tomato);
}

void draw_width(const Brush& brush) {
  brush.solid(Path::circle({}, 30), fresh_green);
  brush.line(Path::circle({}, 12), white, 4);
  for (int arrow = 0; arrow < 4; ++arrow) {
    const Placed turned(brush, {}, 1, full_turn * (arrow / 4.f + 0.125f));
    brush.with_outline(3).outlined("M19-5H33V-14L50 0L33 14V5H19Z", corn);
  }
}

void draw_rake(const Brush& brush) {
  const Placed leaning(brush, {2, 2}, 1, 0.5f);
  brush.rod("M0-42V8", pale_wood, 8);
  brush.with_outline(3).rod("M-32 12V28M-16 12V32M0 12V33M16 12V32M32 12V28M-32 12H32M0-4L-14 12M0-4L14 12",
                            tomato, 6.5f);
}

void draw_stomp(const Brush& brush) {
  brush.solid(star_shape({}, 10, 45, 33), orange);
  const Placed turned(brush, {}, 0.8f, 0.3f);
  brush.outlined("M2-38C22-38 23-12 16 8H-15C-22-14-16-38 2-38ZM-14 18H15C18 44-17 44-14 18Z", dark_wood);
  brush.line("M-8-24H11M-9-13H12M-8-2H9M-6 27H7", pale_wood, 4.5f);
}

void draw_boots(const Brush& brush) {
  const Placed standing(brush, {-1, 43}, 0.96f);
  brush.stamp(boot, {});
  brush.solid("M20-41C34-38 43-32 44-14H14Q10-30 20-41Z", steel);
  brush.line("M21-20h.1M21-28h.1M24-35h.1", iron, 4);
  draw_twinkle(brush, {34, -56}, 13);
}

void draw_magnet(const Brush& brush) {
  {
    const Placed turned(brush, {-8, -8}, 1, -0.75f);
    brush.solid("M-30 22C-42-48 42-48 30 22H13C22-24-22-24-13 22Z", tomato);
    brush.both_sides([&] {
      brush.solid("M14 12H31.5L30 26H12Z", steel);
      brush.line("M23 0h.1M17-15h.1", paper, 4);
    });
  }
  brush.stamp(coin, {32, 32}, 0.33f);
  brush.line("M13 22l-4-4M22 13l-4-4", lake, 3.6f);
}

void draw_cart(const Brush& brush) {
  brush.rod("M24 10L43 0", wood, 5);
  brush.solid(leaf_shape({10, -6}, {28, -38}, 18), corn);
  brush.solid(Path::ellipse({-22, -16}, {16, 14}), orange);
  brush.line("M-22-28Q-28-16-22-6M-22-30l2-6", shade(orange, 0.5f), 2.6f);
  brush.ball({2, -17}, 13, fresh_green);
  brush.solid("M-43-10H32L26 20H-37Z", lake);
  brush.line("M-38 4H27", paper, 4);
  brush.solid(Path::circle({-6, 25}, 19), pale_wood);
  brush.dot({-6, 25}, 13, dark_wood);
  brush.line("M-19 25H7M-12 14L0 36M0 14L-12 36", pale_wood, 3.6f);
}

void draw_basket(const Brush& brush) {
  brush.rod("M-31 2C-34-54 34-54 31 2", wood, 6);
  for (const Vec2 at : {Vec2{-16, -4}, {16, -3}, {0, -12}}) brush.stamp(coin, at, 0.36f);
  const char* wicker = "M-38 4H38C36 30 28 42 18 42H-18C-28 42-36 30-38 4Z";
  brush.solid(wicker, pale_wood);
  {
    const Inside inside(brush, wicker);
    brush.line("M-40 19H40M-40 31H40M-22 4l4 40M-7 4l1 40M7 4l-1 40M22 4l-4 40", wood, 2.6f);
  }
  brush.rod("M-38 5H38", straw, 8);
}

constexpr auto pictures = std::to_array<UpgradePicture>({
    {"sharp_hoe", draw_sharp_hoe},
    {"steel_hoe", draw_steel_hoe},
    {"gold_hoe", draw_gold_hoe},
    {"sure_strike", draw_sure_strike},
    {"callus", draw_callus},
    {"rhythm", draw_rhythm},
    {"watch", draw_watch},
    {"width", draw_width},
    {"rake", draw_rake},
    {"stomp", draw_stomp},
    {"boots", draw_boots},
    {"magnet", draw_magnet},
    {"cart", draw_cart},
    {"basket", draw_basket},
});

}  // namespace

std::span<const UpgradePicture> tool_pictures() { return pictures; }

}  // namespace qm::farm::art
