#include "fair/hub/hub_art.hpp"
#include "gfx/brush.hpp"

namespace qm::fair::art {
namespace {

using namespace palette;
using gfx::Brush;
using gfx::Inside;

constexpr Colour straw = rgb(0xF2CB6B);
constexpr Colour denim = rgb(0x4479B8);
constexpr Colour dark_hair = rgb(0x40261F);
constexpr Colour rose = rgb(0xF47FB4);
constexpr Colour tan_skin = rgb(0xD9996A);
constexpr Colour brown_skin = rgb(0xA5683F);
constexpr Colour fair_skin = rgb(0xF3C097);

struct Pose {
  // -1, 0 or 1: which foot leads.
  float stride = 0;
  bool blinking = false;
};

void draw_legs(const Brush& brush, Pose pose, Colour colour, float width) {
  for (const float side : {-1.f, 1.f}) {
    const Placed swung(brush, {side * 7, -28}, 1,
                       side * pose.stride * 0.3f - std::abs(pose.stride) * side * 0.1f);
    brush.rod("M0 0V21", colour, width);
    brush.solid("M-5 21H4Q11 22 11 27H-5Z", dark_wood);
  }
}

void draw_arms(const Brush& brush, Pose pose, Colour sleeve, Colour skin) {
  for (const float side : {-1.f, 1.f}) {
    const Placed swung(brush, {side * 13, -55}, 1, -side * 0.45f + pose.stride * 0.3f);
    brush.ball({0, 21}, 4.4f, skin);
    brush.rod("M0 0V14", sleeve, 8);
  }
}

void draw_shirt(const Brush& brush, Colour colour) {
  const Path shirt = Path::rect({-16, -62, 32, 36}, 8);
  brush.solid(shirt, colour);
  const Inside inside(brush, shirt);
  brush.line("M-9-64V-24M1-64V-24M11-64V-24M-18-51H18M-18-40H18", paper.faded(0.4f), 3.4f);
  brush.flat(Path::rect({-18, -31, 36, 6}), dark_wood);
}

void draw_dress(const Brush& brush, Colour colour, Colour frill) {
  brush.solid("M-26-24H26L29-16Q22-9 15-14Q7-8 0-13Q-7-8-15-14Q-22-9-29-16Z", frill);
  brush.solid("M-11-62H11L12-46Q24-36 26-23Q0-15-26-23Q-24-36-12-46Z", colour);
  brush.line("M-12-45H12", frill, 4);
  brush.line("M-14-29h.1M-3-35h.1M2-25h.1M10-35h.1M16-27h.1", paper, 4);
}

void draw_eyes(const Brush& brush, Pose pose, Vec2 between, float half_gap) {
  const Placed placed(brush, between);
  brush.both_sides([&] {
    if (pose.blinking) {
      brush.ink(Path::svg("M-3 0Q0 3 3 0").moved({half_gap, 0}));
    } else {
      brush.bead_eye({half_gap, 0}, 2.6f);
    }
    brush.blush({half_gap + 4.5f, 6}, 4);
  });
}

void draw_head(const Brush& brush, Pose pose, Colour skin, Colour hair) {
  const Path head = Path::ellipse({0, -79}, {21, 19.5f});
  brush.solid(head, skin);
  draw_eyes(brush, pose, {3, -78}, 7.5f);
  brush.with_outline(1).outlined("M-1-71H8C7-65 0-65-1-71Z", rgb(0x8A2634));
  const Inside inside(brush, head);
  brush.flat("M-24-72V-102H24V-80Q12-84 6-92Q-4-84-15-85Z", hair);
}

void draw_straw_hat(const Brush& brush, Colour ribbon) {
  const Placed worn(brush, {-1, -93}, 1, -0.1f);
  brush.solid("M-32 4Q-24-4-15-5C-15-26 15-26 15-5Q24-4 32 4L26 3L25 7Q0-1-25 7L-26 3Z", straw);
  brush.line("M-13-6Q0-9 13-6", ribbon, 4);
}

void draw_lad(const Brush& brush, Pose pose) {
  draw_legs(brush, pose, denim, 10);
  draw_arms(brush, pose, tomato, tan_skin);
  draw_shirt(brush, tomato);
  draw_head(brush, pose, tan_skin, dark_hair);
  draw_straw_hat(brush, leaf);
}

void draw_lass(const Brush& brush, Pose pose) {
  draw_legs(brush, pose, brown_skin, 6);
  draw_arms(brush, pose, corn, brown_skin);
  draw_dress(brush, corn, tomato);
  brush.both_sides([&] { brush.solid(gfx::puff_shape({23, -93}, {9, 9}, 7), dark_hair); });
  draw_head(brush, pose, brown_skin, dark_hair);
  brush.both_sides(
      [&] { brush.with_outline(1.4f).outlined("M17-93L8-99L15-104ZM17-93L26-86L19-82Z", rose); });
}

void draw_child(const Brush& brush, Pose pose) {
  const Placed small(brush, {}, 0.78f);
  brush.line("M23-36Q32-70 28-112", paper, 1.4f);
  brush.solid("M28-110C8-122 10-150 28-150S48-122 28-110Z", tomato);
  draw_legs(brush, pose, fair_skin, 6);
  draw_arms(brush, {}, lake, fair_skin);
  draw_dress(brush, lake, paper);
  brush.both_sides([&] { brush.rod("M19-76Q27-68 24-58", rgb(0xB5552B), 6); });
  draw_head(brush, pose, fair_skin, rgb(0xB5552B));
  draw_straw_hat(brush, rose);
}

void draw_granny(const Brush& brush, Pose pose) {
  constexpr Colour silver = rgb(0xE9E4EE);
  constexpr Colour lilac = rgb(0xA577D9);
  draw_legs(brush, pose, tan_skin, 6);
  draw_arms(brush, pose, lilac, tan_skin);
  draw_dress(brush, lilac, rose);
  brush.ball({-6, -102}, 10, silver);
  draw_head(brush, pose, tan_skin, silver);
  brush.line(Path::circle({-4.5f, -78}, 6).add(Path::circle({10.5f, -78}, 6)), dark_wood, 1.4f);
}

// His steps work the bellows.
void draw_accordionist(const Brush& brush, Pose pose) {
  const float half = 15 + pose.stride * 5;
  draw_legs(brush, {}, paper, 10);
  draw_shirt(brush, leaf);
  draw_head(brush, pose, brown_skin, dark_hair);
  brush.solid("M-29-86C-32-122 32-122 29-86Q0-98-29-86Z", wood);
  brush.flat(gfx::star_shape({0, -102}, 6, 7.5f, 3.6f), paper);
  brush.line("M-18-96h.1M18-96h.1", corn, 5);
  const Rect bellows{-half, -55, 2 * half, 26};
  brush.outlined(Path::rect(bellows), paper);
  for (int pleat = 1; pleat < 6; ++pleat) {
    brush.line(Path::line(bellows.at(pleat / 6.f, 0), bellows.at(pleat / 6.f, 1)), ink, 1.6f);
  }
  brush.both_sides([&] {
    brush.solid(Path::rect({half, -58, 11, 32}, 3), tomato);
    brush.line(Path::line({half + 5, -53}, {half + 5, -31}), white, 3);
    brush.ball({half + 13, -42}, 4.4f, brown_skin);
  });
}

void draw_piglet(const Brush& brush, Pose pose) {
  constexpr Colour hide = rgb(0xFFB0A8);
  brush.with_outline(1.4f).rod("M-24-28C-36-28-36-40-30-38S-32-28-38-32", hide, 2.4f);
  for (const float side : {-1.f, 1.f}) {
    brush.rod(Path::line({side * 12, -14}, {side * (12 + pose.stride * 4), -3}), hide, 7);
  }
  brush.solid("M19-40L28-50L29-34Z", rose);
  brush.solid(Path::ellipse({1, -26}, {27, 18}), hide);
  brush.solid("M8-39L-3-48L-2-34Z", rose);
  draw_eyes(brush, pose, {16, -31}, 6.5f);
  brush.with_outline(1.5f).outlined(Path::ellipse({19, -22}, {7, 5}), rose);
  brush.line("M16.5-23v2M21.5-23v2", ink, 1.8f);
}

struct Costume {
  void (*draw)(const Brush& brush, Pose pose);
  Rect bounds;
};

// In the order of Fairgoer.
constexpr std::array<Costume, 6> costumes{{{draw_lad, {-36, -117, 72, 124}},
                                           {draw_lass, {-38, -108, 76, 115}},
                                           {draw_child, {-29, -120, 65, 127}},
                                           {draw_granny, {-35, -115, 70, 122}},
                                           {draw_accordionist, {-40, -116, 80, 123}},
                                           {draw_piglet, {-41, -53, 75, 60}}}};
constexpr std::array<float, 3> strides{0, -1, 1};

void draw_fairgoer(Painter& painter, int variant) {
  const Brush brush(painter, 2.1f);
  brush.contact_shadow({}, 25);
  costumes[variant / 6].draw(brush, {strides[variant / 2 % 3], variant % 2 == 1});
}

}  // namespace

gfx::Art fairgoer(Fairgoer who, Step step, bool blinking) {
  const int costume = static_cast<int>(who);
  return {draw_fairgoer, costumes[costume].bounds,
          costume * 6 + static_cast<int>(step) * 2 + (blinking ? 1 : 0)};
}

}  // namespace qm::fair::art
