#include "games/farm/view/art/items.hpp"

#include <array>

#include "games/farm/view/art/colours.hpp"

namespace qm::farm::art {
namespace {

constexpr Colour leather = rgb(0xC97B3C);

Path regular_polygon(Vec2 centre, int sides, float radius) {
  return star_shape(centre, sides, radius, radius * std::cos(full_turn / (2 * sides)));
}

// Coins are shown small, so their outline is the heaviest of all.
void draw_coin(Painter& painter, int denomination) {
  const Brush brush(painter, 7);
  const Path rim = denomination == 0   ? Path::circle({}, 41)
                   : denomination == 1 ? regular_polygon({}, 8, 42)
                                       : puff_shape({}, {36, 36}, 12);
  brush.solid(rim, gold);
  brush.line(Path::circle({}, 28), old_gold, 4.5f);
  if (denomination == 0) {
    brush.line("M0-13V13", old_gold, 10);
  } else if (denomination == 1) {
    brush.dot({}, 26, rgb(0xE89A1E));
    brush.flat(star_shape({0, 1}, 5, 24, 11), paper);
  } else {
    brush.with_outline(3.5f).solid(regular_polygon({}, 6, 23), rgb(0xF0385A));
  }
  brush.shine("M-31-14Q-26-27-14-31", 6);
}

void draw_rare_seed(Painter& painter, int) {
  const Brush brush(painter, 5);
  brush.solid(leaf_shape({6, -24}, {36, -41}, 17, -3), fresh_green);
  brush.solid("M4-32C20-20 33-2 30 18C27 38 8 44-4 43C-22 41-33 28-30 9C-27-10-10-20 4-32Z", rgb(0x3FD0C0));
  brush.line("M3-16C12 0 14 18 4 32M-4-10C-12 4-14 18-8 30", rgb(0x1E8F96), 3.6f);
  brush.shine("M-21 14Q-21 2-15-5", 5);
  brush.with_outline(2.5f).outlined(twinkle_shape({-29, -28}, 15), paper);
}

void draw_hoe_head(Painter& painter, int metal) {
  constexpr std::array metals{rgb(0xA3A9B8), steel, gold};
  const Brush brush(painter, 2.6f);
  brush.solid("M2-4L13-4Q19-7 24-3L46 21L20 30L10 10Q9 6 2 5Z", metals[metal]);
  brush.flat("M42 16.6L46 21L20 30L17.4 24.8Z", light(metals[metal], 0.85f));
  brush.line("M12 1L23 14", shade(metals[metal], 0.3f), 2);
  brush.solid(Path::rect({-5.5f, -6, 11, 13}, 2.5f), shade(metals[metal], 0.15f));
}

void draw_hoe(Painter& painter, int metal) {
  constexpr std::array handles{pale_wood, tomato, dark_wood};
  const Brush brush(painter, 2.6f);
  brush.rod("M0-3V-100", handles[metal], 6.5f);
  if (metal > 0) brush.rod("M0-3V-20", metal == 1 ? paper : gold, 8);
  brush.stamp(hoe_head.with(metal), {0, -92});
}

void draw_boot(Painter& painter, int) {
  const Brush brush(painter, icon_outline);
  brush.rod("M-34-76Q-42-90-30-86", dark_wood, 4);
  brush.solid("M-37-80H3C2-64 2-52 10-45C22-40 42-38 43-14L42-10H-39C-43-30-35-50-37-80Z", leather);
  brush.with_outline(2).solid("M-25-78H-9L-11-52Q-17-44-23-52Z", dark_wood);
  brush.line("M19-39Q11-27 14-13M-38-34Q-22-32-20-13", shade(leather, 0.45f), 2.4f);
  brush.shine("M25-33Q33-31 36-24", 4);
  brush.solid("M-41-13H44Q47-4 40-3H-6L-10-7L-14-3H-40Z", dark_wood);
  brush.rod("M-37-80H3", pale_wood, 6);
}

void draw_boot_print(Painter& painter, int) {
  const Brush brush(painter, 0);
  const Inside sole(
      painter,
      "M2-47C26-47 28-16 20 2C16 12 20 22 19 32C18 52-18 52-18 32C-18 20-12 14-18 0C-26-20-20-47 2-47Z");
  brush.line("M-30-39Q0-47 30-39M-30-23Q0-31 30-23M-30-7Q0-15 30-7M-30 9Q0 1 30 9", white, 11.5f);
  brush.flat(Path::rect({-30, 20, 60, 30}), white);
}

void draw_stamina(Painter& painter, int) {
  const Brush brush(painter, 5);
  brush.solid("M0-22C10-46 43-40 43-12C43 10 18 26 0 41C-18 26-43 10-43-12C-43-40-10-46 0-22Z", tomato);
  brush.flat("M6-14L-13 8H-2L-6 26L14 1H3Z", paper);
  brush.shine("M-33-13Q-32-25-22-26", 5);
}

void draw_coffee_cup(Painter& painter, int) {
  const Brush brush(painter, icon_outline);
  brush.with_outline(2.6f).rod("M-16-25C-24-33-10-35-16-43M4-25C-4-33 10-35 4-43", white, 4.5f);
  brush.rod("M22-2C48-6 46 28 20 26", white, 7);
  const char* mug = "M-36-10H24V22Q24 42 4 42H-16Q-36 42-36 22Z";
  brush.solid(mug, white);
  brush.flat("M-36 10H24V24H-36Z", lake);
  brush.line("M-27 17h.1M-13 17h.1M1 17h.1M15 17h.1", white, 6);
  brush.outlined(Path::ellipse({-6, -10}, {30, 8}), white);
  brush.spot({-6, -9.5f}, {26, 5.6f}, dark_wood);
}

void draw_mound(const Brush& brush) {
  brush.solid("M-34 40C-28 18 28 18 34 40Q0 46-34 40Z", earth);
  brush.line("M-16 35h3M8 32h3M17 37h2", light(earth), 3);
}

void draw_sprout(Painter& painter, int) {
  const Brush brush(painter, 4.5f);
  brush.rod("M0 26Q-3 6 2-10", fresh_green, 7);
  brush.solid("M-1-2C-26 6-42-8-42-28C-18-32-2-22-1-2Z", palette::leaf);
  brush.solid("M2-10C0-34 18-44 42-41C44-18 28-4 2-10Z", fresh_green);
  brush.line("M6-14L28-31M-6-6L-28-20", deep_green, 3);
  draw_mound(brush);
}

void draw_sun(Painter& painter, int) {
  const Brush brush(painter, 4);
  brush.outlined(star_shape({}, 10, 45, 31), orange);
  brush.with_outline(2.6f).solid(Path::circle({}, 27), corn);
  brush.both_sides([&] {
    brush.bead_eye({10, -4}, 3.8f);
    brush.blush({17, 6}, 5);
  });
  brush.ink("M-8 8Q0 17 8 8");
}

void draw_field_flag(Painter& painter, int) {
  const Brush brush(painter, 4.5f);
  brush.solid("M-12-38C6-46 18-28 42-34L30-17L42-2C18 4 6-14-12-6Z", tomato);
  brush.rod("M-14 28V-40", pale_wood, 7);
  draw_mound(brush);
}

void draw_trophy(Painter& painter, int) {
  const Brush brush(painter, 4);
  brush.both_sides([&] { brush.rod("M24-30C50-34 44 0 18 2", gold, 6); });
  brush.solid("M-6 8H6Q6 24 16 30H-16Q-6 24-6 8Z", old_gold);
  brush.solid("M-28-41H28C30-8 18 12 0 12S-30-8-28-41Z", gold);
  brush.solid(Path::rect({-25, 30, 50, 13}, 4), wood);
  brush.flat(star_shape({0, -16}, 5, 15, 7), old_gold);
  brush.shine("M-20-32Q-20-16-15-8", 4.5f);
}

void draw_medal(Painter& painter, int rank) {
  constexpr std::array metals{rgb(0xD98A4E), steel, gold};
  constexpr std::array ribbons{palette::leaf, lake, tomato};
  constexpr Vec2 middle{0, 13};
  const Brush brush(painter, 4.5f);
  brush.both_sides([&] { brush.solid("M10-43H32L12-6H-10Z", ribbons[rank]); });
  brush.solid(rank == 0   ? Path::circle(middle, 28)
              : rank == 1 ? regular_polygon(middle, 6, 31)
                          : star_shape(middle, 12, 32, 26),
              metals[rank]);
  const Colour engraving = mix(metals[rank], rgb(0x7A3410), 0.6f);
  if (rank == 2) return brush.flat(star_shape(middle, 5, 19, 9), engraving);
  brush.line(rank == 0 ? "M0 2V24" : "M-8 2V24M8 2V24", engraving, 8);
}

void draw_spark(Painter& painter, int) { painter.fill(twinkle_shape({}, 49), white); }

void draw_dust_puff(Painter& painter, int) {
  const Brush brush(painter, 0);
  brush.flat(puff_shape({}, {38, 34}, 7), shade(white, 0.12f));
  brush.flat(puff_shape({-3, -5}, {32, 27}, 7), white);
}

void draw_wax_seal(Painter& painter, int) {
  constexpr Colour wax = rgb(0xD23B35);
  const Brush brush(painter, 3.5f, 0.3f);
  brush.solid(puff_shape({}, {38, 38}, 11, 0.4f), wax);
  brush.dot({}, 28, shade(wax, 0.3f));
  brush.dot({1, 1.5f}, 25.5f, shade(wax, 0.1f));
  brush.line("M0 17V-2", light(wax, 0.45f), 4);
  brush.flat(leaf_shape({0, 4}, {-18, -10}, 12).add(leaf_shape({0, 0}, {16, -17}, 13)), light(wax, 0.45f));
}

}  // namespace

const gfx::Art coin{draw_coin};
const gfx::Art rare_seed{draw_rare_seed};
const gfx::Art hoe{draw_hoe, {-9, -107, 59, 111}};
const gfx::Art hoe_head{draw_hoe_head, {-9, -9, 59, 43}};
const gfx::Art boot{draw_boot, {-46, -93, 96, 95}};
const gfx::Art boot_print{draw_boot_print, {-24, -48, 50, 96}};
const gfx::Art stamina{draw_stamina};
const gfx::Art coffee_cup{draw_coffee_cup};
const gfx::Art sprout{draw_sprout};
const gfx::Art sun{draw_sun};
const gfx::Art field_flag{draw_field_flag};
const gfx::Art trophy{draw_trophy};
const gfx::Art medal{draw_medal};
const gfx::Art spark{draw_spark};
const gfx::Art dust_puff{draw_dust_puff};
const gfx::Art wax_seal{draw_wax_seal};

}  // namespace qm::farm::art
