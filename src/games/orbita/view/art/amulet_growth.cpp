#include <array>

#include "games/orbita/view/art/amulet_kit.hpp"

namespace qm::orbita::art::amulet_kit {
namespace {

void draw_corn_stalk(const Brush& brush) {
  brush.rod("M-4 46Q-8 0-18-30", leaf, 6);
  fine(brush).rod("M-18-30L-30-40M-18-30L-21-46M-18-30L-10-43", straw, 2.6f);
  brush.solid("M-11-2C-14-24-38-26-46-6Q-28-14-11-2Z", lime);
  brush.solid("M-5 38C-8 10-36 6-44 30Q-26 20-5 38Z", lime);
  const Placed leaning(brush, {13, 2}, 1, 0.42f);
  patterned(brush, "M0-46C18-46 20-4 13 20H-13C-20-4-18-46 0-46Z", corn,
            "M-4-46Q-9-10-5 24M4-46Q9-10 5 24M-20-35H20M-20-26H20M-20-17H20M-20-8H20M-20 1H20M-20 10H20",
            clay, 1.7f);
  brush.solid("M0 38C26 34 20 8 28-8Q6-2-2 20Z", leaf);
  brush.solid("M2 40C-22 36-18 10-22-8Q-2 2 8 28Z", lime);
}

void draw_house_of_cards(const Brush& brush) {
  const auto lean_to = [&](Vec2 foot, const Colour& back) {
    const Placed placed(brush, foot);
    brush.with_outline(2.4f).solid("M4-40L21 0H2L-6-30Z", back);
    brush.with_outline(2.4f).solid("M-13-40H6L-3 0H-24Z", ivory);
  };
  lean_to({-21, 44}, lake);
  lean_to({24, 44}, lake);
  brush.with_outline(2.4f).solid("M-36-3H38L34 3H-40Z", tomato);
  lean_to({2, -5}, lake);
  brush.flat("M-8-17C-20-28-10-35-7-29C-1-35 5-27-8-17ZM17 14L21 24L14 34L10 24Z", tomato);
  brush.flat("M-28 14C-20 24-23 30-29 27L-28 33H-34L-31 27C-38 30-39 22-28 14Z", ink);
}

void draw_yarn(const Brush& brush) {
  brush.with_outline(2.4f).rod("M-4-10L26-42M8-4L42-24", pale_wood, 4);
  fine(brush).ball({27, -42}, 4.5f, corn);
  fine(brush).ball({42, -24}, 4.5f, corn);
  fine(brush).rod("M0 38C20 50 44 42 38 30S24 44 46 45", violet, 3.4f);
  const Path ball = Path::circle({-9, 6}, 35);
  brush.solid(ball, violet);
  line_within(brush, ball,
              "M-40-14Q-6-6 10 38M-34-22Q2-12 18 32M-24-28Q10-16 24 22M-44-4Q-16 0 0 42"
              "M-44 14L-30 0M-40 25L-21 7M-32 34L-13 16M-22 40L-7 25M-8-20L0-30M3-12L12-24M12-2L22-14",
              shade(violet, 0.5f), 2.2f);
}

void draw_star_atlas(const Brush& brush) {
  const Placed tilted(brush, {}, 1, 0.12f);
  brush.solid("M-32 26H32V42H-26Q-36 40-32 26Z", ivory);
  brush.line("M-22 37H30", pale_wood, 1.6f);
  fine(brush).outlined("M10 32H20V50L15 45L10 50Z", tomato);
  brush.solid("M-35 34V-36Q-35-44-27-44H35V30H-27Q-33 30-35 34Z", colours::rarities[0]);
  brush.flat("M-35 34V-36Q-35-44-27-44H-24V30Q-33 30-35 34Z", tomato);
  brush.line("M-34-30h8M-34 17h8", gold, 3.5f);
  brush.flat("M35-44V-30L21-44ZM35 30V16L21 30Z", gold);
  brush.line("M-14-28L0-34L14-27", glass, 1.6f);
  for (const Vec2 star : {Vec2{-14, -28}, {0, -34}, {14, -27}, {-12, 20}}) {
    brush.flat(star_shape(star, 5, 6, 2.8f), starlight);
  }
  fine(brush).ball({5, 0}, 14, corn);
  brush.with_outline(1.5f).rod("M-10 0C-34 18 12 14 26-4Q30-11 18-9", ivory, 3);
}

void draw_candle(const Brush& brush) {
  brush.glow({0, -30}, 22, starlight);
  patterned(brush, "M-31 22L-24 47H24L31 22Z", teal, "M-18 24L-14 48M-6 24L-5 48M6 24L5 48M18 24L14 48",
            shade(teal), 2.4f);
  brush.solid("M-32 26C-42 14-26 4 0 4S42 14 32 26Q26 32 19 26Q10 36 2 27Q-8 35-16 26Q-25 33-32 26Z", pink);
  specks(brush, "M-24 17 14 21 25 15-10 22", white, 2.2f);
  patterned(brush, "M-7-18H7V13Q0 17-7 13Z", ivory, "M-9-4L9-13M-9 8L9-1M-9 20L9 11", tomato, 5);
  draw_flame(brush, {0, -22}, 27);
  brush.ink("M0-19V-25");
}

void draw_trophy(const Brush& brush) {
  brush.both_sides([&] { brush.rod("M24-31C50-38 44-2 16 0", iron, 5); });
  brush.solid("M-5 8V20L-16 30H16L5 20V8Z", steel);
  brush.solid("M-27-40H27C28-6 18 12 0 12S-28-6-27-40Z", steel);
  brush.rod("M-28-41H28", steel, 5);
  brush.solid(Path::rect({-24, 30, 48, 15}, 3), wood);
  brush.line("M-10 37H10", pale_brass, 5);
  brush.shine("M-19-30Q-19-14-14-6", 3.5f);
  draw_star(brush, {1, -16}, 13, tomato);
  brush.line("M17-8q-4 2-4 6", iron, 2);
}

void draw_piglet(const Brush& brush) {
  brush.both_sides([&] {
    brush.solid("M10-34Q28-50 43-40Q44-24 32-14Z", pink);
    brush.flat("M24-32Q31-41 37-37Q37-29 32-24Z", rose);
  });
  brush.solid(Path::ellipse({0, -2}, {38, 34}), pink);
  brush.spot({0, 20}, {14, 12}, wine);
  brush.flat("M-6 10H6V18H-6Z", white);
  fine(brush).solid(Path::ellipse({0, 1}, {14, 10}), light(rose, 0.2f));
  brush.line("M-5-1V3M5-1V3", wine, 4);
  brush.bead_eye({-17, -13}, 4.6f);
  brush.bead_eye({17, -13}, 4.6f);
  patterned(brush, "M-26 25H-11Q-10 31-4 30Q0 34 4 30Q10 31 11 25H26Q34 34 26 44H-26Q-34 34-26 25Z", corn,
            "M-32 31H32M-32 38H32M-20 22v22m10 0v-22m10 0v22m10 0v-22m10 0v22", clay, 1.6f);
  brush.both_sides([&] {
    brush.blush({26, 2}, 6);
    brush.solid("M29 28C44 20 50 44 34 44L28 40L33 36L27 33Z", pink);
  });
}

void draw_sloth(const Brush& brush) {
  constexpr Colour fur = rgb(0xB9936B);
  brush.rod("M-45-30Q0-38 45-34", dark_wood, 7);
  fine(brush).solid(leaf_shape({38, -36}, {20, -49}, 11), lime);
  brush.solid("M-14-36Q-8-44-1-36L4 2Q14 6 20 0L22-34Q29-42 36-34C48 10 36 40 8 40C-14 40-18 10-14-36Z", fur);
  brush.line("M-11-38v8m4-9v9m4-8v8M25-36v8m4-9v9m4-8v8", ivory, 2.2f);
  brush.line("M22 24l4-6M30 14l2-6M14 31l4-4", dark_brass, 2);
  const Placed lolling(brush, {-19, 17}, 1, -0.3f);
  brush.solid(Path::ellipse({}, {27, 24}), fur);
  brush.spot({0, 2}, {22, 17}, cream);
  brush.both_sides([&] {
    brush.line("M9-1L18 4", dark_wood, 9);
    brush.line("M7-1q3 4 7 1", ivory, 2);
  });
  brush.spot({0, 5}, {4.5f, 3.2f}, ink);
  brush.line("M-7 11Q0 17 7 11", ink, 2.2f);
}

void draw_moon(const Brush& brush) {
  brush.with_outline(1.2f).rod("M-22-38V-14", ivory, 1.6f);
  brush.solid("M-24-39C10-58 46-32 44 4C42 42-8 60-40 26C-20 34 0 28 6 14L-3 8L9-3C10-20-4-36-24-39Z",
              starlight);
  draw_star(brush, {-22, -6}, 13, glass);
  brush.ink("M16-8Q21-2 27-7M7 21Q16 25 21 17");
  brush.blush({29, 7}, 6);
  specks(brush, "M20-30 22 32 0 37", gold, 3.4f);
  specks(brush, "M32-20 33 22", gold, 2.2f);
}

// A boy in a straw hat is halfway to the prize.
void draw_greasy_pole(const Brush& brush) {
  brush.solid("M-34 47Q-10 34 20 47Z", lime);
  fine(brush).solid("M-8-44Q6-50 16-44Q26-39 36-44L29-35L37-27Q26-22 16-28Q6-32-8-27Z", rose);
  patterned(brush, "M-15-38H-5L-3 42H-17Z", cream,
            "M-20-22L0-30M-20-8L0-16M-20 6L0-2M-20 20L0 12M-20 42L0 34", leaf, 5.5f);
  draw_coin(brush, {-11, -41}, 11);
  fine(brush).solid("M-27-20Q-18-6-27-5Q-36-6-27-20Z", corn);
  const Placed climbing(brush, {0, -6});
  brush.with_outline(2.6f).rod("M12 33L-13 27L-16 37", lake, 10);
  patterned(brush.with_outline(2.6f), "M20 8Q26 20 20 30L4 28V20L-18 14V5L8 9Z", tomato,
            "M-8 0V20M10 6V30M18 6V30M4 21H26", ivory.faded(0.6f), 2.2f);
  fine(brush).ball({-20, 9}, 5, caramel);
  brush.with_outline(2.6f).solid(Path::circle({12, 1}, 11.5f), caramel);
  fine(brush).solid("M0-10L8-10Q20-22 26-3L34 3Q12 0 0-10Z", straw);
  brush.bead_eye({7, 0}, 2.2f);
  brush.line("M6 7Q11 10 14 6", ink, 1.8f);
}

void draw_owl(const Brush& brush) {
  brush.rod("M-40 42H40", dark_wood, 6);
  brush.solid(
      "M-33-45Q-22-36-14-36Q0-40 14-36Q22-36 33-45Q36-30 33-18C44 14 30 39 0 39S-44 14-33-18Q-36-30-33-45Z",
      wood);
  brush.spot({0, 19}, {19, 18}, cream);
  brush.line("M-11 14q3 5 7 0M4 14q3 5 7 0M-4 24q4 5 8 0", wood, 2.2f);
  brush.both_sides([&] {
    fine(brush).solid("M34 0C18 4 20 24 27 32Q42 18 34 0Z", dark_wood);
    fine(brush).rod("M8 38v6M14 38v6", corn, 3);
    fine(brush).outlined(Path::circle({15.5f, -14}, 15), gold);
    brush.dot({15.5f, -14}, 11.5f, ivory);
  });
  brush.bead_eye({-14, -14}, 6.5f);
  brush.bead_eye({14, -14}, 6.5f);
  fine(brush).solid("M-5-3Q0-8 5-3L0 8Z", orange);
}

constexpr auto drawings = std::to_array<Drawing>({
    {"corn_stalk", draw_corn_stalk, {-2, 1}, 0.96f},
    {"house_of_cards", draw_house_of_cards, {0, -1}, 1.04f},
    {"yarn", draw_yarn, {1, 0}, 1.01f},
    {"star_atlas", draw_star_atlas, {1, 2}, 0.94f},
    {"candle", draw_candle, {0, -1}, 0.96f},
    {"trophy", draw_trophy, {0, 1}, 1.04f},
    {"piglet", draw_piglet, {0, 0}, 1.04f},
    {"sloth", draw_sloth, {0, -4}, 0.95f},
    {"moon", draw_moon, {2, -1}, 1.02f},
    {"greasy_pole", draw_greasy_pole, {1, -2}, 0.94f},
    {"owl", draw_owl, {0, 0}, 1.02f},
});

}  // namespace

std::span<const Drawing> growth_drawings() { return drawings; }

}  // namespace qm::orbita::art::amulet_kit
