#include "games/orbita/view/art/story_cast.hpp"

namespace qm::orbita::art::scenery {
namespace {

constexpr Colour skin = rgb(0xB06E43);
constexpr Colour hair = rgb(0x3A2220);
constexpr Colour straw = rgb(0xF0C766);
constexpr Colour mouth = rgb(0x6E2028);

void draw_plait(const Brush& brush, Vec2 root, float radians) {
  const Placed placed(brush, root, 1, radians);
  brush.outlined("M0 52Q-13 68-2 80Q2 74 6 78Q13 64 0 52Z", hair);
  for (int knot = 3; knot >= 0; --knot) {
    const Vec2 at{knot % 2 * 3 - 1.5f, knot * 14.f + 4};
    brush.outlined(Path::ellipse(at, {9 - knot * 0.6f, 10}), hair);
    brush.line(Path::svg("M-4-1Q-2 5 3 5").moved(at), light(hair, 0.22f), 1.8f);
  }
  brush.with_outline(1.5f).solid("M0 56L-14 48V64ZM0 56L14 48V64Z", palette::corn);
  brush.with_outline(1.5f).ball({0, 56}, 3.5f, palette::corn);
}

void draw_hat(const Brush& brush) {
  brush.solid("M-36-44C-38-92 38-92 36-44Z", straw);
  brush.line("M-24-68Q0-76 24-68", shade(straw, 0.2f), 1.5f);
  brush.line("M-33-54Q0-66 33-54", palette::lake, 8);
  const Placed brim(brush, {0, -22}, Vec2{1, 0.48f});
  brush.line(ticks_shape(44, 60, 82), straw, 3);
  brush.outlined(Path::circle({}, 72), straw);
  brush.dot({0, 6}, 56, shade(straw, 0.22f));
  brush.line(ticks_shape(36, 60, 68), shade(straw, 0.22f), 1.8f);
}

void draw_face(const Brush& brush, const Pose& pose) {
  const Placed looking(brush, pose.glance * 4);
  brush.both_sides([&] {
    brush.blush({25, 17}, 8);
    brush.line(pose.mood == Mood::resolute ? "M9-12L24-16" : "M10-16Q17-20 24-15", hair, 2.6f);
    if (pose.mood == Mood::joyful) brush.line("M9 5Q17-7 25 5", palette::ink, 3);
    for (const Vec2 freckle : {Vec2{21, 16}, {26, 19}, {29, 14}}) brush.dot(freckle, 0.9f, hair.faded(0.7f));
  });
  if (pose.mood != Mood::joyful) {
    for (const float x : {-16.f, 16.f}) brush.with_outline(1.3f).eye({x, 1}, {9, 10.5f}, pose.glance * 0.9f);
  }
  brush.line("M-4 14Q0 17.5 4 14", shade(skin, 0.45f), 2);
  if (pose.mood == Mood::wondering) {
    brush.spot({0, 27}, {4.5f, 5.5f}, mouth);
    brush.spot({0, 30}, {3, 2}, palette::tomato);
  } else if (pose.mood == Mood::resolute) {
    brush.line("M-9 24Q1 31 11 22", mouth, 2.6f);
  } else {
    brush.flat("M-14 20H14C12 40-12 40-14 20Z", mouth);
    brush.flat("M-11 20H11L9 25H-9Z", palette::white);
    brush.spot({0, 32}, {6, 2.8f}, palette::tomato);
  }
}

void draw_dress(const Brush& brush) {
  constexpr const char* dress = "M-20-156H20L21-118Q44-96 52-64Q0-46-52-64Q-44-96-21-118Z";
  brush.outlined(gfx::puff_shape({0, -62}, {52, 11}, 14), ivory);
  brush.outlined(dress, ivory);
  {
    const Inside inside(brush, dress);
    for (int stripe = -4; stripe <= 4; ++stripe) {
      const float y = stripe * 15.f - 106;
      brush.line(Path::line({stripe * 9.f, -160}, {stripe * 17.f, -50}), palette::tomato.faded(0.6f), 6.5f);
      brush.line(Path().move_to({-56, y - 6}).quad_to({0, y + 8}, {56, y - 6}), palette::tomato.faded(0.6f),
                 7);
    }
    brush.flat("M12-160Q8-100 32-50H60V-160Z", mouth.faded(0.18f));
  }
  brush.with_outline(1.5f).solid("M-22-123Q0-118 22-123V-113Q0-108-22-113Z", palette::lake);
  brush.both_sides([&] { brush.with_outline(1.5f).outlined("M0-152Q4-136 18-144L17-156Z", ivory); });
}

void draw_arm(const Brush& brush, const char* arm) {
  const Path path = Path::svg(arm);
  brush.rod(path, skin, 10);
  brush.solid(Path::circle(path.points().back(), 7.5f), skin);
  brush.solid(Path::circle(path.points().front(), 11), palette::tomato);
}

}  // namespace

void draw_luzia_head(const Brush& brush, const Pose& pose) {
  const Placed tilted(brush, {}, 1, pose.head_tilt);
  draw_hat(brush);
  draw_plait(brush, {-37, 16}, 0.3f + pose.breeze);
  draw_plait(brush, {37, 16}, -0.3f - pose.breeze / 2);
  brush.outlined(Path::ellipse({0, -4}, {45, 38}), hair);
  brush.both_sides([&] { brush.outlined(Path::circle({40, 8}, 7), skin); });
  constexpr const char* face = "M-39 0C-39-46 39-46 39 0C40 52-40 52-39 0Z";
  brush.outlined(face, skin);
  brush.wash(face,
             Paint::radial({-10, -2}, 54,
                           {{0, lamplight.faded(0.22f)}, {0.7f, skin.faded(0)}, {1, mouth.faded(0.3f)}}));
  brush.flat("M-41 2C-50-54 50-54 41 2Q32-22 4-29Q-28-24-41 2Z", hair);
  brush.line("M-28-25Q-20-33-8-35", light(hair, 0.22f), 2);
  draw_face(brush, pose);
}

void draw_luzia(const Brush& brush, const Pose& pose) {
  const Brush pen(brush, 2.2f);
  for (const char* leg : pose.legs) {
    const Path path = Path::svg(leg);
    pen.rod(path, skin, 12);
    pen.solid(Path::svg("M-9-3Q0 1 7-3Q20 0 19 9H-10Z").moved(path.points().back()), palette::dark_wood);
  }
  draw_dress(pen);
  {
    const Placed neck(pen, {0, -190});
    draw_luzia_head(pen, pose);
  }
  if (pose.points)
    pen.rod(Path::svg("M-3-13L-2-3L14-13").moved(Path::svg(pose.free_arm).points().back()), skin, 4.5f);
  draw_arm(pen, pose.free_arm);
  if (pose.carries_cage) draw_cage(pen, {-52, -104}, 0.68f);
  const Placed mirrored(pen, {}, Vec2{-1, 1});
  draw_arm(pen, pose.carries_cage ? "M24-146C70-156 98-122 78-88" : pose.free_arm);
}

void draw_cage(const Brush& brush, Vec2 centre, float scale) {
  const Placed placed(brush, centre, scale);
  brush.glow({}, 120, lamplight.faded(0.5f));
  brush.rod("M-58 0H62V22H76", brass, 4);
  brush.dot({}, 48, mix(dark_brass, lamplight, 0.45f));
  brush.glow({0, -8}, 44, ivory.faded(0.8f));
  int ball = 0;
  for (const Vec2 at : {Vec2{-12, 6}, {14, 4}, {-29, 17}, {30, 16}, {-12, 31}, {12, 30}}) {
    brush.with_outline(1.2f).ball(at, 12, columns[ball++ % columns.size()]);
    brush.dot(at, 5, ivory);
  }
  const Path wires =
      Path::ellipse({}, {17, 48}).add(Path::ellipse({}, {35, 48})).add(Path::svg("M-48 0Q0 12 48 0"));
  brush.line(wires, dark_brass, 3.8f);
  brush.line(wires, pale_brass, 2);
  brush.rod(Path::circle({}, 48), brass, 4.5f);
}

void draw_peeping_eyes(const Brush& brush, Vec2 centre, Vec2 glance) {
  brush.flat(gfx::puff_shape(centre, {30, 24}, 11), rgb(0x150C22));
  brush.glow(centre, 46, starlight.faded(0.22f));
  for (const float x : {-12.f, 12.f}) {
    brush.spot(centre + Vec2{x, 0}, {10, 12}, starlight);
    brush.bead_eye(centre + Vec2{x, 0} + glance * 4, 5);
  }
}

void draw_imp(const Brush& brush, Vec2 foot, float scale, const Colour& colour, Mood mood) {
  const Placed placed(brush, foot, scale);
  const Brush pen(brush, 2);
  const bool cheering = mood == Mood::joyful;
  pen.both_sides([&] {
    pen.rod(cheering ? "M10-14L13-2H20M26-42Q42-48 45-68" : "M10-14L11-2H18M26-36Q38-30 36-18", colour, 4);
    pen.solid("M8-62Q14-82 26-84Q28-68 22-56Z", shade(colour, 0.15f));
  });
  pen.solid(gfx::puff_shape({0, -40}, {28, 25}, 12), colour);
  for (const float x : {-11.f, 11.f}) pen.eye({x, -46}, {8, 9.5f}, {foot.x > 0 ? -0.7f : 0.7f, -0.5f});
  pen.both_sides([&] { pen.blush({20, -33}, 5); });
  pen.flat(cheering ? "M-9-33H9C8-17-8-17-9-33Z" : "M-3-29C-3-34 3-34 3-29S-3-24-3-29Z", mouth);
}

}  // namespace qm::orbita::art::scenery
