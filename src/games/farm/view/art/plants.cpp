#include "games/farm/view/art/plants.hpp"

#include <array>

#include "games/farm/view/art/colours.hpp"

namespace qm::farm::art {
namespace {

constexpr Colour burr_green = rgb(0xB4D65A);
constexpr Colour straw_spines = rgb(0xE9E7B4);
constexpr Colour thistle = rgb(0xE06AC4);
constexpr Colour cap_red = rgb(0xF0503F);
constexpr Colour toadstool_stalk = rgb(0xEAF9E2);
constexpr Colour bark = rgb(0xD69C5E);
constexpr Colour heartwood = rgb(0xFBDFA5);

// Each look has its own grin: a smirk with a tooth, a tongue out, a laugh.
void draw_mouth(const Brush& brush, Vec2 at, int look) {
  const Placed placed(brush, at);
  const Brush fine = brush.with_outline(1.2f);
  if (look == 0) {
    fine.outlined("M1 1.6L4 .8L3.6 4.2L1.4 4.4Z", white);
    brush.ink("M-5-.6Q0 3 6-1.4");
  } else if (look == 1) {
    fine.outlined("M-3 1H2V3.4C2 6.6-3 6.6-3 3.4Z", pink);
    brush.ink("M-5.5-.6Q0 2.2 5.5-.6");
  } else {
    fine.outlined("M-4.5-.4H4.5C4 6-4 6-4.5-.4Z", mouth_red);
    brush.spot({0, 3}, {2.4f, 1.3f}, pink);
  }
}

void draw_face(const Brush& brush, Vec2 mouth, float cheeks, int look) {
  brush.both_sides([&] { brush.blush({cheeks, mouth.y - 1}, 3.4f); });
  draw_mouth(brush, mouth, look);
}

void draw_veined_leaf(const Brush& brush, Vec2 stalk, Vec2 tip, float width, float bend, Colour colour) {
  brush.solid(leaf_shape(stalk, tip, width, bend), colour);
  brush.line(leaf_shape(stalk, mix(stalk, tip, 0.8f), 0, bend * 0.9f), shade(colour, 0.3f), 1.1f);
}

void draw_daisy(const Brush& brush, Vec2 at, Colour petals) {
  brush.with_outline(1.6f).outlined(puff_shape(at, {4.2f, 4.2f}, 5), petals);
  brush.dot(at, 2.2f, orange);
}

void draw_weed(Painter& painter, int look) {
  constexpr std::array<std::array<Vec2, 3>, plant_looks> tufts{{{{{-23, -52}, {24, -50}, {3, -61}}},
                                                                {{{-26, -45}, {20, -54}, {-8, -60}}},
                                                                {{{-17, -57}, {27, -44}, {11, -59}}}}};
  const Brush brush(painter, board_outline);
  brush.contact_shadow({}, 25);
  brush.both_sides([&] { draw_veined_leaf(brush, {6, -3}, {31, -17}, 12, 4, deep_green); });
  for (const Vec2 tip : tufts[look]) {
    draw_veined_leaf(brush, {tip.x * 0.15f, -26}, tip, 13, tip.x > 0 ? -4 : 4,
                     std::abs(tip.x) > 12 ? palette::leaf : fresh_green);
  }
  brush.solid("M0-35C12-35 18-24 18-14C18-3 10 1 0 1S-18-3-18-14C-18-24-12-35 0-35Z", fresh_green);
  if (look == 1) draw_daisy(brush, {13, -35}, white);
  draw_face(brush, {0, -8}, 12, look);
}

void draw_burr(Painter& painter, int look) {
  constexpr Vec2 middle{0, -28};
  const Brush brush(painter, board_outline);
  brush.contact_shadow({}, 23);
  brush.both_sides([&] { brush.solid(leaf_shape({2, -1}, {22, -3}, 8, 2), deep_green); });
  {
    const Placed spun(painter, middle, 1, look * 0.17f);
    brush.solid(star_shape({}, 12 + look, 28, 18), straw_spines);
  }
  {
    const Placed tilted(painter, middle, 1, (look - 1) * 0.5f);
    brush.solid(puff_shape({0, -25}, {8, 6.5f}, 7), thistle);
    brush.line("M0-20V-28M-2-20L-5-26M2-20L5-26", light(thistle, 0.6f), 1.2f);
  }
  brush.with_outline(1.2f).solid(Path::circle(middle, 18.5f), burr_green);
  brush.line("M-8-41l-1-2M0-43v-2M8-41l1-2", shade(burr_green, 0.45f), 1.4f);
  draw_face(brush, {0, -19}, 12, (look + 1) % plant_looks);
}

void draw_mushroom(Painter& painter, int look) {
  constexpr std::array<Colour, plant_looks> caps{cap_red, rgb(0xF4663A), rgb(0xE8434F)};
  const Brush brush(painter, board_outline);
  brush.contact_shadow({}, 25);
  brush.solid("M-13-34H13C17-22 20-12 17-5C14 3-14 3-17-5C-20-12-17-22-13-34Z", paper);
  brush.flat("M-13-34H13L15-27Q0-23-15-27Z", shade(paper));
  draw_face(brush, {0, -7}, 12, (look + 2) % plant_looks);
  const Placed tilted(painter, {0, -34}, {look == 1 ? -1.f : 1.f, 1}, (look - 1) * 0.1f + 0.04f);
  const char* cap = "M-30-1C-31-16-17-27 0-27S31-16 30-1C29 7 14 4 0 4S-29 7-30-1Z";
  brush.solid(cap, caps[look]);
  const Inside inside(painter, cap);
  brush.spot({-15, -11}, {6.5f, 5.5f}, paper);
  brush.spot({4, -21}, {6, 4}, paper);
  brush.spot({21, -8}, {5.5f, 5}, paper);
  brush.spot({3, -6}, {3.6f, 3}, paper);
  brush.spot({-29, -1}, {4, 3.4f}, paper);
}

void draw_toadstool(Painter& painter, int look) {
  constexpr std::array<const char*, plant_looks> caps{
      "M-26-29C-16-36-15-52-5-61C2-67 15-66 19-56C13-58 9-56 10-51C12-42 18-35 26-29Q20-24 13-29Q7-24 0-29"
      "Q-7-24-13-29Q-20-24-26-29Z",
      "M26-29C16-36 15-52 5-61C-2-67-15-66-19-56C-13-58-9-56-10-51C-12-42-18-35-26-29Q-20-24-13-29Q-7-24 0-29"
      "Q7-24 13-29Q20-24 26-29Z",
      "M-25-29C-16-38-14-58 1-66C13-58 16-38 25-29Q20-24 13-29Q7-24 0-29Q-7-24-13-29Q-20-24-25-29Z"};
  const Brush brush(painter, board_outline);
  brush.contact_shadow({}, 25);
  {
    const Placed child(painter, {look == 0 ? -22.f : 22.f, -1}, 1, look == 0 ? -0.25f : 0.25f);
    brush.rod("M0-1V-8", toadstool_stalk, 4);
    brush.solid("M-7-8Q-4-18 0-19Q4-18 7-8Z", violet);
  }
  brush.solid("M-12-32H12C13-22 17-12 15-5C13 3-13 3-15-5C-17-12-13-22-12-32Z", toadstool_stalk);
  draw_face(brush, {0, -6.5f}, 10.5f, look);
  brush.solid(caps[look], violet);
  for (const auto [x, y, radius] :
       {std::array{-9.f, -37.f, 3.6f}, {7, -39, 3}, {-1, -51, 3.2f}, {16, -32, 2}}) {
    brush.dot({look == 1 ? -x : x, y}, radius, rgb(0xD9FF8F));
  }
}

void draw_anthill(Painter& painter, int look) {
  const Brush brush(painter, board_outline);
  const Placed turned(painter, {}, {look == 1 ? -1.f : 1.f, 1});
  brush.contact_shadow({}, 33);
  brush.solid(
      "M-30-2C-32-10-26-13-24-18C-24-27-18-30-16-35C-15-42-12-44-10-49H10C12-44 16-42 16-35"
      "C19-30 24-26 24-18C27-13 32-10 30-2C22 4-22 4-30-2Z",
      terracotta);
  brush.with_outline(1.8f).outlined(Path::ellipse({0, -49}, {10, 4}), light(terracotta));
  brush.spot({0, -49}, {6.5f, 2.4f}, ink);
  brush.line("M-15-35q5 3 10 2M17-16q4 0 7-2M-24-17q3 2 6 2M7-39q4 0 7-2", shade(terracotta, 0.4f), 1.4f);
  for (const Vec2 crumb : {Vec2{-21, -6}, {20, -5}, {-16, -2}, {-6, -41}}) brush.dot(crumb, 1.4f, straw);
  draw_face(brush, {0, -11}, 13, (look + 1) % plant_looks);
  // A sentry peers out of the hole.
  const Placed sentry(painter, {look == 2 ? -2.f : 1.f, -54}, 1, look == 2 ? -0.3f : 0.2f);
  brush.line("M-2-3Q-3-8-6-8M2-3Q3-8 6-8", ink, 1.4f);
  brush.with_outline(1.4f).ball({}, 4.4f, rgb(0xB3302A));
  brush.both_sides([&] { brush.eye({2, -0.4f}, {1.6f, 1.9f}); });
}

void draw_stump(Painter& painter, int look) {
  const Brush brush(painter, board_outline);
  const Placed turned(painter, {}, {look == 1 ? -1.f : 1.f, 1});
  brush.contact_shadow({}, 33);
  brush.rod("M18-27Q27-29 28-39", bark, 6);
  brush.solid(leaf_shape({28, -41}, {23, -57}, 9, 2), fresh_green);
  brush.solid("M-21-43H21C21-28 21-14 31-3Q27 3 16-2Q12 5 3 1Q-7 5-14-1Q-26 4-31-3C-21-14-21-28-21-43Z",
              bark);
  brush.line("M-17-34q1 8-1 16M17-33v9M-14-1l1-6M16-2l-1-6M3 1v-3", shade(bark, 0.45f), 1.5f);
  brush.outlined(Path::ellipse({0, -43}, {21, 8}), heartwood);
  brush.line(Path::ellipse({0, -43}, {14, 4.8f}).add(Path::ellipse({0, -43}, {6, 1.9f})), pale_wood, 1.5f);
  brush.line("M9-41L15-37.5", shade(bark), 1.6f);
  if (look == 2) {
    brush.with_outline(1.6f).solid(puff_shape({-15, -42}, {7, 4}, 6), fresh_green);
  } else {
    brush.with_outline(1.6f).solid("M-21-21C-31-21-32-29-21-30Z", look == 0 ? orange : paper);
  }
  brush.with_outline(1.1f).outlined("M-3.6-10.6h3v4.4h-3ZM.8-10.6h3v4.4h-3Z", white);
  brush.ink("M-8-9.4Q0-12.6 8-9.4");
}

void draw_golden(Painter& painter, int look) {
  constexpr Vec2 middle{0, -36};
  const Brush brush(painter, board_outline);
  brush.contact_shadow({}, 21);
  brush.both_sides([&] { draw_veined_leaf(brush, {1, -1}, {24, -10}, 10, 3, gold); });
  brush.rod("M0-1V-16", old_gold, 5);
  Path petals;
  const int count = 6 + look;
  for (int petal = 0; petal < count; ++petal) {
    petals.add(
        Path::circle(middle + direction(full_turn * (petal / (1.f * count) - 0.25f)) * 18.5f, 9.5f - look));
  }
  brush.solid(petals, gold);
  brush.line(Path::circle(middle, 16.5f), old_gold, 3);
  brush.dot(middle, 16, rgb(0xFFF1A8));
  draw_face(brush, {0, -28.5f}, 10.5f, 2);
  const float side = look == 1 ? -1 : 1;
  brush.flat(twinkle_shape({26 * side, -59}, 7).add(twinkle_shape({-28 * side, -20}, 5)), white);
}

void draw_eyes(Painter& painter, int variant) {
  const Brush brush(painter, board_outline);
  const auto gaze = static_cast<Gaze>(variant);
  if (gaze == Gaze::shut) return brush.both_sides([&] { brush.line("M2.6 0Q6.5 4 10.4 0", ink, 2.2f); });
  if (gaze == Gaze::hurt) return brush.both_sides([&] { brush.line("M10-4L3 0L10 4", ink, 2.5f); });
  if (gaze == Gaze::angry) {
    return brush.both_sides([&] {
      brush.with_outline(1.4f).outlined("M1.6-1L11.4-5C13 8 1 8 1.6-1Z", rgb(0xFFF6B8));
      brush.dot({5.6f, 0.6f}, 2.5f, ink);
      brush.line("M1.4-1.8L12-6.4", ink, 2.8f);
    });
  }
  const float glance = gaze == Gaze::ahead ? 0 : gaze == Gaze::left ? -1 : 1;
  for (const float x : {-6.2f, 6.2f}) brush.eye({x, 0}, {4.9f, 5.7f}, {glance - x * 0.03f, 0.15f});
}

void draw_crown(Painter& painter, int) {
  const Brush brush(painter, 1.7f);
  brush.solid("M-11-1L-14-16L-6-10L0-19L6-10L14-16L11-1Q0 2-11-1Z", gold);
  brush.line("M-11.4-4.4Q0-1.6 11.4-4.4", old_gold, 1.2f);
  const Brush fine = brush.with_outline(1.2f);
  for (const Vec2 tip : {Vec2{-14, -16}, {0, -19}, {14, -16}}) fine.ball(tip, 1.9f, paper);
  brush.with_outline(0.8f).ball({0, -7.4f}, 2.4f, tomato);
}

void draw_debris(Painter& painter, int piece) {
  constexpr std::array pieces{"M-6 4Q-5-6 6-4Q5 6-6 4Z", "M-6-1L3-4L6 1L-3 4Z",
                              "M0-4.5C6-4.5 6 4.5 0 4.5S-6-4.5 0-4.5Z", "M-5-1L-2-5L4-4L5 2L1 5L-4 3Z"};
  Brush(painter, 1.2f, 0.25f).solid(pieces[piece], white);
}

constexpr Rect debris_bounds{-8, -7, 16, 14};
constexpr gfx::Art leaf_piece{draw_debris, debris_bounds, 0};
constexpr gfx::Art chip_piece = leaf_piece.with(1);
constexpr gfx::Art spore_piece = leaf_piece.with(2);
constexpr gfx::Art clod_piece = leaf_piece.with(3);

struct Species {
  std::string_view id;
  PlantArt art;
};

constexpr std::array<Species, 7> species{{
    {"weed", {{draw_weed, {-34, -64, 68, 71}}, {0, -18}, 1, {0, -32}, 0.9f, leaf_piece, fresh_green}},
    {"burr", {{draw_burr, {-31, -66, 62, 73}}, {0, -29}, 1, {0, -44}, 1, leaf_piece, burr_green}},
    {"mushroom", {{draw_mushroom, {-34, -64, 68, 71}}, {0, -17}, 0.95f, {0, -57}, 1, spore_piece, cap_red}},
    {"toadstool",
     {{draw_toadstool, {-34, -69, 68, 76}}, {0, -16}, 0.88f, {0, -52}, 0.95f, spore_piece, violet}},
    {"anthill", {{draw_anthill, {-34, -65, 68, 74}}, {0, -22}, 1, {0, -47}, 1, clod_piece, terracotta}},
    {"stump", {{draw_stump, {-35, -60, 70, 69}}, {0, -22}, 1.05f, {0, -42}, 1.1f, chip_piece, heartwood}},
    {"golden", {{draw_golden, {-34, -68, 68, 74}}, {0, -38}, 0.92f, {0, -54}, 0.95f, leaf_piece, gold}},
}};

void draw_portrait(Painter& painter, int index) {
  const PlantArt& art = species[index].art;
  const Brush brush(painter, board_outline);
  brush.stamp(art.body, {});
  brush.stamp(eyes(Gaze::ahead), art.eyes_at, art.eyes_scale);
}

void draw_boss_portrait(Painter& painter, int index) {
  const PlantArt& art = species[index].art;
  const Brush brush(painter, board_outline);
  brush.stamp(art.body, {});
  brush.stamp(eyes(Gaze::angry), art.eyes_at, art.eyes_scale);
  brush.stamp(crown, art.crown_at, art.crown_scale);
}

}  // namespace

PlantArt plant(std::string_view id, int look) {
  const auto found = std::ranges::find(species, id, &Species::id);
  if (found == species.end()) return {};
  PlantArt art = found->art;
  art.body.variant = look % plant_looks;
  return art;
}

gfx::Art plant_portrait(std::string_view id) {
  const auto found = std::ranges::find(species, id, &Species::id);
  if (found == species.end()) return {};
  return {draw_portrait, found->art.body.bounds, static_cast<int>(found - species.begin())};
}

gfx::Art boss_portrait(std::string_view id) {
  gfx::Art portrait = plant_portrait(id);
  if (!portrait) return {};
  const PlantArt& art = species[portrait.variant].art;
  const float rise = std::max(0.f, portrait.bounds.y - art.crown_at.y - crown.bounds.y * art.crown_scale);
  portrait.paint = draw_boss_portrait;
  portrait.bounds.y -= rise;
  portrait.bounds.h += rise;
  return portrait;
}

gfx::Art eyes(Gaze gaze) { return {draw_eyes, {-14, -8.5f, 28, 16.5f}, static_cast<int>(gaze)}; }

const gfx::Art crown{draw_crown, {-18, -23, 36, 26}};
const gfx::Art leaf = leaf_piece;
const gfx::Art clod = clod_piece;

}  // namespace qm::farm::art
