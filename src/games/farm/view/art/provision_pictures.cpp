#include <array>

#include "games/farm/view/art/creatures.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/upgrade_pictures.hpp"

namespace qm::farm::art {
namespace {

void draw_fertile_soil(const Brush& brush) {
  brush.rod("M4 20V-8C4-34 -22-34-22-12", pink, 14);
  brush.line("M-2-2H10M-2-11H9", shade(pink), 2);
  brush.bead_eye({-24, -17}, 2.8f);
  brush.line("M-24-9Q-20-7-18-11", ink, 1.8f);
  brush.with_outline(3).solid(leaf_shape({26, 14}, {42, -14}, 14), fresh_green);
  brush.with_outline(3).solid(leaf_shape({26, 14}, {20, -22}, 12), palette::leaf);
  brush.solid("M-43 34C-44 20-32 14-24 14C-16 2 14 0 24 12C36 12 44 22 43 34Q0 46-43 34Z", dark_wood);
  brush.line("M-24 27h3M-4 18h3M6 31h3M24 25h3", pale_wood, 3.6f);
}

void draw_golden_luck(const Brush& brush) {
  brush.rod("M0 0Q4 30 20 41", old_gold, 5);
  for (int lobe = 0; lobe < 4; ++lobe) {
    const Placed turned(brush, {0, -4}, 1, full_turn * (lobe / 4.f + 0.11f));
    brush.solid("M0-2C-10-12-21-20-19-31C-16-42-3-40 0-32C3-40 16-42 19-31C21-20 10-12 0-2Z", gold);
    brush.line("M0-8V-23", old_gold, 2.6f);
  }
  draw_twinkle(brush, {-32, 35}, 11, white);
}

void draw_deep_pocket(const Brush& brush) {
  brush.stamp(coin, {-13, -22}, 0.44f);
  brush.stamp(coin.with(1), {14, -27}, 0.44f);
  brush.solid("M-35-16H35L31 26L0 44L-31 26Z", denim);
  brush.line(
      "M-28-6h7m7 0h7m7 0h7m7 0h7m5 0h2M-27 3l1 7m0 6l1 6l5 3m6 4l6 3M27 3l-1 7m0 6l-1 6l-5 3m-6 4l-6 3",
      corn, 2.6f);
  brush.with_outline(2).ball({0, 12}, 5.5f, terracotta);
}

void draw_crows(const Brush& brush) {
  brush.stamp(coin, {32, 25}, 0.34f);
  brush.stamp(crow(0), {-3, 6}, 1.5f);
}

void draw_lunchbox(const Brush& brush) {
  brush.rod("M-14-10V-22H14V-10", iron, 5);
  brush.solid("M-39 0H39V22Q39 36 24 36H-24Q-39 36-39 22Z", steel);
  brush.solid("M-42 3Q-44-12-28-12H28Q44-12 42 3Z", light(iron, 0.3f));
  const char* napkin = "M-26-12H26L24 6L0 28L-24 6Z";
  brush.with_outline(2.6f).outlined(napkin, white);
  const Inside inside(brush, napkin);
  brush.line("M-16-14V30M0-14V30M16-14V30M-30-5H30M-30 11H30", tomato.faded(0.6f), 8);
}

void draw_hearty_lunchbox(const Brush& brush) {
  brush.with_outline(3).rod("M18-14L33-33", white, 6);
  brush.with_outline(3).outlined(Path::circle({31, -39}, 5).add(Path::circle({39, -32}, 5)), white);
  brush.solid(puff_shape({-19, -2}, {18, 16}, 8), white);
  brush.solid("M2 6C-6-14 10-28 24-22C38-14 34 2 28 8Z", rgb(0xC9682C));
  brush.with_outline(2.4f).ball({-4, 0}, 9, corn);
  brush.line("M-26-26c-6-6 4-9-1-16M-9-24c-6-6 4-9-1-16", iron, 3.6f);
  brush.solid("M-43 6H43C42 30 28 41 14 41H-14C-28 41-42 30-43 6Z", tomato);
  brush.line("M-30 19l10 8l10-8l10 8l10-8l10 8l10-8", paper, 3.6f);
}

void draw_coffee(const Brush& brush) { brush.stamp(coffee_cup, {}); }

void draw_fertilizer(const Brush& brush) {
  brush.solid(puff_shape({0, -28}, {22, 11}, 8), dark_wood);
  brush.solid("M-28-20H28C34 0 38 22 34 34L39 43L26 41Q0 45-26 41L-39 43L-34 34C-38 22-34 0-28-20Z",
              pale_wood);
  brush.rod("M-28-21Q0-15 28-21", straw, 9);
  brush.dot({0, 15}, 21, paper);
  brush.line("M0 30V14", deep_green, 4);
  brush.flat(leaf_shape({0, 19}, {-17, 5}, 13).add(leaf_shape({0, 16}, {15, 0}, 13)), deep_green);
}

void draw_hens(const Brush& brush) { brush.stamp(hen_walking(1, 0), {0, 42}, 1.64f); }

// Grandpa's hound, who smells trouble coming.
void draw_nose(const Brush& brush) {
  constexpr Colour caramel = rgb(0xE5A458);
  brush.solid("M-26-12C-26-42 26-42 26-12C26 4 30 10 28 22C24 42-24 42-28 22C-30 10-26 4-26-12Z", caramel);
  brush.both_sides([&] {
    brush.solid("M18-32C38-36 48-4 43 12C36 22 24 8 24-10Z", dark_wood);
    brush.bead_eye({12, -12}, 4.4f);
  });
  brush.spot({0, 18}, {21, 16}, paper);
  brush.with_outline(2.4f).outlined("M-6 27H6V36C6 45-6 45-6 36Z", pink);
  brush.ink("M-14 23Q-6 31 0 22Q6 31 14 23M0 22V14");
  brush.flat("M-14 4C-12-4 12-4 14 4C14 12 4 18 0 18S-14 12-14 4Z", ink);
  brush.shine("M-7 3H-1", 3.4f);
}

constexpr auto pictures = std::to_array<UpgradePicture>({
    {"fertile_soil", draw_fertile_soil},
    {"golden_luck", draw_golden_luck},
    {"deep_pocket", draw_deep_pocket},
    {"crows", draw_crows},
    {"lunchbox", draw_lunchbox},
    {"hearty_lunchbox", draw_hearty_lunchbox},
    {"coffee", draw_coffee},
    {"fertilizer", draw_fertilizer},
    {"hens", draw_hens},
    {"nose", draw_nose},
});

}  // namespace

std::span<const UpgradePicture> provision_pictures() { return pictures; }

}  // namespace qm::farm::art
