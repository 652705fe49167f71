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
  const Placed raised(brush, {}, 1, 0.12f);
  brush.glow({0, -4}, 46, lime);
  brush.solid("M-16 26L-20 47L-10 42L-4 49L3 42L12 48L18 42L16 26Z", wood);
  brush.solid(
      "M-16 30Q-26 22-38 6C-42-4-31-8-26 0L-20 6L-25-32C-26-43-13-44-12-34L-8-12L-7-40C-6-50 7-50 7-40V-12"
      "L13-34C16-43 28-40 25-30L20-6Q32-6 30 6Q28 22 16 30Z",
      wood);
  brush.flat("M-14-2Q0-8 16-2C22 14 12 24 0 24S-20 14-14-2Z", pale_wood);
  specks(brush, "M-18.5-33 0-40 19-32-32 3", pale_wood, 4.2f);
  brush.line("M-20-20h7M-4-24h7M13-19l6 1M-9 6Q0 8 0 18", dark_wood, 2);
  fine(brush).solid("M18-6C26-14 36-4 30 4L21 14C14 18 9 10 14 5Z", wood);
  patterned(fine(brush), Path::rect({-20, 27, 40, 10}, 3), gold, "M-10 32h.1M0 32h.1M10 32h.1", tomato, 5);
}

void draw_loan_shark(const Brush& brush) {
  constexpr Colour hide = rgb(0x86AECB);
  brush.solid("M22-4Q34-20 46-20Q46-4 38 10Z", hide);
  const char* body = "M-46-4C-30-26 14-30 30-4Q42 16 36 44H-18Q-20 32-26 24Q-40 14-46-4Z";
  brush.solid(body, hide);
  line_within(brush, body, "M-46 8Q-16 12-4 20Q4 30 2 46M-30 24L-12 44", ivory, 18);
  fine(brush).outlined("M-38 4Q-12 12 10 0C6 24-26 28-38 4Z", wine);
  brush.flat(
      "M-38 4Q-12 12 10 0L5 10L0 5L-5 14L-11 7L-17 15L-22 7L-29 13ZM-26 18L-20 16L-16 21L-10 16L-6 19L-16 "
      "22Z",
      white);
  brush.flat("M-11 7L-5 14L0 5Z", corn);
  brush.eye({-6, -8}, {6, 5.5f}, {-0.6f, 0.2f});
  brush.line("M-14-11L2-15", ink, 3.5f);
  brush.line("M19 4q3 6 0 12M25 4q3 6 0 12", shade(hide, 0.5f), 2);
  fine(brush).solid("M-18 29L8 41V29L-18 41Z", tomato);
  draw_coin(brush, {-35, 35}, 10);
  const Placed rakish(brush, {-2, -24}, 1, 0.14f);
  patterned(brush, "M-15 0L-17-23H17L15 0Z", violet, "M-18-5H18", corn, 5);
  fine(brush).rod("M-23 0H23", violet, 4);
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
    {"monkey_paw", draw_monkey_paw, {1, 1}, 0.96f},
    {"loan_shark", draw_loan_shark, {0, -3}, 0.97f},
    {"anvil", draw_anvil, {-1, -2}, 0.94f},
});

}  // namespace

std::span<const Drawing> bargain_drawings() { return drawings; }

}  // namespace qm::orbita::art::amulet_kit
