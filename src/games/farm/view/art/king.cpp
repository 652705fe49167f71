#include "games/farm/view/art/colours.hpp"
#include "games/farm/view/art/plants.hpp"

namespace qm::farm::art {
namespace {

constexpr Colour royal_red = rgb(0xE43B3B);
constexpr Colour royal_purple = rgb(0x7440B5);
constexpr Colour whiskers = rgb(0x6A3A2A);

void draw_cape(const Brush& brush) {
  brush.solid("M-36-72H36C56-56 68-30 74-8Q0 6-74-8C-68-30-56-56-36-72Z", royal_purple);
  brush.rod("M-71-8Q0 4 71-8", white, 10);
  brush.both_sides([&] { brush.line("M64-9v3M50-7v3", ink, 2.6f); });
}

void draw_belly(const Brush& brush) {
  brush.both_sides([&] { brush.solid("M8 3C6-10 34-12 40-1C41 6 14 7 8 3Z", old_gold); });
  brush.solid("M-33-106H33C38-82 48-56 45-30C42-8 24-5 0-5S-42-8-45-30C-48-56-38-82-33-106Z", paper);
  brush.flat("M-33-106H33L36-92Q0-84-36-92Z", shade(paper));
  brush.rod("M-43-46Q0-16 43-46", white, 11);
  brush.both_sides([&] { brush.line("M36-43v3M20-36v3", ink, 2.6f); });
  brush.ball({0, -27}, 8.5f, gold);
  brush.with_outline(1.2f).ball({0, -27}, 4, lake);
}

void draw_sceptre(const Brush& brush, KingMood mood) {
  const Placed held(brush, {64, -42}, 1, mood == KingMood::calm ? 0.14f : 0.26f);
  if (mood == KingMood::defeated) {
    brush.rod("M0 26V-42", wood, 4);
    brush.solid("M-2-42Q-12-46-24-40L-22-22Q-12-28-2-24Z", white);
  } else {
    brush.rod("M0 28V-36", gold, 5);
    brush.solid("M-12-36C-12-54 12-54 12-36Q0-32-12-36Z", lake);
    brush.dot({-4, -43}, 2.6f, paper);
    brush.dot({5, -40}, 2, paper);
  }
  brush.ball({}, 8.5f, paper);
}

void draw_royal_eyes(const Brush& brush, KingMood mood) {
  brush.both_sides([&] {
    brush.blush({29, -66}, 7);
    if (mood == KingMood::hurt) return brush.line("M24-85L9-78L24-72", ink, 4.4f);
    if (mood == KingMood::calm) {
      brush.eye({15, -77}, {9, 9.5f}, {-0.35f, 0.3f});
      return brush.with_outline(2).solid("M3-82Q14-94 31-96Q28-84 3-82Z", whiskers);
    }
    brush.eye({15, -76}, {9, 10}, {-0.2f, -0.4f});
    brush.with_outline(2).solid("M5-93Q18-92 30-82Q14-84 5-93Z", whiskers);
  });
  if (mood == KingMood::defeated) brush.with_outline(1.5f).solid("M-29-72Q-37-58-29-58Q-21-58-29-72Z", water);
}

void draw_royal_face(const Brush& brush, KingMood mood) {
  draw_royal_eyes(brush, mood);
  if (mood == KingMood::hurt) {
    brush.outlined(Path::ellipse({0, -49}, {8, 8}), mouth_red);
  } else {
    brush.ink("M-7-46Q0-51 7-46");
  }
  const char* moustache =
      mood == KingMood::defeated
          ? "M0-64C14-70 30-60 31-38C22-48 8-50 0-57Z"
          : "M0-64C12-72 22-58 33-61C38-63 38-68 36-72C50-66 46-48 28-48C16-48 6-51 0-57Z";
  brush.both_sides([&] { brush.with_outline(2.4f).solid(moustache, whiskers); });
  brush.with_outline(2.4f).solid(Path::ellipse({0, -66}, {8, 6.5f}), rgb(0xF7A48B));
}

void draw_royal_cap(const Brush& brush, KingMood mood) {
  const float tilt = mood == KingMood::calm ? 0 : mood == KingMood::hurt ? -0.07f : 0.08f;
  const Placed worn(brush, {0, -104}, 1, tilt);
  const char* cap = "M-78-2C-80-34-44-56 0-56S80-34 78-2C76 14 40 4 0 4S-76 14-78-2Z";
  brush.solid(cap, royal_red);
  {
    const Inside inside(brush, cap);
    brush.spot({-44, -22}, {15, 12}, paper);
    brush.spot({2, -17}, {11, 8.5f}, paper);
    brush.spot({48, -28}, {14, 11}, paper);
    brush.spot({-16, -48}, {12, 7}, paper);
    brush.spot({-76, -3}, {9, 8}, paper);
    brush.spot({68, -2}, {7, 5.5f}, paper);
  }
  if (mood == KingMood::calm) return brush.stamp(crown, {0, -50}, 1.8f);
  if (mood == KingMood::hurt) return brush.stamp(crown, {10, -52}, 1.8f, 0.28f);
  brush.with_outline(2).rod("M12-46L34-32M32-48L14-30", skin, 8);
}

void draw_king(Painter& painter, int variant) {
  const auto mood = static_cast<KingMood>(variant);
  const Brush brush(painter, 3.2f);
  brush.contact_shadow({0, -5}, 82);
  draw_cape(brush);
  draw_belly(brush);
  brush.ball({-49, -34}, 8.5f, paper);
  draw_royal_face(brush, mood);
  draw_royal_cap(brush, mood);
  draw_sceptre(brush, mood);
}

}  // namespace

gfx::Art mushroom_king(KingMood mood) { return {draw_king, {-84, -200, 174, 218}, static_cast<int>(mood)}; }

}  // namespace qm::farm::art
