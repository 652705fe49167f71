#include <array>

#include "games/orbita/view/art/amulet_kit.hpp"

namespace qm::orbita::art::amulet_kit {
namespace {

void draw_signpost(const Brush& brush) {
  brush.solid("M-6 42V-42L0-47L6-42V42Z", wood);
  brush.solid("M-26-34L30-39L44-28L32-15L-25-11L-20-23Z", tomato);
  brush.solid("M28-3L-30-6L-44 5L-32 18L27 20L22 9Z", corn);
  brush.line("M-10-24L16-26", ivory, 4);
  brush.line("M-16 7L12 8", dark_wood, 4);
  brush.flat(star_shape({29, -27}, 5, 7, 3.2f), ivory);
  brush.dot({-28, 6}, 4, dark_wood);
  fine(brush).solid("M-20 46L-22 35L-13 40L-10 30L-3 39L4 32L8 40L18 32L18 46Z", lime);
}

void draw_broken_mirror(const Brush& brush) {
  fine(brush).solid("M32 12L45 20L33 33Z", glass);
  fine(brush).solid("M19 32L28 40L15 45Z", glass);
  const Placed held(brush, {}, 1, 0.5f);
  brush.solid("M-4 18L-8 44Q0 56 8 44L4 18Z", rose);
  brush.solid(puff_shape({0, -15}, {29, 34}, 14), gold);
  const Path pane = Path::ellipse({0, -15}, {23, 28});
  patterned(fine(brush), pane, glass, "M-24-14L0-44M-16 8L24-40", white, 6);
  line_within(brush, pane, "M-6-46L2-30L-8-20L4-10L-4 0L0 16M-8-20L-24-16", ink, 2.6f);
  brush.flat("M4-10L14-20L24-18Q23 0 14 9L12-2Z", ink);
  fine(brush).ball({0, 22}, 5, teal);
}

void draw_spirit_level(const Brush& brush) {
  const Placed leaning(brush, {}, 1, -0.6f);
  brush.solid(Path::rect({-48, -16, 96, 32}, 4), corn);
  brush.both_sides([&] {
    fine(brush).solid(Path::rect({41, -17, 8, 34}, 2), tomato);
    brush.line("M4 15v-4m8 4v-4m8 4v-4m8 4v-4m8 4v-4", dark_wood, 1.8f);
    brush.dot({31, -2}, 4.5f, dark_wood);
  });
  fine(brush).solid(Path::rect({-21, -11, 42, 17}, 8), lime);
  brush.spot({0, -4}, {6.5f, 4.5f}, white);
  brush.line("M-9-11V6M9-11V6", ink, 1.8f);
}

void draw_plumb_bob(const Brush& brush) {
  brush.rod("M-30-40H30", pale_wood, 6);
  fine(brush).rod("M0-38V-18", tomato, 3);
  for (const char* turn : {"M-13-46l2 12", "M-7-46l2 12", "M-1-46l2 12"}) fine(brush).rod(turn, tomato, 3.5f);
  brush.solid(Path::rect({-7, -24, 14, 12}, 3), steel);
  const char* bob = "M-12-14H12Q25-10 25 3L0 48L-25 3Q-25-10-12-14Z";
  brush.solid(bob, gold);
  line_within(brush, bob, "M-26-1Q0 6 26-1M-24 6Q0 13 24 6", dark_brass, 2.2f);
  fine(brush).solid("M-7 35H7L0 48Z", steel);
  brush.shine("M-11 15L-5 27M-15-5Q-13-8-9-8", 3.2f);
}

void draw_kite(const Brush& brush) {
  brush.with_outline(1.4f).rod("M-14 18C-34 24-46 44-26 43S0 32 24 42", ivory, 2.2f);
  for (const Vec2 knot : {Vec2{-33, 37}, {-6, 39}, {20, 40}}) {
    fine(brush).solid(Path::svg("M-5-8H6L-6 8H5Z").moved(knot), knot.x > 0 ? sky : knot.x > -9 ? corn : rose);
  }
  const char* sail = "M38-44L42 4L-18 22L-12-40Z";
  brush.outlined(sail, tomato);
  brush.flat("M38-44L42 4L16-17Z", corn);
  brush.flat("M-18 22L-12-40L16-17Z", lime);
  brush.flat("M-18 22L42 4L16-17Z", sky);
  shade_over(brush, sail);
  brush.line("M38-44L-18 22M-12-40L42 4", ink, 2.2f);
  draw_star(brush, {15, -17}, 9, ivory);
}

void draw_quilt(const Brush& brush) {
  const Placed spread(brush, {}, 1, 0.14f);
  const char* cloth =
      "M-39-39Q-20-43 0-39Q20-43 39-39Q43-20 39 0Q43 20 39 39Q20 43 0 39Q-20 43-39 39Q-43 20-39 "
      "0Q-43-20-39-39Z";
  brush.outlined(cloth, rose);
  {
    const Inside inside(brush, cloth);
    brush.flat("M0-44H44V0H0Z", corn);
    brush.flat("M-44 0H0V44H-44Z", sky);
    brush.flat("M0 0H44V44H0Z", ivory);
    brush.line("M10 4V44M28 4V44M4 10H44M4 28H44", leaf.faded(0.7f), 8);
  }
  specks(brush, "M10-30 30-30 20-20 10-10 30-10", tomato, 3.6f);
  brush.flat("M-20-9C-42-24-26-38-20-27C-14-38 2-24-20-9Z", ivory);
  brush.flat(star_shape({-20, 21}, 5, 14, 7), ivory);
  shade_over(brush, cloth);
  brush.line(
      "M0-39V39M-39 0H39M-3-30h6m-6 10h6m-6 10h6m-6 20h6m-6 10h6m-6 "
      "10h6M-30-3v6m10-6v6m10-6v6m20-6v6m10-6v6m10-6v6",
      ink, 1.8f);
}

void draw_hobby_horse(const Brush& brush) {
  brush.rod("M12 10L30 50", pale_wood, 7);
  brush.solid("M-8-38Q0-50 10-42Q22-46 24-34Q36-32 33-21Q43-14 36-6Q43 4 32 10L8 0Z", tomato);
  brush.solid("M-10-32L-9-48L2-35C22-30 26-8 27 12L-2 22Q-6 8-10 2L-26 9C-42 12-48-6-37-13Z", ivory);
  line_within(brush, "M-10-32L-37-13C-48-6-42 12-26 9L-10 2Z", "M-42-12L-33 10", pink, 14);
  brush.line("M-28-18L-19 5M-23-6L8-8L4-31", lake, 3.8f);
  fine(brush).ball({-23, -6}, 3.5f, gold);
  fine(brush).rod("M-2 21L27 11", teal, 6);
  fine(brush).solid("M-4-36Q-20-40-22-27Q-10-26-4-36Z", tomato);
  brush.bead_eye({-8, -19}, 4);
  specks(brush, "M-36-4", ink, 2);
  specks(brush, "M12 2 18-6 6 7", mist, 2.5f);
}

void draw_butterfly(const Brush& brush) {
  const Placed banking(brush, {}, 1, -0.2f);
  brush.both_sides([&] {
    fine(brush).rod("M2-20Q4-34 12-38", cream, 1.6f);
    brush.outlined("M2 2C30-4 44 16 32 30Q26 42 18 38C6 34 2 18 2 2Z", soot);
    brush.wash("M3 5C26 0 36 14 27 25C14 38 5 22 3 5Z", Paint::radial({}, 36, {{0, glass}, {1, lake}}));
    brush.outlined("M2-4C10-28 34-42 45-34C50-20 40 2 28 6Q14 8 2 2Z", soot);
    brush.wash("M3-3C12-26 30-35 37-31C41-18 34 0 25 3Q14 5 3 1Z",
               Paint::radial({}, 44, {{0, white}, {0.4f, sky}, {1, colours::chips}}));
    brush.line("M5-2L30-24M5-1L30-8M5 6L22 22", colours::blue.faded(0.5f), 1.5f);
    specks(brush, "M42-30 42-20 39-10 33 21 28 29 22 35", white, 1.9f);
  });
  fine(brush).solid(Path::ellipse({0, 6}, {4.5f, 19}), wood);
  fine(brush).ball({0, -16}, 7, wood);
  brush.eye({-3.5f, -17}, {3, 3.5f});
  brush.eye({3.5f, -17}, {3, 3.5f});
}

void draw_sundial(const Brush& brush) {
  fine(brush).solid(star_shape({-29, -31}, 10, 16, 10.5f), orange);
  brush.dot({-29, -31}, 8.5f, starlight);
  brush.solid("M-14 16Q-8 32-24 38V45H24V38Q8 32 14 16Z", steel);
  brush.solid("M-45 0V7C-45 34 45 34 45 7V0Z", brass);
  fine(brush).solid(Path::ellipse({}, {45, 20}), pale_brass);
  for (int hour = 0; hour < 12; ++hour) {
    const Vec2 edge = direction(full_turn * hour / 12) * Vec2{39, 16};
    brush.line(Path::line(edge * 0.8f, edge), dark_brass, 2.4f);
  }
  brush.flat("M-14 4L30 13L14-2Z", dark_brass.faded(0.6f));
  brush.solid("M-16 3L24-38Q12-16 17-2Z", teal);
}

void draw_accordion(const Brush& brush) {
  const Placed swung(brush, {}, 1, -0.14f);
  for (int fold = -2; fold <= 2; ++fold) {
    const Placed fanned(brush, {0, 110}, 1, fold * 0.085f);
    fine(brush).outlined("M-4-142L0-148L4-142L3-78L0-73L-3-78Z", fold % 2 == 0 ? ivory : sky);
  }
  {
    const Placed left(brush, {-33, 4}, 1, -0.2f);
    brush.solid(Path::rect({-12, -38, 22, 78}, 5), tomato);
    fine(brush).outlined(Path::rect({-12, -28, 13, 58}, 1), white);
    brush.line("M-6-19h6m-6 8h6m-6 16h6m-6 8h6m-6 8h6", ink, 3.4f);
    brush.line("M-12-19h6m-6 8h6m-6 8H0m-12 8h6m-6 8h6m-6 8h6", ink, 1);
  }
  const Placed right(brush, {33, 4}, 1, 0.2f);
  brush.solid(Path::rect({-10, -38, 21, 78}, 5), tomato);
  specks(brush, "M-3-24 4-18-3-12 4-6-3 0 4 6-3 12 4 18-3 24", ivory, 2.6f);
}

void draw_telescope(const Brush& brush) {
  brush.rod("M0 6L-22 44M0 6L22 44M0 6V40", wood, 5);
  draw_twinkle(brush, {-26, -32}, 12);
  {
    const Placed aimed(brush, {0, -12}, 1, -0.48f);
    brush.solid(Path::rect({-47, -6, 20, 12}, 2), brass);
    brush.solid(Path::rect({-33, -9, 24, 18}, 2), gold);
    brush.solid("M-14-12L32-14V14L-14 12Z", tomato);
    brush.solid(Path::rect({26, -17, 15, 34}, 3), gold);
    fine(brush).solid(Path::ellipse({41, 0}, {5, 15}), glass);
    brush.shine("M-7-6L18-7", 3);
  }
  fine(brush).ball({1, 4}, 7, gold);
}

void draw_chapel_bell(const Brush& brush) {
  fine(brush).rod("M36-18Q44-10 44 0M-38-14Q-46-4-44 6", starlight, 2.5f);
  const Placed swung(brush, {}, 1, 0.2f);
  brush.ball({7, 37}, 8, clay);
  brush.solid("M-24-32V-40H-12Q0-52 12-40H24V-32Z", wood);
  const char* bell = "M0-31C30-31 18 6 35 22Q40 32 30 32H-30Q-40 32-35 22C-18 6-30-31 0-31Z";
  brush.solid(bell, gold);
  line_within(brush, bell, "M-36 22Q0 16 36 22M-24-15Q0-20 24-15", dark_brass, 2.6f);
  brush.flat(star_shape({2, 2}, 5, 10, 4.6f), clay);
  brush.shine("M-14-9Q-15 4-20 13", 3.6f);
}

void draw_picture_frame(const Brush& brush) {
  const Placed crooked(brush, {}, 1, -0.1f);
  brush.with_outline(1.5f).rod("M-20-26L0-44L20-26", cream, 2);
  fine(brush).ball({0, -44}, 3.5f, steel);
  brush.solid(Path::rect({-41, -27, 82, 66}, 2), gold);
  const Path view = Path::rect({-29, -15, 58, 42});
  patterned(fine(brush), view, sky, "M-36 34Q-16 10 4 30Q20 14 36 26", leaf, 20);
  brush.dot({15, -3}, 7, starlight);
  brush.flat("M-19 16V5H-3V16Z", ivory);
  brush.flat("M-22 5L-11-5L0 5ZM-13 16V9H-9V16Z", tomato);
  specks(brush, "M-20-21-10-21 0-21 10-21 20-21-20 33-10 33 0 33 10 33 20 33-35-4-35 6-35 16 35-4 35 6 35 16",
         clay, 1.8f);
  for (const Vec2 corner : {Vec2{-37, -23}, {37, -23}, {-37, 35}, {37, 35}}) {
    fine(brush).solid(puff_shape(corner, {6, 6}, 5), gold);
  }
}

constexpr auto drawings = std::to_array<Drawing>({
    {"signpost", draw_signpost, {0, -1}, 1},
    {"broken_mirror", draw_broken_mirror, {8, -2}, 0.97f},
    {"spirit_level", draw_spirit_level, {0, 0}, 0.96f},
    {"plumb_bob", draw_plumb_bob, {0, 1}, 0.97f},
    {"kite", draw_kite, {2, 2}, 1},
    {"quilt", draw_quilt, {0, 0}, 1.04f},
    {"hobby_horse", draw_hobby_horse, {-2, 3}, 0.9f},
    {"butterfly", draw_butterfly, {-5, 0}, 1},
    {"sundial", draw_sundial, {0, -1}, 1},
    {"accordion", draw_accordion, {-4, 5}, 0.91f},
    {"telescope", draw_telescope, {0, 1}, 1},
    {"chapel_bell", draw_chapel_bell, {0, 0}, 1.01f},
    {"picture_frame", draw_picture_frame, {1, -1}, 1},
});

}  // namespace

std::span<const Drawing> geometry_drawings() { return drawings; }

}  // namespace qm::orbita::art::amulet_kit
