#include "games/farm/view/art/props.hpp"

namespace qm::farm::art::props {
namespace {

constexpr Colour trunk_brown = rgb(0x9A6238);

void draw_trunk(const Brush& brush, Colour bark) {
  brush.contact_shadow({4, -2}, 62);
  brush.solid(
      "M-20 1Q-9-8-10-48Q-14-66-34-88L-22-96Q-8-80 0-70Q8-84 22-98L33-88Q14-68 11-48Q10-8 22 1Q0 7-20 1Z",
      bark);
  brush.line("M-3-12v-16M4-34v-14", shade(bark, 0.35f), 1.8f);
}

// A dark mass, a lit mass on top of it, and a few scallops that stand for leaves.
void draw_canopy(const Brush& brush, Vec2 centre, Vec2 radii, Colour colour) {
  const Colour underside = mix(colour, colour.r > colour.g ? rgb(0xC4560F) : rgb(0x14504A), 0.32f);
  brush.outlined(puff_shape(centre, radii, 11, 0.3f), underside);
  brush.flat(puff_shape(centre - radii * Vec2{0.07f, 0.15f}, radii * Vec2{0.88f, 0.8f}, 10), colour);
  brush.flat(puff_shape(centre - radii * Vec2{0.28f, 0.48f}, radii * Vec2{0.42f, 0.3f}, 7),
             light(colour, 0.25f));
  for (const Vec2 at : {Vec2{0.35f, -0.3f}, {-0.5f, 0.1f}, {0.05f, 0.2f}}) {
    brush.line(Path::svg("M-9 0q4 6 9 0q4 6 9 0").moved(centre + radii * at), underside, 2);
  }
}

// A sunflower spiral spreads things evenly over an ellipse without looking planted.
Vec2 spread(Vec2 centre, Vec2 radii, int index, int count) {
  return centre + direction(index * 2.4f) * radii * std::sqrt((index + 0.6f) / count);
}

void draw_frond(const Brush& brush, Vec2 stalk, Vec2 tip, float width, Colour colour) {
  const float bend = (stalk.x - tip.x) * 0.28f;
  brush.solid(leaf_shape(stalk, tip, width, bend), colour);
  brush.line(leaf_shape(stalk, tip, 0, bend), shade(colour, 0.25f), 1.5f);
}

void draw_lit_mushroom(const Brush& brush, const char* cap, Colour colour) {
  brush.glow({0, -96}, 120, colour.faded(0.45f));
  brush.spot({}, {58, 14}, colour.faded(0.22f));
  brush.solid("M-18 0C-8-30-14-60-10-96H12C8-60 12-30 20 0Q0 8-18 0Z", rgb(0xE6DDF5));
  brush.with_outline(1.8f).solid("M-12-66H11L17-54Q0-47-18-54Z", white);
  brush.solid(cap, colour);
  const Inside inside(brush, cap);
  for (int fleck = 0; fleck < 9; ++fleck) {
    brush.dot(spread({0, -116}, {58, 34}, fleck, 9), 4 + fleck % 3 * 2, light(colour, 0.8f));
  }
}

}  // namespace

void bush(const Brush& brush, const Land& land) {
  brush.contact_shadow({2, -2}, 46);
  draw_canopy(brush, {0, -24}, {36, 21}, land.foliage);
  for (int flower = 0; flower < 5; ++flower) {
    const Vec2 at = spread({0, -26}, {30, 16}, flower, 5);
    brush.flat(puff_shape(at, {3.4f, 3.4f}, 5), land.bloom);
    brush.dot(at, 1.7f, orange);
  }
}

void shade_tree(const Brush& brush, const Land& land) {
  draw_trunk(brush, trunk_brown);
  draw_canopy(brush, {0, -122}, {68, 52}, land.foliage);
}

void banana_plant(const Brush& brush, const Land& land) {
  const Colour young = mix(land.foliage, corn, 0.25f);
  brush.contact_shadow({}, 44);
  brush.solid("M-11 0Q-8-50-5-100H6Q8-50 12 0Q0 5-11 0Z", mix(young, straw, 0.5f));
  brush.both_sides([&] {
    draw_frond(brush, {0, -94}, {76, -84}, 28, land.foliage);
    draw_frond(brush, {0, -96}, {62, -148}, 30, young);
  });
  draw_frond(brush, {0, -94}, {-6, -176}, 30, light(young, 0.1f));
  brush.line("M4-94Q22-92 22-46", deep_green, 3.4f);
  for (const Vec2 hand : {Vec2{22, -54}, {21, -66}}) {
    brush.with_outline(1.6f).solid(
        Path::svg("M0 2Q-17 2-15-14Q-10-6-5-5Q-6-14 0-17Q6-14 5-5Q10-6 15-14Q17 2 0 2Z").moved(hand), corn);
  }
  brush.with_outline(1.6f).solid(leaf_shape({22, -48}, {22, -26}, 12), rgb(0x9C3D6B));
}

void ipe_tree(const Brush& brush, const Land&) {
  draw_trunk(brush, dark_wood);
  for (int petal = 0; petal < 14; ++petal)
    brush.spot(spread({0, 4}, {72, 16}, petal + 3, 17), {4, 2.4f}, corn);
  draw_canopy(brush, {0, -150}, {52, 34}, corn);
  draw_canopy(brush, {-44, -112}, {44, 28}, corn);
  draw_canopy(brush, {46, -114}, {42, 28}, corn);
}

void orange_tree(const Brush& brush, const Land& land) {
  shade_tree(brush, land);
  for (int fruit = 0; fruit < 9; ++fruit) {
    brush.with_outline(1.6f).ball(spread({0, -120}, {60, 45}, fruit, 9), 7.5f, orange);
  }
}

// It fruits on its trunk.
void jabuticaba_tree(const Brush& brush, const Land& land) {
  draw_trunk(brush, rgb(0xD9BC94));
  draw_canopy(brush, {0, -136}, {64, 42}, mix(land.foliage, deep_green, 0.5f));
  for (const Vec2 at : {Vec2{-5, -12},
                        {6, -20},
                        {-6, -29},
                        {4, -38},
                        {-5, -48},
                        {7, -56},
                        {-9, -65},
                        {14, -73},
                        {-18, -79},
                        {22, -85}}) {
    brush.with_outline(1).ball(at, 4.4f, rgb(0x53286E));
  }
}

void crooked_tree(const Brush& brush, const Land& land) {
  const Colour bark = shade(land.timber, 0.35f);
  brush.contact_shadow({}, 60);
  brush.solid("M-34 2Q-12-10-16-44C-20-70-4-84-26-120H22C12-96 22-74 16-46Q14-12 36 2Q18 6 6 0Q-12 8-34 2Z",
              bark);
  brush.spot({0, -54}, {7, 11}, shade(bark, 0.75f));
  brush.line("M-2.6-55h.1M2.6-55h.1", corn, 3);
  brush.line("M-52-116q-5 22 0 42M-34-104v20M46-112q5 20 0 46", light(land.foliage, 0.2f), 4);
  draw_canopy(brush, {0, -140}, {76, 42}, land.foliage);
}

void maize(const Brush& brush, const Land& land) {
  const Brush fine = brush.with_outline(1.8f);
  brush.contact_shadow({}, 20);
  fine.rod("M0-88V-104M0-90L-9-101M0-90L9-101", straw, 2);
  fine.rod("M0 0V-88", land.foliage, 4);
  for (const Vec2 tip : {Vec2{-32, -30}, {33, -42}, {-28, -70}, {24, -84}}) {
    fine.solid(leaf_shape({0, tip.y + 16}, tip, 8, -tip.x * 0.3f), light(land.foliage, 0.12f));
  }
  fine.solid(leaf_shape({1, -36}, {13, -68}, 11), corn);
}

void reeds(const Brush& brush, const Land& land) {
  const Brush fine = brush.with_outline(1.8f);
  for (const Vec2 tip : {Vec2{-13, -76}, {11, -90}}) {
    brush.line(Path::line({tip.x * 0.2f, 0}, tip + Vec2{0, -8}), shade(land.foliage, 0.4f), 2.6f);
    fine.rod(Path::line(tip * 0.78f, tip), trunk_brown, 8);
  }
  for (const Vec2 tip : {Vec2{-32, -46}, {32, -52}, {-2, -62}, {18, -34}}) {
    fine.outlined(leaf_shape({tip.x * 0.2f, 0}, tip, 7, -tip.x * 0.2f),
                  light(land.foliage, tip.x > 0 ? 0.2f : 0));
  }
}

void fern(const Brush& brush, const Land& land) {
  const Brush fine = brush.with_outline(1.8f);
  brush.both_sides([&] {
    draw_frond(fine, {}, {44, -14}, 14, land.foliage);
    draw_frond(fine, {}, {30, -42}, 15, light(land.foliage, 0.12f));
  });
  draw_frond(fine, {}, {2, -54}, 15, light(land.foliage, 0.22f));
}

void glowing_mushroom(const Brush& brush, const Land& land) {
  draw_lit_mushroom(brush, "M-70-92C-70-124-36-146 0-146S70-124 70-92C66-78 30-88 0-88S-66-78-70-92Z",
                    land.bloom);
}

void glowing_bells(const Brush& brush, const Land& land) {
  draw_lit_mushroom(
      brush, "M-48-86C-32-104-34-162 0-162S32-104 48-86Q36-76 24-86Q12-76 0-86Q-12-76-24-86Q-36-76-48-86Z",
      gfx::hue_shifted(land.bloom, 0.4f));
}

}  // namespace qm::farm::art::props
