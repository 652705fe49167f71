#include "games/farm/view/art/grandpa.hpp"

#include "games/farm/view/art/colours.hpp"
#include "games/farm/view/art/items.hpp"

namespace qm::farm::art {
namespace {

constexpr float outline = 3.4f;
constexpr Colour white_hair = rgb(0xFAF7F2);
constexpr Colour ruddy = rgb(0xE8906F);

void draw_checked(const Brush& brush, const char* cloth) {
  brush.solid(cloth, tomato);
  const Inside inside(brush, cloth);
  for (int stripe = -6; stripe <= 6; ++stripe) {
    const float at = stripe * 22.f;
    brush.line(Path::line({at, -40}, {at, 160}), paper.faded(0.3f), 8);
    brush.line(Path::line({-130, at + 20}, {130, at + 20}), ink.faded(0.16f), 8);
  }
}

void draw_straw_hat(const Brush& brush) {
  const Placed worn(brush, {0, -36}, 1, -0.06f);
  brush.solid("M-43-14C-46-44-30-58-12-55Q0-50 12-55C30-58 46-44 43-14Z", straw);
  brush.line("M-34-42Q0-34 34-42M-22-50l2 14M0-47v13M22-50l-2 14", old_gold.faded(0.55f), 1.8f);
  brush.with_outline(2).solid("M-43-31Q0-23 43-31L44-12H-44Z", deep_green);
  brush.solid(
      "M-92 8C-84-14-50-18 0-18S84-14 92 8L85 6L86 14L76 10L74 17C50 8 30 0 0 0S-50 8-74 17L-76 10L-86 14"
      "L-85 6Z",
      straw);
  brush.both_sides([&] { brush.line("M14-13l1 7M32-12l3 8M50-9l4 8M67-4l4 8", old_gold.faded(0.7f), 1.8f); });
}

void draw_eye_and_brow(const Brush& brush, GrandpaMood mood) {
  if (mood == GrandpaMood::proud) {
    brush.line("M12-1Q20-12 28-1", ink, 3.8f);
  } else if (mood == GrandpaMood::blinking) {
    brush.line("M12-4Q20 2 28-4", ink, 3.4f);
  } else {
    brush.bead_eye({20, -4}, 5.4f);
  }
  brush.line("M33-5l5-2M33-1l5 1", shade(skin, 0.4f), 1.6f);
  const Placed raised(brush, {21, mood == GrandpaMood::proud ? -21.f : -19.f}, 1,
                      mood == GrandpaMood::worried ? 0.45f : 0);
  brush.with_outline(2).solid("M-12 1C-12-7 6-9 14 4Q2 0-8 4Q-12 4-12 1Z", white_hair);
}

void draw_mouth(const Brush& brush, GrandpaMood mood) {
  const Brush fine = brush.with_outline(2.4f);
  if (mood == GrandpaMood::worried) return fine.outlined(Path::ellipse({0, 40}, {6, 4.5f}), mouth_red);
  const float drop = mood == GrandpaMood::proud ? 1.35f : 1;
  const Placed opened(brush, {0, 30}, {1, drop});
  fine.outlined("M-15 0H15C13 19-13 19-15 0Z", mouth_red);
  brush.spot({0, 10.5f}, {7, 3.4f}, pink);
}

void draw_head(const Brush& brush, GrandpaMood mood) {
  brush.both_sides([&] {
    brush.solid(puff_shape({46, -16}, {10, 14}, 6), white_hair);
    brush.solid(Path::ellipse({49, 6}, {9, 12}), skin);
    brush.line("M49 1Q55 4 50 11", shade(skin, 0.4f), 2);
  });
  brush.solid("M-44-40H44C48-16 50 6 46 22C40 48 20 58 0 58S-40 48-46 22C-50 6-48-16-44-40Z", skin);
  brush.flat("M-44-40H44L46-22Q0-38-46-22Z", shade(skin, 0.2f));
  brush.both_sides([&] {
    brush.blush({32, 12}, 10);
    draw_eye_and_brow(brush, mood);
  });
  draw_mouth(brush, mood);
  brush.both_sides([&] {
    const Placed drooped(brush, {0, 18}, 1, mood == GrandpaMood::worried ? 0.3f : 0);
    brush.with_outline(2.6f).solid("M0-3C12-9 24 4 34 3Q40 2 43-3C46 16 16 22 0 10Z", white_hair);
  });
  brush.with_outline(2.6f).solid(Path::ellipse({0, 9}, {11.5f, 9.5f}), ruddy);
  draw_straw_hat(brush);
}

void draw_neckerchief(const Brush& brush) {
  brush.solid("M-30 46H30Q24 68 0 72Q-24 68-30 46Z", corn);
  brush.both_sides([&] { brush.with_outline(2.4f).solid(leaf_shape({0, 70}, {15, 89}, 11), corn); });
  brush.with_outline(2.4f).ball({0, 70}, 6, corn);
}

void draw_portrait(Painter& painter, int mood) {
  const Brush brush(painter, outline);
  draw_checked(brush, "M-70 88C-68 62-48 50-24 48H24C48 50 68 62 70 88Q0 103-70 88Z");
  brush.both_sides([&] { brush.with_outline(2.4f).solid("M32 50L46 54L44 92L30 94Z", denim); });
  draw_neckerchief(brush);
  draw_head(brush, static_cast<GrandpaMood>(mood));
}

void draw_waving(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.contact_shadow({}, 76);
  brush.rod("M82-4L88-232", pale_wood, 9);
  brush.stamp(hoe_head, {88, -220}, 1.3f);
  brush.both_sides([&] { brush.stamp(boot, {32, 2}, 0.52f); });
  const Placed from_head(painter, {0, -230});
  brush.solid(
      "M-88 22L-110 10C-116 2-108-2-102 2L-112-22C-114-32-104-32-102-26C-104-38-92-38-90-28"
      "C-86-36-76-32-78-22L-74 8Z",
      skin);
  draw_checked(
      brush, "M-24 48H24C50 50 62 70 82 92L68 114L48 96V130H-48V86C-76 72-92 48-98 22L-72 10Q-60 46-24 48Z");
  brush.ball({83, 108}, 14, skin);
  brush.solid("M-28 88H28L32 110H50C58 140 52 176 48 202H8L0 166L-8 202H-48C-52 176-58 140-50 110H-32Z",
              denim);
  brush.both_sides([&] {
    brush.rod("M32 54L23 92", denim, 9);
    brush.with_outline(1.6f).ball({21, 97}, 4, gold);
  });
  brush.with_outline(1.8f).outlined("M-38 160L-18 158L-16 178L-36 180Z", corn);
  brush.line("M-14 112H14V124Q0 138-14 124Z", light(denim), 2);
  draw_neckerchief(brush);
  draw_head(brush, GrandpaMood::proud);
}

}  // namespace

gfx::Art grandpa(GrandpaMood mood) { return {draw_portrait, {-100, -100, 200, 200}, static_cast<int>(mood)}; }

const gfx::Art grandpa_waving{draw_waving, {-118, -328, 272, 349}};

}  // namespace qm::farm::art
