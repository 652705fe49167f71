#include "games/farm/view/art/props.hpp"

namespace qm::farm::art::props {
namespace {

constexpr Colour whitewash = rgb(0xFFF8E6);
constexpr Colour roof_tile = rgb(0xE2693F);
constexpr Colour stone = rgb(0xC9C2B8);

void draw_window(const Brush& brush, Vec2 at) {
  const Placed placed(brush, at);
  brush.both_sides([&] { brush.solid(Path::rect({14, -19, 10, 38}, 2), lake); });
  brush.outlined(Path::rect({-14, -19, 28, 38}, 2), rgb(0xFFE08A));
  brush.line("M0-19V19M-14-2H14", dark_wood, 2.4f);
  brush.with_outline(1.6f).solid(puff_shape({0, 17}, {15, 5}, 8), palette::leaf);
  brush.line("M-9 15h.1M1 13h.1M10 16h.1", tomato, 6);
  brush.solid(Path::rect({-18, 20, 36, 8}, 2), wood);
}

void draw_tiled_roof(const Brush& brush) {
  const char* roof = "M-88-168H88L130-98Q0-90-130-98Z";
  brush.solid(roof, roof_tile);
  {
    const Inside inside(brush, roof);
    Path tiles;
    for (int row = 0; row < 4; ++row) {
      const float width = 17 + row * 1.6f;
      for (int tile = -7; tile < 7; ++tile) {
        const Vec2 from{(tile + row % 2 * 0.5f) * width, -155.f + row * 16};
        tiles.move_to(from).quad_to(from + Vec2{width / 2, 12}, from + Vec2{width, 0});
      }
    }
    brush.line(tiles, shade(roof_tile, 0.3f), 1.8f);
  }
  brush.rod("M-88-168H88", light(roof_tile, 0.2f), 7);
}

}  // namespace

void house(const Brush& brush, const Land&) {
  brush.contact_shadow({4, -6}, 132);
  brush.flat(puff_shape({70, -214}, {10, 7}, 6).add(puff_shape({86, -236}, {15, 10}, 7)), white.faded(0.75f));
  brush.solid(Path::rect({48, -196, 24, 40}, 2), terracotta);
  brush.outlined(Path::rect({-108, -104, 216, 104}, 3), whitewash);
  brush.flat(Path::rect({-108, -20, 216, 20}), corn);
  brush.flat(Path::rect({-108, -104, 216, 20}), shade(whitewash, 0.16f));
  brush.solid("M-20 0V-58C-20-80 20-80 20-58V0Z", lake);
  brush.line("M-7-68V-3M7-68V-3", shade(lake), 1.6f);
  brush.dot({13, -32}, 3, corn);
  brush.solid(Path::rect({-28, -2, 56, 10}, 3), stone);
  draw_window(brush, {-66, -56});
  draw_window(brush, {66, -56});
  draw_tiled_roof(brush);
}

void washing_line(const Brush& brush, const Land&) {
  brush.both_sides([&] {
    brush.contact_shadow({92, 0}, 13);
    brush.rod("M92 0L94-88", wood, 6);
  });
  brush.line("M-94-82Q0-62 94-82", dark_wood, 2);
  brush.solid("M-68-77L-38-73L-24-60L-33-52L-38-57L-39-30L-72-33L-69-60L-76-56L-83-66Z", tomato);
  brush.line("M-60-72L-62-36M-48-70L-49-35M-68-58L-40-55M-69-44L-41-41", paper.faded(0.5f), 3);
  brush.solid("M-14-72H22L26-22H9L4-52L0-22H-17Z", denim);
  brush.solid("M36-73L74-78Q80-58 76-38Q58-40 40-33Q42-54 36-73Z", white);
  brush.line("M43-43Q58-49 75-47", corn, 4);
  brush.line("M-64-81v8M-42-78v8M-9-76v8M17-76v8M42-78v8M69-82v8", straw, 3.4f);
}

void well(const Brush& brush, const Land&) {
  brush.contact_shadow({2, 0}, 54);
  brush.outlined(Path::ellipse({0, -42}, {41, 13}), light(stone));
  brush.spot({0, -42}, {31, 8}, shade(lake, 0.6f));
  brush.solid("M-41-42C-36-26 36-26 41-42V-6C34 10-34 10-41-6Z", stone);
  brush.line("M-41-23C-30-10 30-10 41-23M-22-31v14M6-29v14M29-33v13M-9-13V5M19-15V3M-30-17V0",
             shade(stone, 0.4f), 1.8f);
  brush.both_sides([&] { brush.rod("M36-42V-104", wood, 6); });
  brush.rod("M-36-86H48V-74H56", pale_wood, 4);
  brush.line("M0-86V-68", dark_wood, 2.4f);
  brush.solid("M-10-68H10L8-52H-8Z", steel);
  brush.solid("M-36-132H36L54-100H-54Z", roof_tile);
  brush.line("M-22-130L-32-102M-7-130L-11-102M7-130L11-102M22-130L32-102", shade(roof_tile, 0.3f), 1.8f);
}

void fence(const Brush& brush, const Land& land) {
  brush.rod("M-122-36L-40-33L40-37L122-34M-122-16L-40-18L40-14L122-17", land.timber, 7);
  for (int post = 0; post < 4; ++post) {
    const Placed placed(brush, {post * 76.f - 114, 0}, 1, post % 2 == 0 ? 0.04f : -0.03f);
    brush.contact_shadow({}, 13);
    brush.solid("M-7 0V-46Q0-56 7-46V0Q0 3-7 0Z", land.timber);
    brush.line("M0-35h.1M0-16h.1", dark_wood, 3);
  }
}

void crate(const Brush& brush, const Land& land) {
  brush.contact_shadow({}, 42);
  for (const Vec2 at : {Vec2{-10, -49}, {10, -50}, {-20, -38}, {0, -39}, {20, -38}}) {
    brush.with_outline(1.8f).ball(at, 10, orange);
  }
  brush.solid(Path::rect({-33, -35, 66, 36}, 2), land.timber);
  brush.line("M-24-23H24M-24-11H24M-24-34V0M24-34V0", shade(land.timber, 0.45f), 2);
}

void ladder(const Brush& brush, const Land& land) {
  const Placed leaning(brush, {}, 1, -0.2f);
  brush.with_outline(2).rod("M-14 0L-11-118M14 3L11-118M-13-18H13M-13-40H13M-12-62H12M-12-84H12M-11-105H11",
                            land.timber, 5);
}

void hay_bale(const Brush& brush, const Land&) {
  brush.contact_shadow({}, 48);
  brush.solid("M-16-58H20C48-58 48 0 20 0H-16Z", straw);
  brush.line("M14-57C34-52 34-6 14-1", tomato, 2.6f);
  brush.solid(Path::ellipse({-16, -29}, {25, 29}), light(straw, 0.25f));
  brush.line("M-16-29c6-4 9 8 0 10s-14-16-2-20s22 14 14 26", old_gold, 2);
}

void stepping_stones(const Brush& brush, const Land& land) {
  const Colour trodden = mix(land.grass, straw, 0.75f);
  brush.flat("M-26 0H26C30 30 70 42 134 42C170 42 170 84 134 84C40 88-26 64-26 0Z", trodden);
  for (const Vec2 at : {Vec2{2, 24}, {34, 52}, {84, 62}, {134, 64}}) {
    brush.with_outline(1.4f).solid(Path::ellipse(at, {16, 8}), light(stone));
  }
}

}  // namespace qm::farm::art::props
