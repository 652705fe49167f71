#include <array>

#include "games/orbita/view/art/amulet_kit.hpp"

namespace qm::orbita::art::amulet_kit {
namespace {

void draw_parrot(const Brush& brush) {
  brush.solid("M-18 12L-36 48L-22 43L-17 48L-2 20Z", sky);
  brush.rod("M-12 32H36", wood, 5);
  brush.solid("M-12-28L-20-36L-10-37L-13-46Q20-50 24-24C26-12 22-8 22 2C22 22 6 30-14 26C-26 10-16-10-12-28Z",
              tomato);
  patterned(brush, "M-8-12C12-8 6 22-30 32C-30 12-26-12-8-12Z", colours::chips, "M-30-4L8 4", corn, 22);
  brush.line("M-20 12L-24 22M-11 12L-15 21", colours::blue, 2);
  brush.flat("M-8-12Q2-10 3-1Q-10 0-21-5Q-17-12-8-12Z", lime);
  brush.spot({10, -27}, {10, 10.5f}, ivory);
  fine(brush).outlined("M19-22H31Q28-10 19-14Z", soot);
  brush.with_outline(2.6f).solid("M20-36C38-40 44-22 35-10Q33-22 19-22Z", cream);
  brush.bead_eye({10, -28}, 4);
  fine(brush).rod("M4 28v7M11 27v8", corn, 3);
}

void draw_conch(const Brush& brush) {
  fine(brush).rod("M-36-6Q-33-16-24-19M-45-14Q-40-28-26-30", glass, 2.6f);
  const char* shell =
      "M-40 42Q-24 22-20 6L-22-10L-9-10L-6-26L6-22L12-34L22-31L28-40L44-44L42-28L36-23L42-12L33-6L40 7L28 "
      "11C20 34-10 32-40 42Z";
  patterned(brush, shell, cream, "M28-40Q30-30 42-28M10-28Q16-10 38-10M-8-16Q2 4 30 7M-20 0Q-14 10 0 12",
            caramel, 4);
  line_within(brush, shell, "M22-31Q26-23 36-23M6-22Q12-8 33-6", ink, 1.6f);
  brush.solid("M-40 42Q-18 34-12 20C-2 0 32 8 28 28C24 50-10 44-40 42Z", orange);
  brush.spot({7, 26}, {16, 12}, cream);
  brush.spot({5, 24}, {13, 9.5f}, dark_wood);
}

void draw_bunting(const Brush& brush) {
  constexpr std::array papers{tomato, corn, sky, lime, rose, orange};
  for (int row = 0; row < 2; ++row) {
    const Placed strung(brush, {0, row * 43 - 41.f}, 1, row == 0 ? 0.08f : -0.08f);
    for (int flag = 0; flag < 3; ++flag) {
      const Placed hung(brush, {flag * 29 - 29.f, flag == 1 ? 8.f : 4.f}, 1, (1 - flag) * 0.2f);
      brush.with_outline(2.6f).solid("M-11 0H11V31L0 21L-11 31Z", papers[row * 3 + flag]);
    }
    brush.with_outline(1.8f).rod("M-46-1Q0 16 46-1", ivory, 2.4f);
  }
}

void draw_bell_jar(const Brush& brush) {
  brush.ball({0, -41}, 6, glass);
  const char* dome = "M-30 34V-6C-30-46 30-46 30-6V34Z";
  brush.outlined(dome, glass);
  brush.flat("M-25 34V-6C-25-39 25-39 25-6V34Z", mix(glass, lake, 0.55f));
  brush.glow({0, 4}, 26, white);
  fine(brush).solid("M-19 33Q-22 26-18 20Q0 26 18 20Q22 26 19 33Z", rose);
  draw_twinkle(brush, {0, 3}, 12);
  brush.shine("M-19 8V-6Q-18-20-8-25", 4.5f);
  brush.solid("M-35 33H35V38H40V46H-40V38H-35Z", wood);
  brush.line("M-33 34H33", gold, 3);
}

void draw_loupe(const Brush& brush) {
  brush.rod("M16 16L38 38", wine, 12);
  fine(brush).rod("M17 17L22 22", gold, 12);
  brush.solid(Path::circle({-10, -10}, 35), gold);
  fine(brush).solid(Path::circle({-10, -10}, 27), glass);
  fine(brush).outlined("M-21-24H1L10-13L-10 10L-30-13Z", tomato);
  brush.flat("M-21-24H-10L-18-13H-30ZM-18-13H-2L-10 10Z", coral);
  brush.flat("M-10-24L-2-13H-18Z", pink);
  brush.flat("M-2-13H10L-10 10Z", wine);
  draw_twinkle(brush, {4, -26}, 8, white);
}

constexpr auto drawings = std::to_array<Drawing>({
    {"parrot", draw_parrot, {1, 1}, 0.97f},
    {"conch", draw_conch, {-1, 0}, 1.02f},
    {"bunting", draw_bunting, {0, -2}, 0.97f},
    {"bell_jar", draw_bell_jar, {0, -1}, 0.98f},
    {"loupe", draw_loupe, {-1, -1}, 1.02f},
});

}  // namespace

std::span<const Drawing> company_drawings() { return drawings; }

}  // namespace qm::orbita::art::amulet_kit
