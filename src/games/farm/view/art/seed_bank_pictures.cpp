#include <array>

#include "games/farm/view/art/creatures.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/upgrade_pictures.hpp"

namespace qm::farm::art {
namespace {

// A carrot flexing its arms.
void draw_strong_root(const Brush& brush) {
  brush.both_sides([&] {
    brush.with_outline(3).solid(leaf_shape({0, -20}, {19, -42}, 12), palette::leaf);
    brush.solid("M14 0Q24-12 31-1L32-10C24-22 44-26 44-13Q46 4 40 13Q26 16 12 12Z", orange);
  });
  brush.with_outline(3).solid(leaf_shape({0, -20}, {0, -46}, 12), fresh_green);
  brush.solid("M-19-10C-20-28 20-28 19-10C18 12 8 34 0 45C-8 34-18 12-19-10Z", orange);
  brush.both_sides([&] { brush.bead_eye({7, -8}, 3); });
  brush.ink("M-6 2Q0 8 6 2M-10 17h8M2 27h5");
}

void draw_family_stamina(const Brush& brush) {
  brush.solid(Path::rect({-40, -40, 80, 80}, 6), wood);
  brush.with_outline(2).outlined(Path::rect({-30, -30, 60, 60}, 2), water);
  brush.stamp(stamina, {-5, -5}, 0.56f);
  brush.stamp(stamina, {22, 24}, 0.42f, 0.25f);
}

void draw_rain(const Brush& brush) {
  for (const Vec2 at : {Vec2{-24, 26}, {0, 33}, {24, 26}}) {
    const Placed falling(brush, at, 1, 0.25f);
    brush.with_outline(2.8f).solid("M0-12C3-5 7 0 7 4C7 13-7 13-7 4C-7 0-3-5 0-12Z", lake);
  }
  brush.stamp(rain_cloud, {0, -15}, 0.75f);
}

void draw_scarecrow(const Brush& brush) {
  const Inside square(brush, Path::circle({}, 50));
  brush.stamp(scarecrow, {0, 60}, 1.06f);
}

void draw_goat(const Brush& brush) { brush.stamp(goat_walking(0), {-5, 38}, 1.12f); }

void draw_firecracker(const Brush& brush) {
  {
    const Placed leaning(brush, {-10, 12}, 1, 0.6f);
    brush.line("M0-24C0-38 14-32 12-44", ink, 4);
    const Path tube = Path::rect({-16, -26, 32, 54}, 5);
    brush.solid(tube, tomato);
    const Inside inside(brush, tube);
    brush.line("M-18-14H18M-18 17H18", corn, 6);
    brush.flat(star_shape({0, 2}, 5, 10, 4.5f), paper);
  }
  brush.with_outline(2.6f).outlined(star_shape({27, -26}, 8, 20, 10), corn);
  brush.dot({27, -26}, 6, white);
}

// A sheaf of what the day left lying.
void draw_gleaning(const Brush& brush) {
  for (const float lean : {-0.5f, 0.5f, 0.f}) {
    const Placed fanned(brush, {-3, 18}, 1, lean);
    brush.with_outline(2.6f).rod("M0 24V-24", straw, 4);
    Path ear = leaf_shape({0, -44}, {0, -63}, 9);
    for (const float y : {-18.f, -28.f, -38.f}) {
      ear.add(leaf_shape({0, y}, {-10, y - 14}, 9)).add(leaf_shape({0, y}, {10, y - 14}, 9));
    }
    brush.with_outline(2.6f).solid(ear, gold);
  }
  brush.with_outline(2.6f).rod("M-10 18H4", tomato, 7);
  brush.stamp(coin, {30, 30}, 0.34f);
}

void draw_nest_egg(const Brush& brush) {
  brush.solid("M0-42C16-42 27-16 27 0C27 30-27 30-27 0C-27-16-16-42 0-42Z", gold);
  brush.shine("M-17-8Q-16-22-8-31", 5);
  brush.solid("M-41 6Q0 20 41 6L45 14L39 18C36 36 18 42 0 42S-36 36-39 18L-45 14Z", wood);
  brush.line("M-34 18Q-12 28 12 22M-2 29Q18 30 33 19M-25 30Q-8 38 16 35", straw, 3);
  draw_twinkle(brush, {34, -30}, 12, white);
}

void draw_haggling(const Brush& brush) {
  const Placed hanging(brush, {2, 4}, 1, -0.7f);
  brush.solid("M0-40L25-18V30Q25 35 20 35H-20Q-25 35-25 30V-18Z", palette::leaf);
  brush.with_outline(2).outlined(Path::circle({0, -23}, 4), paper);
  brush.line("M0-24C-8-40 6-46 14-48", dark_wood, 3.4f);
  const Placed upright(brush, {0, 9}, 1, 0.7f);
  brush.line(Path::line({-10, 14}, {10, -14}).add(Path::circle({-11, -8}, 5)).add(Path::circle({11, 8}, 5)),
             white, 4.6f);
}

constexpr auto pictures = std::to_array<UpgradePicture>({
    {"strong_root", draw_strong_root},
    {"family_stamina", draw_family_stamina},
    {"rain", draw_rain},
    {"scarecrow", draw_scarecrow},
    {"goat", draw_goat},
    {"firecracker", draw_firecracker},
    {"gleaning", draw_gleaning},
    {"nest_egg", draw_nest_egg},
    {"haggling", draw_haggling},
});

}  // namespace

std::span<const UpgradePicture> seed_bank_pictures() { return pictures; }

}  // namespace qm::farm::art
