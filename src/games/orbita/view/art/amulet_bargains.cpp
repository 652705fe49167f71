#include <array>

#include "games/orbita/view/art/amulet_kit.hpp"

namespace qm::orbita::art::amulet_kit {
namespace {

void draw_eclipse(const Brush& brush) {
  brush.glow({}, 50, corn);
  fine(brush).outlined(star_shape({}, 12, 47, 32), orange);
  brush.flat(star_shape({}, 12, 40, 31), corn);
  brush.dot({}, 32, light(starlight));
  brush.dot({2.5f, 2.5f}, 29, colours::night);
  brush.dot({4, 4}, 25, colours::deep);
  brush.line("M-13 1Q-8 7-2 1M10 1Q15 7 21 1M-1 16Q6 20 13 14", mist, 2.8f);
  draw_twinkle(brush, {-22, -22}, 17, white);
}

// One wish has been spent, and one finger has curled.
void draw_monkey_paw(const Brush& brush) {
  constexpr Colour hide = rgb(0xE9B690);
  const Placed raised(brush, {}, 1, 0.1f);
  brush.glow({0, -4}, 44, lime);
  brush.rod("M-14 16Q-30 12-35-2M-12 0Q-25-16-22-36M0 0Q-6-24-1-44M10 0Q14-20 22-35", wood, 9.5f);
  specks(brush, "M-22-35-1-43 21.5-34-34.5-1", hide, 4.4f);
  brush.line("M-25-21l7-1M-7-26h7M12-21l7 2", dark_wood, 2);
  brush.solid(
      "M-20-6L-13-4L-9-11L-3-6L4-12L8-5L18-8Q26 4 25 14L30 20L22 22L24 30L17 29L21 46L11 42L5 49L-2 42L-12 "
      "48L-14 40L-22 43L-17 29L-26 28L-21 20L-27 14Z",
      dark_wood);
  brush.flat("M-13 1Q0-4 15 1C20 14 12 23 0 23S-18 14-13 1Z", hide);
  brush.line("M-9 7Q0 9-1 18M-2 4L8 6", clay, 2);
  fine(brush).rod("M22-2C36-12 38 8 19 11", wood, 8);
  brush.dot({19, 11}, 3.8f, hide);
  patterned(fine(brush), Path::rect({-19, 28, 38, 9}, 3), gold, "M-10 32h.1M0 32h.1M10 32h.1", tomato, 5);
}

void draw_loan_shark(const Brush& brush) {
  constexpr Colour hide = rgb(0x86AECB);
  brush.solid("M14-16Q26-36 44-36Q36-18 40 4Z", hide);
  const char* body =
      "M-48-6C-30-26 14-30 30-6Q42 10 34 26L46 20Q48 32 42 36L47 46Q34 48 28 40C0 50-38 30-48-6Z";
  brush.solid(body, hide);
  line_within(brush, body, "M-46 8Q-16 12-4 20Q6 34 20 46M-30 24L0 42", ivory, 18);
  fine(brush).outlined("M-38 4Q-12 12 10 0C6 24-26 28-38 4Z", wine);
  brush.flat(
      "M-38 4Q-12 12 10 0L5 10L0 5L-5 14L-11 7L-17 15L-22 7L-29 13ZM-26 18L-20 16L-16 21L-10 16L-6 19L-16 "
      "22Z",
      white);
  brush.flat("M-11 7L-5 14L0 5Z", corn);
  brush.eye({-6, -8}, {6, 5.5f}, {-0.6f, 0.2f});
  brush.line("M-14-11L2-15", ink, 3.5f);
  brush.line("M18-4q3 6 0 12M24-3q3 6 0 11", shade(hide, 0.5f), 2);
  fine(brush).solid("M20 20Q18 40-2 42Q8 34 8 24Z", hide);
  draw_coin(brush, {-14, 38}, 10);
  const Placed rakish(brush, {-14, -22}, 1, -0.2f);
  patterned(brush, "M-14 0L-16-23H16L14 0Z", violet, "M-18-5H18", corn, 5);
  fine(brush).rod("M-22 0H22", violet, 4);
}

void draw_anvil(const Brush& brush) {
  const char* anvil =
      "M-46-14H-18V-19H44V-5Q22-2 20 12Q20 24 34 28V38H16Q6 30-4 38H-24V28Q-8 24-8 14Q-8 6-18 5Q-38 2-46-14Z";
  backlight(brush, anvil, mist);
  brush.solid(anvil, iron);
  brush.flat("M-18-19H44V-12H-18Z", steel);
  brush.shine("M-36-10H-22M-1 6Q1 14-3 21", 2.6f);
  fine(brush).rod("M-2-24H24", orange, 5);
  brush.line("M10-24H23", starlight, 2.6f);
  draw_twinkle(brush, {-12, -38}, 8);
  draw_twinkle(brush, {14, -41}, 7, orange);
  draw_twinkle(brush, {36, -36}, 8);
}

constexpr auto drawings = std::to_array<Drawing>({
    {"eclipse", draw_eclipse, {0, 0}, 1},
    {"monkey_paw", draw_monkey_paw, {0, 0}, 0.94f},
    {"loan_shark", draw_loan_shark, {-1, 0}, 0.96f},
    {"anvil", draw_anvil, {-1, -2}, 0.94f},
});

}  // namespace

std::span<const Drawing> bargain_drawings() { return drawings; }

}  // namespace qm::orbita::art::amulet_kit
