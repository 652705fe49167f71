#include <array>

#include "games/orbita/view/art/amulet_kit.hpp"

namespace qm::orbita::art::amulet_kit {
namespace {

void draw_sieve(const Brush& brush) {
  brush.solid("M-26 45Q-10 42-3 34Q5 26 13 34Q20 42 36 45Z", white);
  for (const Vec2 grain : {Vec2{-18, 32}, {-7, 24}, {7, 21}, {20, 25}, {31, 32}}) {
    brush.with_outline(1).outlined(Path::circle(grain, 2), white);
  }
  const Placed tipped(brush, {0, -19}, 1, -0.2f);
  const char* hoop = "M-43-6C-43-35 43-35 43-6V9C43 38-43 38-43 9Z";
  patterned(brush, hoop, pale_wood, "M-44 3C-40 30 40 30 44 3", tomato, 4);
  fine(brush).outlined("M-43-6C-43-35 43-35 43-6C43 23-43 23-43-6Z", cream);
  patterned(fine(brush), Path::ellipse({0, -6}, {36, 15}), steel,
            "M-44-24l36 36m-24-36l36 36m-24-36l36 36m-24-36l36 36m-24-36l36 36m-24-36l36 36"
            "M44-24l-36 36m24-36l-36 36m24-36l-36 36m24-36l-36 36m24-36l-36 36m24-36l-36 36",
            shade(iron), 1.6f);
  fine(brush).solid("M-22 4Q-13 2-9-7Q-3-16 3-7Q7 2 15 6Q-4 10-22 4Z", white);
}

void draw_ladder(const Brush& brush) {
  brush.rod("M16-34L41 43M8 14H32", wood, 6);
  for (const char* step : {"M-24-14H12", "M-30 7H10", "M-36 28H8"}) brush.rod(step, cream, 6);
  brush.rod("M-19-34L-41 43M13-34L6 43", tomato, 7);
  brush.solid(Path::rect({-27, -44, 52, 11}, 4), cream);
  patterned(fine(brush), "M22 44V24H44V44Z", steel, "M22 25H44M28 26v9M37 26v4", sky, 6);
}

void draw_duckling(const Brush& brush, Vec2 at, float scale, const Colour& down) {
  const Placed placed(brush, at, scale);
  fine(brush).rod("M-8-27Q-10-33-13-34M-6-27Q-5-32-1-34", down, 2.5f);
  brush.solid("M-15-1C-32-14-16-34-1-27C10-21 8-9 3-3Q16 2 26-6C32 16 18 27 0 27C-22 27-26 9-15-1Z", down);
  fine(brush).solid("M-19-14Q-26-12-32-14Q-32-5-18-6Q-14-10-19-14Z", orange);
  brush.line("M-4 10C0 22 15 19 17 8", clay, 2.8f);
  brush.bead_eye({-10, -17}, 3.6f);
  brush.blush({-5, -9}, 4);
}

void draw_ducklings(const Brush& brush) {
  brush.solid("M-46 32C-46 16-20 8 4 6C40 0 50 14 44 26C36 44-46 52-46 32Z", sky);
  draw_duckling(brush, {19, -10}, 0.92f, starlight);
  draw_duckling(brush, {-15, 11}, 0.96f, corn);
  brush.shine("M18 28q5 3 9-1q5 2 9-3", 2.6f);
}

void draw_abacus(const Brush& brush) {
  const Placed tilted(brush, {}, 1, -0.1f);
  const Path frame = Path::rect({-39, -35, 78, 70}, 5);
  brush.flat(frame, cream);
  brush.line("M-38-19H38M-38 0H38M-38 19H38", dark_brass, 2.6f);
  constexpr std::array rows{tomato, sky, lime};
  for (int row = 0; row < 3; ++row) {
    for (int bead = 0; bead < 4; ++bead) {
      const float pushed = bead > (row + 2) % 3 ? 16 : 0;
      fine(brush).solid(Path::ellipse({bead * 12 - 26 + pushed, row * 19 - 19.f}, {4.8f, 7.2f}), rows[row]);
    }
  }
  brush.rod(frame, wood, 7);
  for (const Vec2 corner : {Vec2{-38, -34}, {38, -34}, {-38, 34}, {38, 34}})
    fine(brush).ball(corner, 5, gold);
}

void draw_scales(const Brush& brush) {
  brush.rod("M0-30V34", brass, 7);
  brush.solid("M-20 44Q-18 32 0 30Q18 32 20 44Z", gold);
  fine(brush).ball({-29, 5}, 9, tomato);
  fine(brush).ball({29, 5}, 9, lime);
  brush.both_sides([&] {
    brush.with_outline(1.3f).rod("M14 10L29-24L44 10", pale_brass, 1.8f);
    brush.solid("M12 10H46C44 26 14 26 12 10Z", gold);
  });
  brush.rod("M-34-29Q-30-22-18-27Q0-35 18-27Q30-22 34-29", gold, 5.5f);
  fine(brush).solid("M0-46L6-33H-6Z", tomato);
  fine(brush).ball({0, -30}, 6.5f, pale_brass);
}

void draw_odd_sock(const Brush& brush) {
  const Placed hung(brush, {}, 1, 0.15f);
  const char* sock = "M-6-36H28V10C32 24 24 33 12 35L-18 44C-40 48-44 22-26 16L-10 9Q-6 7-6 0Z";
  patterned(brush, sock, ivory, "M-8-24H30M-8-8H30M-7 8L6 38", tomato, 8);
  line_within(brush, sock, "M30 14L22 32M-42 22L-32 46", teal, 22);
  shade_over(brush, sock);
  patterned(brush, Path::rect({-9, -46, 40, 13}, 4), teal, "M-1-46v13m8 0v-13m8 0v13m8 0v-13", shade(teal),
            2);
  fine(brush).solid("M4-3L19-5L21 9L6 11Z", corn);
  brush.line("M2 4h5M18 2h5M11-7v5M14 8v5", ink, 1.6f);
}

// A country viola, with the ribbons that its players tie to the head.
void draw_viola(const Brush& brush) {
  fine(brush).rod("M30-30C42-22 32-12 43-2", sky, 3.5f);
  fine(brush).rod("M28-28C34-16 24-10 32 4", rose, 3.5f);
  const Placed slung(brush, {}, 1, 0.72f);
  brush.solid("M0-12C22-12 22 2 17 12C34 28 28 52 0 52C-28 52-34 28-17 12C-22 2-22-12 0-12Z", caramel);
  fine(brush).rod("M-11-53H11M-11-46H11", ivory, 3);
  brush.solid("M-5 0V-40L-7-43V-57Q0-61 7-57V-43L5-40V0Z", dark_wood);
  brush.line("M-4-34h8m-8 8h8m-8 8h8m-8 8h8", brass, 1.6f);
  brush.dot({0, 12}, 11, tomato);
  brush.dot({0, 12}, 9.5f, cream);
  brush.dot({0, 12}, 7.5f, ink);
  brush.line("M-10 36H10", dark_wood, 6);
  brush.line("M-2-48L-3 35M2-48L3 35", ivory, 1.2f);
  brush.shine("M-19 25Q-23 32-20 39", 3);
}

void draw_starfish(const Brush& brush) {
  const Placed waving(brush, {}, 1, 0.12f);
  brush.solid(
      "M-7-38Q2-52 9-37Q11-22 17-16Q26-13 39-17Q52-11 41-3Q30 3 25 11Q26 22 32 33Q34 47 21 41Q10 31 0 28"
      "Q-10 31-21 41Q-35 46-32 33Q-26 22-25 11Q-30 4-41 0Q-52-9-39-13Q-26-12-17-16Q-10-22-7-38Z",
      coral);
  specks(brush, "M1-35 37-9-37-6 24 33-24 33", cream, 2);
  specks(brush, "M0-25 27-6-27-4 17 24-17 24", cream, 2.9f);
  draw_smile(brush, {0, -1}, 10);
}

void draw_prism(const Brush& brush) {
  brush.rod("M-46-16L-14 0", white, 5);
  brush.outlined("M6-10L46-24V26L10 2Z", tomato);
  constexpr std::array bands{orange, starlight, lime, sky, violet};
  for (int band = 0; band < 5; ++band) {
    brush.flat(Path::polygon({{6, band * 2 - 8.f}, {46, band * 8.3f - 15.7f}, {46, 26}, {10, 2}}),
               bands[band]);
  }
  brush.outlined("M-6-42L26 32L8 42L-40 36Z", glass);
  brush.flat("M-6-42L26 32L8 42Z", sky);
  brush.line("M-6-39L8 40", white, 1.8f);
  brush.flat("M-22-6L10-5L13 3L-24-1Z", white.faded(0.8f));
  brush.shine("M-24 27L-17 12M-15 28L-12 21", 3);
  draw_twinkle(brush, {22, -36}, 9, white);
}

void draw_calipers(const Brush& brush) {
  draw_bingo_ball(brush, {0, 31}, 14, tomato);
  brush.both_sides(
      [&] { brush.solid("M-3-28L7-32C12-16 40-14 40 12Q40 31 17 37Q30 26 29 12C27-6 4-4-3-28Z", gold); });
  fine(brush).rod("M-30-12H38", steel, 3.5f);
  fine(brush).solid(Path::rect({31, -21, 8, 18}, 3), steel);
  brush.ball({0, -33}, 12, steel);
  brush.line("M-5-29L5-37", ink, 2.8f);
}

void draw_seven_keys(const Brush& brush) {
  constexpr std::array metals{clay, steel, gold, teal, iron, coral, gold};
  constexpr std::array angles{1.32f, -1.32f, 0.9f, -0.9f, 0.46f, -0.46f, 0.f};
  brush.rod(Path::circle({0, -29}, 15), brass, 4.5f);
  for (int key = 0; key < 7; ++key) {
    const int pair = key / 2;
    const Placed hung(brush, {0, -20}, 0.72f + pair * 0.105f, angles[key]);
    brush.with_outline(2.6f).rod("M0 24V60M0 58h8M0 49h7", metals[key], 5.5f);
    brush.with_outline(2.6f).solid(Path::circle({0, 16}, 10), metals[key]);
    brush.dot({0, 14}, 4.2f, ink);
  }
}

constexpr auto drawings = std::to_array<Drawing>({
    {"sieve", draw_sieve, {0, -2}, 0.98f},
    {"ladder", draw_ladder, {0, 1}, 1.01f},
    {"ducklings", draw_ducklings, {0, 1}, 1},
    {"abacus", draw_abacus, {0, 0}, 1.01f},
    {"scales", draw_scales, {0, -1}, 1},
    {"odd_sock", draw_odd_sock, {-3, -3}, 1.05f},
    {"viola", draw_viola, {-1, 0}, 0.97f},
    {"starfish", draw_starfish, {1, 1}, 1},
    {"prism", draw_prism, {-1, -1}, 0.97f},
    {"calipers", draw_calipers, {0, 0}, 1.02f},
    {"seven_keys", draw_seven_keys, {0, -1}, 1.01f},
});

}  // namespace

std::span<const Drawing> number_drawings() { return drawings; }

}  // namespace qm::orbita::art::amulet_kit
