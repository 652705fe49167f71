#include "games/mines/view/art/tiles.hpp"

#include "games/mines/view/art/colours.hpp"
#include "gfx/brush.hpp"

namespace qm::mines::art {
namespace {

using gfx::Brush;

constexpr Colour deep_grass = rgb(0x1F5E2E);
constexpr Colour sunlit_grass = rgb(0xD8F57E);
// A little wider than the cell, so that no dark seam opens between neighbours that fall between pixels.
constexpr Rect floor_area{-52, -52, 104, 104};

// The two tones of a detail, both close to the ground's so that it cannot pass for a mark.
struct Tones {
  Colour dark;
  Colour light;
};

struct Detail {
  void (*paint)(const Brush& brush, const Tones& tones);
  Vec2 place;
};

void paint_blades(const Brush& brush, const Tones& tones) {
  brush.flat("M-8 6Q-9-1-13-6Q-5-4-3 2Q-3-6 1-12Q4-5 3 2Q6-3 12-4Q8 1 8 6Q0 8-8 6Z", tones.dark);
}

void paint_tuft(const Brush& brush, const Tones& tones) {
  const Placed larger(brush, {}, 1.25f);
  paint_blades(brush, tones);
  const Placed nearer(brush, {9, 5}, 0.75f);
  paint_blades(brush, {tones.light, tones.dark});
}

void paint_daisy(const Brush& brush, const Tones& tones) {
  brush.spot({1, 4}, {9, 7}, tones.dark);
  for (int petal = 0; petal < 5; ++petal) {
    brush.dot(gfx::direction(gfx::full_turn * petal / 5 + 1) * 5, 3.4f,
              mix(tones.light, palette::paper, 0.45f));
  }
  brush.dot({}, 2.8f, mix(tones.light, palette::corn, 0.8f));
}

void paint_clover(const Brush& brush, const Tones& tones) {
  brush.line("M0 0Q1 9 6 13", tones.dark, 2.5f);
  for (const Vec2 leaf : {Vec2{0, -6}, {-6, 2}, {6, 2}}) brush.dot(leaf + Vec2{0.5f, 2}, 5.5f, tones.dark);
  for (const Vec2 leaf : {Vec2{0, -6}, {-6, 2}, {6, 2}}) brush.dot(leaf, 5, tones.light);
}

void paint_sprout(const Brush& brush, const Tones& tones) {
  brush.spot({0, 8}, {9, 3}, tones.dark);
  brush.flat(gfx::leaf_shape({0, 8}, {-12, -6}, 7, 2).add(gfx::leaf_shape({0, 8}, {10, -10}, 8, -2)),
             tones.light);
}

void paint_pebble(const Brush& brush, const Tones& tones) {
  brush.spot({0.5f, 1.5f}, {7.5f, 5.5f}, tones.dark);
  brush.spot({-0.5f, -0.5f}, {6, 4}, tones.light);
}

void paint_pebbles(const Brush& brush, const Tones& tones) {
  const Placed first(brush, {2, 2}, 0.8f);
  paint_pebble(brush, tones);
  const Placed second(brush, {-8, -10}, 0.6f);
  paint_pebble(brush, tones);
}

void paint_crumbs(const Brush& brush, const Tones& tones) {
  brush.dot({-5, 3}, 2.8f, tones.dark);
  brush.dot({4, 5}, 1.8f, tones.dark);
  brush.dot({0, -5}, 2.2f, tones.dark);
}

void paint_spade_marks(const Brush& brush, const Tones& tones) {
  brush.line("M-8-3Q-2 1 5-3M-3 4Q2 7 8 4", tones.dark, 2.4f);
}

constexpr int detail_count = (tile_variants - plain_variants) / 2;
constexpr Detail turf_details[detail_count]{{paint_daisy, {-22, -21}},
                                            {paint_tuft, {14, 3}},
                                            {paint_clover, {21, -20}},
                                            {paint_sprout, {-19, 7}},
                                            {paint_tuft, {-20, -17}}};
constexpr Detail earth_details[detail_count]{{paint_pebble, {-35, 36}},
                                             {paint_crumbs, {36, -36}},
                                             {paint_pebbles, {37, 37}},
                                             {paint_spade_marks, {-35, -37}},
                                             {paint_crumbs, {-36, 35}}};

void paint_detail(const Brush& brush, const Detail& detail, const Tones& tones) {
  const Placed placed(brush, detail.place);
  detail.paint(brush, tones);
}

// The top of a sod, whose grass hangs over the lip in a fringe.
constexpr const char* sod_top =
    "M-47-34Q-47-47-34-47H34Q47-47 47-34V19Q47 31 37 31Q31 38 24 31Q18 31 13 32Q6 41-1 32Q-8 31-14 31"
    "Q-20 38-26 32Q-31 31-36 31Q-47 31-47 19Z";

void paint_sod(Painter& painter, int variant) {
  const Brush brush(painter, 0);
  const Colour turf = variant % 2 == 0 ? colours::turf : colours::dark_turf;
  const Tones tones{mix(turf, deep_grass, 0.2f), mix(turf, sunlit_grass, 0.36f)};
  brush.flat(Path::rect({-50, -50, 100, 100}, 5), mix(turf, deep_grass, 0.85f));
  brush.flat(Path::rect({-47.5f, -30, 95, 77}, 12), mix(turf, deep_grass, 0.52f));

  const Path top = Path::svg(sod_top).scaled({variant / 2 % 2 == 0 ? 1.f : -1.f, 1});
  brush.flat(top, mix(turf, sunlit_grass, 0.5f));
  const gfx::Inside inside(painter, top);
  brush.wash(Path::rect({-44, -42, 100, 100}, 12),
             Paint::linear({-8, -42}, {8, 40},
                           {{0, mix(turf, sunlit_grass, 0.1f)}, {1, mix(turf, deep_grass, 0.06f)}}));
  if (variant >= plain_variants) {
    paint_detail(brush, turf_details[(variant - plain_variants) / 2 % detail_count], tones);
    return;
  }
  constexpr Vec2 blade_places[plain_variants / 2]{{-20, 9}, {22, -16}, {14, 11}};
  paint_detail(brush, {paint_blades, blade_places[variant / 2]}, {mix(turf, deep_grass, 0.12f), tones.light});
}

void paint_dug(Painter& painter, int variant) {
  const Brush brush(painter, 0);
  const Colour earth = variant % 2 == 0 ? colours::earth : colours::dark_earth;
  brush.flat(Path::rect(floor_area, 4), mix(colours::dark_earth, colours::soil, 0.11f));
  brush.flat(Path::rect({-48.5f, -48.5f, 97, 97}, 9), earth);
  if (variant < plain_variants) return;
  paint_detail(brush, earth_details[(variant - plain_variants) / 2 % detail_count],
               {mix(earth, colours::soil, 0.2f), palette::light(earth, 0.4f)});
}

}  // namespace

const gfx::Art sod{paint_sod};
const gfx::Art dug{paint_dug, floor_area};

}  // namespace qm::mines::art
