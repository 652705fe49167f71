#include <array>

#include "games/orbita/view/art/amulet_kit.hpp"

namespace qm::orbita::art::amulet_kit {
namespace {

void draw_boomerang(const Brush& brush) {
  fine(brush).rod("M-8 36Q18 36 30 14M0 20Q10 18 14 9", glass, 2.5f);
  const char* wing =
      "M-34-32C-18-44 20-42 40-32C50-24 42-14 32-16Q4-20-12-13Q-22 4-20 34C-20 46-34 48-38 38C-46 "
      "14-46-20-34-32Z";
  patterned(brush, wing, caramel, "M14-44L10-14M-46 14L-16 10", tomato, 8);
  line_within(brush, wing, "M25-44L21-14M-46 25L-16 21", ivory, 4);
  brush.dot({-25, -24}, 8, ivory);
  brush.dot({-25, -24}, 4.5f, teal);
  specks(brush, "M-9-28 0-29-31-8-32 1", ivory, 2.4f);
}

void draw_amber(const Brush& brush) {
  const char* drop = "M4-46C8-26 34-12 34 14C34 56-34 56-34 14C-34-12-6-24 4-46Z";
  brush.solid(drop, orange);
  brush.glow({0, 14}, 30, starlight);
  brush.line(
      "M-3 10L-12 4L-14-1M-4 15H-16M-3 19L-12 26V31M3 10L12 4L14-1M4 15H16M3 19L12 26V31M-1 2L-5-6M1 2L5-6",
      dark_wood, 2.2f);
  brush.spot({0, 19}, {7.5f, 11}, dark_wood);
  brush.dot({0, 5}, 5, dark_wood);
  brush.line("M0 12V27", caramel, 1.4f);
  brush.shine("M-25 10Q-24-4-12-15", 4.5f);
  specks(brush, "M20 24 15 33 10-13", starlight, 2);
  draw_twinkle(brush, {32, -26}, 12);
}

void draw_comet(const Brush& brush) {
  brush.solid("M-36 6Q-16-22 16-40L6-22L45-45L26-8L42-16Q22 18-4 38Z", sky);
  brush.flat("M-30 6Q-16-10 0-20L-4-9L28-29L12 3L22-1Q10 18-6 30Z", light(glass, 0.6f));
  brush.solid(Path::circle({-20, 21}, 23), starlight);
  draw_smile(brush, {-22, 19}, 8.5f);
  draw_twinkle(brush, {32, 30}, 10, white);
  draw_twinkle(brush, {-32, -30}, 8);
}

void draw_needle(const Brush& brush) {
  patterned(brush, "M-34-6H2V34H-34Z", rose, "M-34 4L2 0M-34 12L2 8M-34 20L2 16M-34 28L2 24", shade(rose), 2);
  brush.solid(Path::rect({-40, 33, 48, 10}, 4), pale_wood);
  brush.solid(Path::rect({-40, -13, 48, 10}, 4), pale_wood);
  brush.solid("M13 46L25-34C28-52 46-48 41-31Z", steel);
  brush.line("M34-38L31-24", ink, 4.5f);
  brush.with_outline(1.7f).rod("M32-30C14-26 10-48-10-44S-26-24-12-26S-8-46-38-34", rose, 3.4f);
  brush.with_outline(1.7f).rod("M42-26C52-10 32 6 42 20", rose, 3.4f);
}

void draw_bean(const Brush& brush, Vec2 at, float radians, const Colour& skin) {
  const Placed placed(brush, at, 1, radians);
  fine(brush).solid("M-9-3Q-7-8-2-5Q1-3 4-5C12-7 12 6 1 6Q-11 6-9-3Z", skin);
  brush.shine("M-6-1L-4 1", 2);
}

void draw_beans(const Brush& brush) {
  patterned(brush, "M-30-12C-34 6-42 22-36 36L-42 44L-28 42H20L34 44L28 36C34 22 28 6 24-12Z", pale_wood,
            "M-28 26h8m-4-4v8M14 6h8m-4-4v8M-28 4h6m-3-3v6", wood, 1.8f);
  brush.spot({-2, -23}, {24, 13}, ink);
  draw_bean(brush, {-10, -38}, -0.3f, wine);
  draw_bean(brush, {8, -36}, 0.6f, tomato);
  draw_bean(brush, {-23, -25}, -0.6f, tomato);
  draw_bean(brush, {18, -23}, 0.7f, wine);
  draw_bean(brush, {-2, -24}, 3, ivory);
  brush.solid("M-37-20Q-26-14-16-16Q-4-10 8-15Q20-13 31-19Q36-10 28-5Q16 0 6-3Q-6 2-16-3Q-42-2-37-20Z",
              cream);
  {
    const Placed printed(brush, {-4, 19}, 1.4f);
    draw_bean(brush, {}, -0.4f, tomato);
  }
  draw_bean(brush, {36, 28}, 1, wine);
  draw_bean(brush, {22, 42}, 0.1f, tomato);
}

void draw_rooster(const Brush& brush) {
  brush.solid("M8 6C4-36 40-44 44-20Q30-26 27-14C40-22 50-6 45 8Q38-4 31 2Q44 10 36 26Q30 14 18 20Z", teal);
  brush.line("M16 0Q16-22 28-28M22 4Q28-10 38-8", shade(teal, 0.45f), 2.2f);
  fine(brush).rod("M-8 28V44h-8M6 28V44h-7", corn, 3.5f);
  brush.solid("M-30-30Q-38-42-28-42Q-24-52-16-44Q-6-48-6-39Q2-34-10-26Z", tomato);
  brush.solid("M-30-8C-38 20-18 33 0 33C18 33 26 16 24 0Q6 6-6-8Z", clay);
  brush.solid("M-32-20C-32-38-8-38-6-20Q-4-8 2 0L-8-1L-11 8L-19 2L-26 9L-28 1L-33 3Z", corn);
  fine(brush).solid("M-10 13Q4 5 18 9C14 26-4 28-10 13Z", wine);
  fine(brush).solid("M-32-17C-42-4-28 0-28-14Z", tomato);
  fine(brush).outlined("M-31-27L-44-27L-35-21L-42-15L-30-17Z", orange);
  brush.bead_eye({-21, -23}, 3.6f);
}

void draw_hermit_crab(const Brush& brush) {
  brush.solid("M-18 8C-26-16-8-30 8-28Q14-40 26-36L42-44L40-26Q48-14 40-4C44 20 22 32 2 28Z", cream);
  brush.line("M8-28Q16-6 40-4M26-36Q30-27 40-26M-8-22Q2 10 36 14", violet, 4.5f);
  brush.with_outline(2.6f).rod("M4 26Q20 26 22 42M0 30Q8 34 8 44M-24 10L-30-10M-12 10L-12-12", coral, 4);
  brush.solid(Path::ellipse({-14, 19}, {20, 15}), coral);
  brush.solid("M-28 22C-46 12-52 32-42 42L-38 32L-30 42Q-22 34-28 22Z", tomato);
  brush.solid("M-2 30C-12 24-24 34-20 45L-12 39L-10 47Q2 42-2 30Z", tomato);
  brush.eye({-31, -13}, {7, 8}, {-0.4f, 0.3f});
  brush.eye({-12, -15}, {7, 8}, {-0.4f, 0.3f});
  brush.ink("M-21 16Q-16 22-10 16");
}

void draw_bonfire(const Brush& brush) {
  const char* blaze =
      "M-24 26C-44 4-32-14-28-24Q-23-13-17-13C-19-30-6-40 4-48C2-34 14-30 17-17Q23-20 26-30C42-10 40 12 24 "
      "26Z";
  brush.outlined(blaze, tomato);
  brush.flat(Path::svg(blaze).scaled({0.78f, 0.78f}).moved({0, 7}), orange);
  brush.flat(Path::svg(blaze).scaled({0.48f, 0.52f}).moved({0, 13}), starlight);
  brush.both_sides([&] {
    const Placed crossed(brush, {0, 31}, 1, 0.27f);
    patterned(brush, Path::rect({-38, -7, 76, 14}, 4), wood, "M-30-2h16M-4 2h20M10-3h14", dark_wood, 1.8f);
    fine(brush).outlined(Path::ellipse({36, 0}, {5.5f, 7}), cream);
    brush.dot({36, 0}, 2.2f, wood);
  });
  draw_twinkle(brush, {-38, -34}, 6);
  draw_twinkle(brush, {36, -41}, 6);
}

void draw_gramophone(const Brush& brush) {
  fine(brush).rod("M30 34H40V26H45", steel, 3);
  brush.solid("M-26 24H30V40H33V45H-29V40H-26Z", wood);
  brush.flat(twinkle_shape({2, 34}, 7), pale_brass);
  fine(brush).rod("M-22 20H18", iron, 3.5f);
  brush.solid("M-6-42Q6-18 24-12C38-6 36 14 26 22H19C26 12 26 2 14 1Q-6-2-28 6Z", gold);
  const Placed aimed(brush, {-17, -19}, 1, 0.45f);
  brush.solid(puff_shape({}, {19, 26}, 8), rose);
  for (int petal = 0; petal < 8; ++petal) {
    brush.line(Path::line({4, 0}, direction(full_turn * petal / 8) * Vec2{18, 25}), wine, 1.6f);
  }
  brush.spot({4, 0}, {7, 10}, wine);
}

constexpr auto drawings = std::to_array<Drawing>({
    {"boomerang", draw_boomerang, {1, 2}, 1.03f},
    {"amber", draw_amber, {4, 0}, 1},
    {"comet", draw_comet, {1, -1}, 1.02f},
    {"needle", draw_needle, {3, 0}, 1},
    {"beans", draw_beans, {1, 2}, 1.01f},
    {"rooster", draw_rooster, {2, -2}, 0.99f},
    {"hermit_crab", draw_hermit_crab, {-1, 2}, 1},
    {"bonfire", draw_bonfire, {-1, -1}, 0.96f},
    {"gramophone", draw_gramophone, {2, -1}, 0.99f},
});

}  // namespace

std::span<const Drawing> mark_drawings() { return drawings; }

}  // namespace qm::orbita::art::amulet_kit
