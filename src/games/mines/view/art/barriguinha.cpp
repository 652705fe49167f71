#include "games/mines/view/art/cast.hpp"
#include "games/mines/view/art/colours.hpp"
#include "gfx/brush.hpp"

namespace qm::mines::art {
namespace {

using namespace palette;
using gfx::Brush;

constexpr Colour skin = rgb(0xFFB0BE);
constexpr Colour deep_pink = rgb(0xF7819C);
constexpr Colour mask = rgb(0x43306E);
constexpr Colour vest = lake;
constexpr Colour mouth_red = rgb(0x7A2430);
constexpr Colour flame = rgb(0xFF7A2E);
constexpr Colour smoke = rgb(0xC9C2C4);
constexpr Colour mound = mix(colours::soil, wood, 0.45f);

enum class Temper { grinning, laughing, sulking };

struct Pose {
  Temper temper;
  Vec2 head;
  float head_tilt;
  Vec2 belly_stretch;
  float match_tilt;
};

constexpr Pose poses[]{{Temper::grinning, {0, -134}, 0.07f, {1, 1}, 0},
                       {Temper::laughing, {-2, -139}, -0.14f, {0.97f, 1.04f}, -0.12f},
                       {Temper::laughing, {0, -130}, -0.04f, {1.06f, 0.96f}, 0.12f},
                       {Temper::sulking, {0, -124}, -0.08f, {1.02f, 0.95f}, 0}};

// The vest stops well short of the navel.
void paint_belly(const Brush& brush, const Pose& pose) {
  const Placed stretched(brush, {}, pose.belly_stretch);
  brush.with_outline(2.5f).rod("M-56-33C-76-31-81-51-71-51C-62-50-69-35-83-41", deep_pink, 4);
  const Path body =
      Path::svg("M0-110C28-110 38-96 44-80C78-54 66-6 0-6C-66-6-78-54-44-80C-38-96-28-110 0-110Z");
  brush.solid(body, skin);
  brush.spot({-2, -46}, {40, 25}, light(skin, 0.4f));
  brush.line("M-5-42Q0-36 5-42", shade(deep_pink, 0.35f), 3);
  brush.both_sides([&] { brush.solid("M14-106Q42-106 52-73Q34-66 15-73Q20-88 14-106Z", vest); });
  brush.ink("M-16-77H16");
  brush.with_outline(2).ball({0, -77}, 4.5f, corn);
}

void paint_trotter(const Brush& brush, Vec2 centre) {
  brush.with_outline(2.5f).ball(centre, 8, shade(deep_pink, 0.3f));
}

void paint_match(const Brush& brush, const Pose& pose) {
  brush.rod("M40-88Q60-80 70-98", skin, 14);
  const Placed held(brush, {71, -102}, 1, 0.12f + pose.match_tilt);
  brush.glow({0, -52}, 24, corn.faded(0.6f));
  const Brush fine = brush.with_outline(2.5f);
  fine.rod("M0 12V-36", colours::earth, 5);
  fine.outlined("M0-35C-17-38-12-54-5-60Q-3-55 0-57Q3-63 1-72C16-60 18-38 0-35Z", flame);
  brush.flat("M0-37C-9-40-6-48 1-54C8-48 9-39 0-37Z", light(corn));
  fine.outlined(Path::ellipse({0, -35}, {4, 5}), tomato);
  paint_trotter(brush, {});
}

void paint_arms(const Brush& brush, const Pose& pose) {
  if (pose.temper == Temper::sulking) {
    brush.rod("M44-82Q48-58-14-66", skin, 14);
    paint_trotter(brush, {-19, -67});
    brush.rod("M-44-82Q-48-52 14-58", skin, 14);
    paint_trotter(brush, {19, -59});
    return;
  }
  brush.rod("M-42-90Q-72-76-46-58", skin, 14);
  paint_trotter(brush, {-40, -55});
  paint_match(brush, pose);
}

void paint_mask(const Brush& brush) {
  brush.solid(gfx::leaf_shape({-44, -10}, {-72, -22}, 13, 3), mask);
  brush.solid(gfx::leaf_shape({-44, -8}, {-68, 6}, 12, -3), mask);
  brush.with_outline(2).solid("M-45-16Q-24-32 0-21Q24-32 45-16L48-2Q24 12 0-1Q-24 12-48-2Z", mask);
}

void paint_eye(const Brush& brush, Temper temper, float side) {
  const Placed mirrored(brush, {}, Vec2{side, 1});
  if (temper == Temper::laughing) {
    brush.line("M29-17L13-10L30-5", white, 4.5f);
    return;
  }
  const Path opening = Path::svg(temper == Temper::grinning ? "M9-11L32-20Q36-1 21-1Q11-1 9-11Z"
                                                            : "M10-14L33-11Q32-1 21-1Q9-1 10-14Z");
  brush.flat(opening, white);
  const gfx::Inside inside(brush, opening);
  brush.bead_eye({21 + side * (temper == Temper::grinning ? 3 : -5), -9}, 5);
}

void paint_mouth(const Brush& brush, Temper temper) {
  if (temper == Temper::sulking) {
    brush.ink("M-13 33Q0 22 13 33");
    brush.line("M-5 34Q0 36 5 34", deep_pink, 3);
    return;
  }
  const Path mouth = Path::svg(temper == Temper::grinning ? "M-29 15Q0 26 32 11Q26 36 0 36Q-22 36-29 15Z"
                                                          : "M-29 13Q0 22 29 13Q27 45 0 45Q-27 45-29 13Z");
  brush.with_outline(2.5f).outlined(mouth, mouth_red);
  const gfx::Inside inside(brush, mouth);
  brush.spot({0, temper == Temper::grinning ? 39.f : 43.f}, {14, 8}, deep_pink);
  for (const float left : {-26.f, -15.f, 5.f, 16.f}) {
    const bool is_front = left > -20 && left < 10;
    brush.with_outline(0.8f).outlined(Path::rect({left, 8, 10, is_front ? 22.f : 17.f}, 3), white);
  }
}

void paint_head(const Brush& brush, const Pose& pose) {
  const Placed placed(brush, pose.head, 1, pose.head_tilt);
  brush.both_sides([&] {
    const Placed ear(brush, {28, -28}, 1, pose.temper == Temper::sulking ? 0.9f : 0);
    brush.solid("M-15-4Q-4-32 18-31Q25-8 10 10Z", skin);
    brush.flat("M-4-5Q2-22 13-24Q16-10 8 0Z", deep_pink);
  });
  brush.with_outline(2.2f).rod("M-2-38Q-8-50 2-53M4-38Q5-46 12-46", deep_pink, 3);
  const float chin = pose.temper == Temper::laughing ? 52 : 44;
  brush.solid(Path::svg("M-49 8C-49-22-30-40 0-40C30-40 49-22 49 8")
                  .curve_to({49, 34}, {24, chin}, {0, chin})
                  .curve_to({-24, chin}, {-49, 34}, {-49, 8})
                  .close(),
              skin);
  brush.both_sides([&] { brush.blush({37, 16}, 8); });
  paint_mask(brush);
  for (const float side : {-1.f, 1.f}) paint_eye(brush, pose.temper, side);
  paint_mouth(brush, pose.temper);
  brush.with_outline(2.5f).solid(Path::ellipse({0, 8}, {15, 10.5f}), deep_pink);
  brush.both_sides([&] { brush.spot({5.5f, 8}, {2.6f, 4}, ink); });
}

void paint_molehill(const Brush& brush) {
  brush.solid(
      "M-80-2Q-82-15-67-16Q-64-31-48-26Q-38-32-28-22Q-16-27-6-19Q8-26 20-20Q32-31 46-25Q63-32 68-16"
      "Q82-15 80-2Q0 9-80-2Z",
      mound);
  for (const Vec2 stone : {Vec2{-52, -13}, {-18, -8}, {24, -10}, {56, -11}}) {
    brush.spot(stone, {5, 3}, shade(mound));
  }
}

void paint_spent_match(const Brush& brush) {
  brush.with_outline(2.5f).rod("M68-18L80-48", colours::earth, 5);
  brush.spot({81, -50}, {6, 7}, ink);
  brush.line("M82-62Q74-70 82-78Q89-86 83-94", smoke, 3.5f);
}

void paint_barriguinha(Painter& painter, int variant) {
  const Pose& pose = poses[variant % std::size(poses)];
  const Brush brush(painter, 3.5f);
  paint_belly(brush, pose);
  paint_arms(brush, pose);
  paint_head(brush, pose);
  if (pose.temper == Temper::sulking) paint_spent_match(brush);
  paint_molehill(brush);
}

}  // namespace

const gfx::Art barriguinha{paint_barriguinha, {-95, -208, 202, 217}};

}  // namespace qm::mines::art
