#include "games/farm/view/art/creatures.hpp"

#include <array>

#include "games/farm/view/art/colours.hpp"

namespace qm::farm::art {
namespace {

// How far the near leg is ahead in each frame of a walk.
constexpr std::array<float, 4> strides{0, 1, 0, -1};

struct Plumage {
  Colour body;
  Colour wing;
  Colour tail;
  bool speckled = false;
};

constexpr std::array<Plumage, hen_plumages> plumages{{{rgb(0xFFFBF0), rgb(0xF3E2C4), rgb(0xF3E2C4)},
                                                      {rgb(0xF0A04B), rgb(0xD2702F), rgb(0x9C4526)},
                                                      {rgb(0xA9B4CC), rgb(0x717C9C), rgb(0x565F80), true}}};
constexpr int pecking_pose = hen_walk_frames;

void draw_hen_head(const Brush& brush) {
  const Brush fine = brush.with_outline(1.6f);
  fine.solid("M18-30C23-30 22-22 19-23S17-28 18-30Z", tomato);
  fine.outlined("M19-37L27-33.5L19-30.5Z", corn);
  brush.bead_eye({14, -36}, 2.3f);
  brush.blush({11.5f, -30.5f}, 2.8f);
}

void draw_hen(Painter& painter, int variant) {
  const Plumage& plumage = plumages[variant % hen_plumages];
  const int pose = variant / hen_plumages;
  const float stride = pose == pecking_pose ? 0.5f : strides[pose];
  const Brush brush(painter, board_outline);
  brush.contact_shadow({}, 18);
  for (const float side : {-1.f, 1.f}) {
    const Vec2 foot{side * (3 + stride * 4) - (stride < 0 ? side * 4 : 0),
                    pose == 2 && side > 0 ? -3.f : -1.f};
    brush.with_outline(1.4f).rod(Path::line({side * 3, -11}, foot).line_to(foot + Vec2{4, 0}), orange, 2.2f);
  }
  const Placed leaning(painter, {0, -17 - std::abs(stride)}, 1,
                       pose == pecking_pose ? 0.98f : stride * 0.06f);
  const Placed from_feet(painter, {0, 17});
  brush.solid("M-10-22C-10-34-16-41-20-38Q-21-35-19-33C-27-36-27-28-22-26C-28-24-24-16-14-16Z", plumage.tail);
  brush.with_outline(1.8f).solid("M6-42C2-49 8-51 10-47C10-53 17-53 16-47C20-51 24-46 18-41Z", tomato);
  brush.solid(
      "M3-35C3-47 21-47 21-35C21-30 19-28 19-23C19-12 10-8 0-8C-12-8-19-15-19-28Q-8-24 0-28Q3-30 3-35Z",
      plumage.body);
  brush.with_outline(1.4f).solid("M6-22C6-12-8-11-13-22Q-4-21 0-24Q6-26 6-22Z", plumage.wing);
  if (plumage.speckled) {
    brush.line("M-5-18h.1M1-20h.1M0-16h.1M11-20h.1M13-15h.1M15-23h.1M8-13h.1M8-26h.1", white, 2);
  }
  draw_hen_head(brush);
}

void draw_crow(Painter& painter, int frame) {
  constexpr Colour feathers = rgb(0x5F68A0);
  constexpr std::array<float, crow_frames> lifts{1, 0.45f, -0.8f, 0.3f};
  const Brush brush(painter, 2);
  const auto draw_wing = [&](Vec2 shoulder, Colour colour) {
    const Placed flapped(painter, shoulder, {1, lifts[frame]});
    brush.solid("M7 0C10-12 2-22-10-25Q-11-21-8-18Q-14-20-16-17Q-15-13-11-11Q-16-11-16-8Q-12-1-6 1Z", colour);
  };
  draw_wing({6, -3}, shade(feathers));
  brush.solid("M-10-3L-27-5L-24 0L-27 5L-10 6Z", feathers);
  brush.solid("M-15 2C-8-6 0-5 5-7C8-15 22-13 22-3C22 4 16 6 12 8C4 13-10 11-15 2Z", feathers);
  brush.with_outline(1.6f).solid("M20-6Q27-5 31 0Q25 2 19 1Z", corn);
  brush.with_outline(1.4f).outlined("M6-5Q9 3 16 5L11 9L4 10L6 5Q3 0 6-5Z", tomato);
  brush.eye({15, -5}, {3.3f, 3.7f}, {0.6f, 0});
  draw_wing({-2, 0}, light(feathers, 0.12f));
}

void draw_ant(Painter& painter, int frame) {
  constexpr Colour shell = rgb(0xE0452F);
  const Brush brush(painter, 1.4f);
  brush.contact_shadow({}, 12);
  brush.line(
      frame == 0 ? "M-2-7L-7-3L-9 0M0-7L1-3L0 0M1-7L6-4L8 0" : "M-2-7L-4-3L-4 0M0-7L-1-3L2 0M1-7L5-3L4 0",
      ink, 1.5f);
  brush.line("M7-14Q6-19 3-19M10-14Q11-19 14-18", ink, 1.2f);
  brush.solid(Path::ellipse({-8, -9}, {5.6f, 4.4f}), shell);
  brush.ball({0, -8}, 3, shell);
  brush.ball({8, -10.5f}, 4.6f, shell);
  brush.eye({9.4f, -11.2f}, {2.1f, 2.4f}, {0.6f, 0});
}

constexpr Colour goat_coat = rgb(0xFFF6E4);
constexpr Colour goat_patch = rgb(0xC98B57);

void draw_goat_leg(const Brush& brush, Vec2 hip, float swing, Colour colour) {
  const Placed swung(brush, hip, 1, -swing);
  brush.rod("M0 0V19", colour, 6.5f);
  brush.flat("M-3.6 17H3.6V19C3.6 24-3.6 24-3.6 19Z", dark_wood);
}

void draw_goat_head(const Brush& brush, bool charging) {
  const Placed turned(brush, charging ? Vec2{29, -36} : Vec2{25, -51}, 1, charging ? 0.75f : 0);
  brush.solid("M3-9C2-22-12-27-20-16C-12-19-6-16-5-8Z", straw);
  brush.line("M-2-18l-3 3M-8-21l-1 3", old_gold, 1.2f);
  brush.solid("M6 10Q5 19 9 23Q15 17 14 9Z", goat_patch);
  brush.solid("M-10-2C-10-14 6-14 11-6C14-1 20 1 19 7C18 13 8 13 2 11C-6 10-10 5-10-2Z", goat_coat);
  brush.solid(leaf_shape({-5, -5}, {-20, 3}, 8, -2), goat_patch);
  brush.spot({16.5f, 3.5f}, {2.4f, 2}, pink);
  brush.line("M9 7Q12 9.5 16 8.4", ink, 1.4f);
  brush.eye({4, -2.5f}, {3.6f, 4.1f}, {0.6f, 0});
  if (charging) brush.line("M-1-8L9-4.5", ink, 2.4f);
}

void draw_goat(Painter& painter, int pose) {
  const bool charging = pose >= goat_walk_frames;
  const float swing = charging ? (pose == goat_walk_frames ? 0.8f : -0.35f) : strides[pose] * 0.35f;
  const float far_swing = charging ? swing * 0.6f : -swing;
  const Brush brush(painter, board_outline);
  brush.contact_shadow({}, 31);
  draw_goat_leg(brush, {-12, -24}, -far_swing, shade(goat_coat));
  draw_goat_leg(brush, {18, -24}, far_swing, shade(goat_coat));
  draw_goat_leg(brush, {-19, -23}, -swing, goat_coat);
  draw_goat_leg(brush, {11, -23}, swing, goat_coat);
  brush.solid(leaf_shape({-23, -37}, {-34, -50}, 8, -2), goat_patch);
  const char* body = charging ? "M-27-31C-27-46-8-45 6-45Q26-48 27-34C26-20 14-17-2-17S-27-19-27-31Z"
                              : "M-27-31C-27-46-8-43 6-43Q14-45 16-55L29-47C27-24 18-17-2-17S-27-19-27-31Z";
  brush.solid(body, goat_coat);
  {
    const Inside inside(painter, body);
    brush.spot({-12, -40}, {11, 10}, goat_patch);
  }
  if (!charging) {
    brush.line("M13-45Q18-37 27-37", tomato, 3.6f);
    brush.with_outline(1.4f).ball({23, -33}, 3.4f, gold);
  }
  draw_goat_head(brush, charging);
}

void draw_scarecrow(Painter& painter, int) {
  constexpr Colour sacking = rgb(0xF0D6A0);
  const Brush brush(painter, board_outline);
  brush.contact_shadow({}, 20);
  brush.rod("M0-2V-30", wood, 5);
  brush.both_sides([&] { brush.outlined("M28-55L40-59L36-53L42-50L36-48L39-42L28-46Z", straw); });
  brush.outlined("M-12-28L-14-16L-7-21L-4-14L1-21L6-15L8-21L14-17L12-28Z", straw);
  const char* shirt = "M-30-58H30V-43L14-44L15-25H-15L-14-44L-30-43Z";
  brush.solid(shirt, lake);
  {
    const Inside inside(painter, shirt);
    brush.line("M-22-60v40M-8-60v40M8-60v40M22-60v40M-30-51h60M-30-35h60", white.faded(0.3f), 3.4f);
  }
  brush.with_outline(1.2f).outlined("M3-39L11-38L10-30L2-31Z", corn);
  brush.outlined("M-9-58H9L0-47Z", tomato);
  brush.solid(Path::ellipse({0, -70}, {15, 13.5f}), sacking);
  brush.both_sides([&] {
    brush.bead_eye({6, -71}, 2.4f);
    brush.blush({10, -66}, 3);
  });
  brush.line("M-6-64Q0-58 6-64", ink, 1.6f);
  brush.flat("M0-71L2.6-66H-2.6Z", orange);
  brush.solid("M-25-77Q-18-83-12-84C-11-104 10-104 12-85Q20-85 26-81Q0-73-25-77Z", straw);
  brush.line("M-11-85Q0-82 11-86", tomato, 3.4f);
}

void draw_rain_cloud(Painter& painter, int) {
  const Brush brush(painter, 2.6f);
  brush.solid(
      "M-42 29C-68 29-68-4-45-5C-46-24-26-29-17-20C-8-38 24-36 27-14C40-21 52-12 49-1C68 4 64 29 42 29Z",
      rgb(0xD3E6F7));
  brush.both_sides([&] {
    brush.bead_eye({13, 4}, 3.6f);
    brush.blush({23, 12}, 5.5f);
  });
  brush.ink("M-6 12Q0 18 6 12");
}

void draw_raindrop(Painter& painter, int) {
  Brush(painter, 1, 0.4f).solid("M0-7C2-3 4.4 0 4.4 2.6C4.4 8-4.4 8-4.4 2.6C-4.4 0-2-3 0-7Z", water);
}

}  // namespace

gfx::Art hen_walking(int plumage, int frame) {
  return {draw_hen, {-30, -56, 61, 61}, frame % hen_walk_frames * hen_plumages + plumage % hen_plumages};
}

gfx::Art hen_pecking(int plumage) {
  return {draw_hen, {-23, -52, 64, 57}, pecking_pose * hen_plumages + plumage % hen_plumages};
}

gfx::Art crow(int frame) { return {draw_crow, {-30, -31, 63, 54}, frame % crow_frames}; }
gfx::Art ant(int frame) { return {draw_ant, {-16, -20.5f, 32, 24.5f}, frame % ant_frames}; }
gfx::Art goat_walking(int frame) { return {draw_goat, {-38, -77, 85, 86}, frame % goat_walk_frames}; }
gfx::Art goat_charging(int frame) { return {draw_goat, {-40, -65, 87, 74}, goat_walk_frames + frame % 2}; }

const gfx::Art scarecrow{draw_scarecrow, {-45, -103, 90, 109}};
const gfx::Art rain_cloud{draw_rain_cloud, {-66, -35, 131, 68}};
const gfx::Art raindrop{draw_raindrop, {-6, -8.5f, 12, 17}};

}  // namespace qm::farm::art
