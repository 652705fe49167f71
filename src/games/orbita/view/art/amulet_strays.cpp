#include <array>

#include "games/orbita/view/art/amulet_kit.hpp"

namespace qm::orbita::art::amulet_kit {
namespace {

void draw_magnet(const Brush& brush) {
  const Placed aimed(brush, {}, 1, -0.6f);
  const char* shoe = "M-34 22V-8C-34-54 34-54 34-8V22H13V-8C13-26-13-26-13-8V22Z";
  brush.solid(shoe, tomato);
  brush.shine("M-26-8Q-26-28-10-33", 4);
  brush.both_sides([&] {
    brush.solid("M13 10H34V25H13Z", steel);
    brush.with_outline(1.6f).rod("M27 32L21 37L28 40L21 46", starlight, 2.8f);
  });
  draw_bingo_ball(brush, {0, 40}, 10, sky);
}

void draw_caramel_dog(const Brush& brush) {
  brush.solid("M-22 18L-28 44H28L22 18Z", caramel);
  patterned(brush, "M-26 22H26L4 48Z", tomato, "M-14 34h.1M14 33h.1M4 41h.1", ivory, 3.5f);
  brush.solid("M-28-14Q-44-30-36-48Q-18-44-10-28Z", caramel);
  brush.flat("M-27-22Q-35-30-33-41Q-23-37-19-28Z", pink);
  brush.solid("M0-32C22-32 32-16 31 2C30 22 14 28 0 28S-30 22-31 2C-32-16-22-32 0-32Z", caramel);
  brush.solid("M14-31C34-42 50-24 44-2C32 0 24-16 14-31Z", wood);
  brush.flat("M0-24Q4-6 10-2C26 10 14 26 0 26S-26 10-10-2Q-4-6 0-24Z", cream);
  fine(brush).solid("M-6 16V25C-6 34 8 34 8 25V16Z", rose);
  brush.ink("M-14 11Q-8 20 0 13Q8 20 14 11M0 6V13");
  brush.flat("M-8 1Q0-3 8 1Q6 9 0 9Q-6 9-8 1Z", ink);
  brush.shine("M-3 2h3", 1.8f);
  brush.bead_eye({-14, -8}, 4.8f);
  brush.bead_eye({14, -8}, 4.8f);
  brush.line("M-19-18L-12-20M19-18L12-20", dark_wood, 2.4f);
}

void draw_meteorite(const Brush& brush) {
  brush.outlined("M32-2Q24-24 4-42L6-28L-24-46L-18-32L-46-44L-32-16L-45-20L-28 8L-38 8Q-20 30 0 38Z", tomato);
  brush.flat("M26-4L13-24L12-16L-10-32L-6-20L-32-30L-20-6L-30-8L-10 26Z", corn);
  brush.solid("M-10-6L8-17L30-12L43 6L41 28L24 43L2 42L-14 28L-17 10Z", iron);
  for (const Rect crater : {Rect{-4, 0, 16, 14}, {20, 14, 14, 16}, {2, 26, 10, 8}, {21, -5, 8, 7}}) {
    brush.spot(crater.centre() + Vec2{1, 1.5f}, crater.size() / 2, steel);
    brush.spot(crater.centre(), crater.size() / 2, shade(iron, 0.5f));
  }
}

void draw_black_hole(const Brush& brush) {
  constexpr std::array arms{violet, rose, sky};
  brush.glow({}, 48, violet);
  for (int arm = 0; arm < 6; ++arm) {
    const Placed turned(brush, {}, 1, full_turn * arm / 6);
    fine(brush).outlined("M-24 2C-34-30 2-54 28-36C12-36 6-28 8-16Z", arms[arm % 3]);
    brush.shine("M-4-34Q2-39 10-40", 2);
  }
  fine(brush).outlined(Path::circle({}, 24), starlight);
  brush.dot({}, 21, colours::night);
  brush.eye({-7, -2}, {5, 6.5f}, {0.7f, 0.6f});
  brush.eye({7, -2}, {5, 6.5f}, {0.7f, 0.6f});
  brush.line(Path::circle({3, 11}, 3), rose, 2);
  draw_bingo_ball(brush, {36, 36}, 8, tomato);
}

void draw_broom(const Brush& brush) {
  fine(brush).solid(puff_shape({24, 36}, {12, 7}, 6), steel);
  fine(brush).ball({40, 22}, 4, steel);
  const Placed sweeping(brush, {}, 1, 0.68f);
  brush.rod("M0-56V0", wood, 7);
  patterned(brush,
            "M-8-6H8C22 8 22 28 27 46L16 43L11 50L3 45L-5 51L-10 44L-19 48L-20 42L-28 43C-20 28-22 8-8-6Z",
            straw, "M-10 16L-15 44M-3 16L-4 42M4 16L7 42M11 16L17 40", clay, 1.8f);
  fine(brush).rod("M-17 14Q0 18 17 14", tomato, 4);
  fine(brush).rod("M-9-3H9", tomato, 5);
}

void draw_black_sheep(const Brush& brush) {
  const Path fleece = puff_shape({6, 0}, {33, 27}, 11);
  backlight(brush, fleece, mist);
  fine(brush).rod("M-12 26V42M2 28V43M16 28V43M28 22V40", iron, 5);
  brush.solid(fleece, soot);
  brush.line("M14-14q7-4 9 3M22 4q7-2 6 6M6 14q4 6 10 2", mist, 2.4f);
  fine(brush).ball({-16, 24}, 6, gold);
  const Placed head(brush, {-18, -4}, 1, 0.15f);
  brush.both_sides([&] { fine(brush).solid(leaf_shape({10, -10}, {29, -2}, 10, -2), pink); });
  brush.solid("M-15-12C-18 8-10 22 0 22S18 8 15-12Z", light(iron, 0.1f));
  brush.solid(puff_shape({0, -17}, {14, 7}, 7), soot);
  brush.eye({-7, -1}, {5.5f, 6}, {0.6f, 0});
  brush.eye({7, -1}, {5.5f, 6}, {0.6f, 0});
  brush.line("M-3 10L0 13L3 10M0 13V16Q4 18 7 14", ink, 2);
}

void draw_firefly_jar(const Brush& brush) {
  const char* jar = "M-20-32V-26Q-33-22-33-8V34Q-33 45-22 45H22Q33 45 33 34V-8Q33-22 20-26V-32Z";
  brush.outlined(jar, colours::blue);
  {
    const Inside inside(brush, jar);
    brush.glow({0, 12}, 48, teal);
    brush.line(jar, glass, 5);
    for (const Vec2 at : {Vec2{-11, -5}, {15, 8}, {-8, 28}}) {
      const Placed flying(brush, at, 1, at.y / 14 - 0.4f);
      brush.glow({}, 19, lime);
      brush.both_sides([&] { brush.flat(leaf_shape({0, -6}, {13, -5}, 7), white); });
      brush.spot({}, {5, 6.5f}, starlight);
      brush.dot({0, -7}, 3.8f, ink);
    }
  }
  specks(brush, "M16-12 18 32-22 14", starlight, 1.8f);
  brush.shine("M-26-8V4", 3);
  patterned(brush, Path::rect({-25, -45, 50, 13}, 3), tomato, "M-17-45v13m11 0v-13m12 0v13m11 0v-13", ivory,
            4);
}

// The prize of the fair's fishing stall is on the hook.
void draw_fishing_rod(const Brush& brush) {
  brush.with_outline(1.2f).rod("M26-43V-2", white, 1.6f);
  brush.rod("M-40 42Q-32-34 26-43", straw, 4.5f);
  brush.rod("M-40 42L-36 20", tomato, 7);
  brush.ball({-25, 14}, 8, steel);
  brush.line("M-25 14L-19 20", ink, 2.8f);
  patterned(fine(brush), Path::circle({26, -22}, 7), white, "M18-26H34", tomato, 8);
  const Placed caught(brush, {22, 16}, 1, 0.25f);
  brush.solid("M0 12L14 32Q0 26-14 32ZM10-4L22 8L8 12Z", tomato);
  brush.solid("M0-20C20-12 18 10 0 20C-18 10-20-12 0-20Z", orange);
  brush.line("M-11 0Q0 6 11 0M-6 9q3 4 6 0q3 4 6 0", wine, 1.8f);
  brush.eye({1, -8}, {5, 5}, {0, -0.6f});
}

constexpr auto drawings = std::to_array<Drawing>({
    {"magnet", draw_magnet, {3, 4}, 1.01f},
    {"caramel_dog", draw_caramel_dog, {3, 0}, 0.96f},
    {"meteorite", draw_meteorite, {-2, -2}, 1.02f},
    {"black_hole", draw_black_hole, {0, 0}, 1.04f},
    {"broom", draw_broom, {-3, 3}, 0.92f},
    {"black_sheep", draw_black_sheep, {1, 4}, 0.99f},
    {"firefly_jar", draw_firefly_jar, {0, 0}, 1.02f},
    {"fishing_rod", draw_fishing_rod, {-1, 3}, 0.96f},
});

}  // namespace

std::span<const Drawing> stray_drawings() { return drawings; }

}  // namespace qm::orbita::art::amulet_kit
