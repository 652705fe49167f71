#include <array>

#include "games/orbita/view/art/amulet_kit.hpp"

namespace qm::orbita::art::amulet_kit {
namespace {

void draw_glove(const Brush& brush) {
  draw_bingo_ball(brush, {-36, -28}, 8.5f, tomato);
  draw_bingo_ball(brush, {-1, -41}, 8.5f, corn);
  draw_bingo_ball(brush, {36, -31}, 8.5f, sky);
  const char* digits = "M-10 22L-31 11M-9 10L-17-13M2 8V-19M12 11L21-11";
  const char* palm = "M-15 4H19Q20 24 13 32H-13Q-20 22-15 4Z";
  brush.outlined(palm, white);
  brush.rod(digits, white, 11.5f);
  brush.flat(palm, white);
  brush.line("M-7 11L-5 22M2 10V22M11 11L9 22", iron, 2.2f);
  brush.solid("M-15 31H15L21 45Q0 50-21 45Z", violet);
  fine(brush).ball({0, 40}, 3, corn);
}

void draw_maned_wolf(const Brush& brush) {
  brush.solid("M-24-4L-36 18L-27 18L-31 35L-19 32L-14 45L0 41L14 45L19 32L31 35L27 18L36 18L24-4Z",
              dark_wood);
  brush.flat("M-16 20L-10 38L0 34L10 38L16 20Z", ivory);
  brush.both_sides([&] {
    brush.solid("M6-20Q16-44 36-48Q44-24 26-6Z", orange);
    brush.flat("M16-21Q22-35 32-39Q35-26 26-15Z", ivory);
  });
  brush.solid("M0-25Q22-25 28-8L36 2L22 10Q12 20 9 29Q0 37-9 29Q-12 20-22 10L-36 2L-28-8Q-22-25 0-25Z",
              orange);
  brush.flat("M0 6Q8 12 9 29Q0 37-9 29Q-8 12 0 6Z", dark_wood);
  brush.both_sides([&] {
    brush.flat("M33 2L22 9Q15 16 12 21Q12 6 33 2Z", ivory);
    brush.with_outline(1.8f).outlined("M7-2Q11-11 21-8Q19 1 7-2Z", starlight);
    brush.bead_eye({13.5f, -5}, 3);
  });
  brush.spot({0, 26}, {6.5f, 5}, ink);
  brush.shine("M-2 24h2", 2);
}

void draw_basket(const Brush& brush) {
  brush.rod("M-32 4C-36-56 36-56 32 4", pale_wood, 6);
  fine(brush).rod("M6 0L18-22", straw, 13);
  brush.line("M12-20l6 4M8-13l6 4", clay, 2);
  fine(brush).ball({-13, -6}, 11, lime);
  brush.line("M-13-16l2-6", dark_wood, 2.6f);
  patterned(brush, "M-41 4H41L34 38Q32 44 26 44H-26Q-32 44-34 38Z", caramel,
            "M-40 19H40M-40 31H40M-24 4l4 40M-8 4l1 40M8 4l-1 40M24 4l-4 40", dark_brass, 2.2f);
  brush.rod("M-41 5H41", pale_wood, 6);
  patterned(fine(brush), "M-30 0H22L-6 31Z", ivory,
            "M-30-6L6 32M-14-6L22 32M2-6L30 24M22-8L-14 32M6-8L-30 32M-10-8L-36 20", tomato.faded(0.65f),
            5.5f);
}

void draw_hourglass(const Brush& brush) {
  const Placed tipped(brush, {}, 1, 0.18f);
  const char* bulbs = "M-20-36C-26-12-4-8-4 0S-26 12-20 36H20C26 12 4 8 4 0S26-12 20-36Z";
  brush.outlined(bulbs, glass);
  {
    const Inside inside(brush, bulbs);
    brush.flat("M-24-22Q0-16 24-22L1 2V16Q10 24 24 28V38H-24V28Q-10 24-1 16V2Z", rose);
    shade_over(brush, bulbs);
  }
  brush.shine("M-14-29Q-15-20-10-15M-14 22Q-13 17-9 14", 3);
  fine(brush).rod("M-28-36V36M28-36V36", gold, 3.5f);
  brush.solid(Path::rect({-34, -44, 68, 9}, 4), wood);
  brush.solid(Path::rect({-34, 35, 68, 9}, 4), wood);
}

void draw_spinning_top(const Brush& brush) {
  fine(brush).rod("M-26 30C-46 38-24 48 4 45M18 42Q34 38 30 30", glass, 2.4f);
  const Placed leaning(brush, {}, 1, 0.28f);
  brush.rod("M0 28V41", steel, 4);
  brush.rod("M0-42V-24", pale_wood, 9);
  const char* top = "M0-28C26-28 42-18 41-7C38 10 14 18 5 33H-5C-14 18-38 10-41-7C-42-18-26-28 0-28Z";
  patterned(brush, top, tomato, "M-44-12Q0 14 44-12", corn, 11);
  line_within(brush, top, "M-30 8Q0 26 30 8", sky, 7);
  brush.line("M-20-22Q0-10 20-22", ivory, 3);
  specks(brush, "M-30-5-15 0 0 1 15 0 30-5", lake, 2.6f);
}

void draw_firecracker(const Brush& brush) {
  fine(brush).rod("M6-14C8-30 16-20 24-28", cream, 3);
  fine(brush).outlined(star_shape({29, -30}, 8, 18, 8), orange);
  brush.flat(star_shape({29, -30}, 8, 11, 5), light(starlight));
  const Placed lying(brush, {-14, 14}, 1, 0.62f);
  patterned(brush, "M-17-30V30Q0 40 17 30V-30Z", tomato, "M-18-20Q0-11 18-20M-18 23Q0 32 18 23", corn, 5);
  fine(brush).outlined(Path::ellipse({0, -30}, {17, 6}), cream);
  fine(brush).rod("M0-31V-37", cream, 3);
  brush.flat(star_shape({1, 6}, 5, 11, 5), ivory);
  brush.shine("M-12-8V14", 2.6f);
}

void draw_skyrocket(const Brush& brush) {
  draw_twinkle(brush, {-28, -28}, 11, pink);
  draw_twinkle(brush, {32, 26}, 10);
  const Placed climbing(brush, {}, 1, 0.75f);
  fine(brush).rod("M15-10V58", pale_wood, 3.5f);
  fine(brush).outlined("M-9 14L-20 38L-10 33L-6 56L2 36L8 42L9 14Z", orange);
  brush.flat("M-6 14L-9 28L-5 40L4 26L5 14Z", starlight);
  patterned(brush, "M-13-28H13V17H-13Z", ivory, "M-16-12L16-26M-16 4L16-10M-16 20L16 6", lake, 7.5f);
  brush.solid("M-20-27L0-58L20-27Q0-21-20-27Z", violet);
  brush.shine("M-9-32L-2-44", 3);
}

void draw_clothes_peg(const Brush& brush) {
  fine(brush).rod("M-44-30Q0-14 44-34", sky, 3.5f);
  const Placed pegged(brush, {}, 1, -0.3f);
  brush.both_sides(
      [&] { brush.solid("M1.5-46H8Q15-40 15-28V4L24 46H14L1.5 4V-16Q9-22 1.5-28Z", pale_wood); });
  brush.line("M-9-38V-32M-11 16L-17 38M11 16L17 38", wood, 1.8f);
  fine(brush).rod("M0 3L15-10M0 3L-16 13", steel, 3);
  fine(brush).ball({0, 3}, 8, steel);
  brush.dot({0, 3}, 3.4f, ink);
}

// The ovenbird builds a clay dome with its door to one side.
void draw_nest(const Brush& brush) {
  brush.rod("M-44 40Q0 34 44 38", dark_wood, 7);
  brush.solid("M-38 32C-50-10-30-38 0-38S48-10 38 32Z", clay);
  brush.line("M-28-14l8-4M-12-28h9M-32 6l7-1M-26 21h8M14-27l7 3M-16-4l5-1", shade(clay, 0.4f), 2.4f);
  fine(brush).outlined("M-6 31C-14-26 36-26 30 31Z", shade(dark_wood, 0.7f));
  fine(brush).solid("M-2 31C-8-12 28-12 26 31Z", caramel);
  brush.flat("M3 31C0 12 22 12 21 31Z", cream);
  brush.bead_eye({6, 8}, 3);
  brush.bead_eye({18, 8}, 3);
  brush.with_outline(1.5f).outlined("M8 13H16L12 20Z", corn);
  fine(brush).solid(leaf_shape({-30, 39}, {-8, 47}, 11), lime);
  fine(brush).solid(leaf_shape({38, 37}, {48, 16}, 11), lime);
}

constexpr auto drawings = std::to_array<Drawing>({
    {"glove", draw_glove, {0, -1}, 0.95f},
    {"maned_wolf", draw_maned_wolf, {0, -2}, 0.98f},
    {"basket", draw_basket, {0, 0}, 1.04f},
    {"hourglass", draw_hourglass, {0, 0}, 0.94f},
    {"spinning_top", draw_spinning_top, {2, 0}, 1.01f},
    {"firecracker", draw_firecracker, {0, 1}, 0.96f},
    {"skyrocket", draw_skyrocket, {-1, 5}, 0.96f},
    {"clothes_peg", draw_clothes_peg, {0, 2}, 0.94f},
    {"nest", draw_nest, {0, 5}, 0.96f},
});

}  // namespace

std::span<const Drawing> hand_drawings() { return drawings; }

}  // namespace qm::orbita::art::amulet_kit
