#include "games/farm/view/art/biomes.hpp"

namespace qm::farm::art {
namespace {

using namespace props;

constexpr auto homestead = std::to_array<Placement>({
    {shade_tree, {-84, -236}, 0.9f},
    {stepping_stones, {-4, -140}},
    {house, {-4, -142}},
    {bush, {112, -124}, 0.75f},
    {maize, {-120, -36}, 0.9f},
    {maize, {-82, -18}},
    {bush, {70, -4}, -0.9f},
});
constexpr auto yard = std::to_array<Placement>({
    {washing_line, {4, -262}, 1.1f},
    {banana_plant, {76, -84}},
    {well, {-62, -56}},
    {rock, {20, -24}, 0.7f},
    {bush, {112, -10}},
});

constexpr auto paddock = std::to_array<Placement>({
    {fence, {0, -250}, 1.1f},
    {hay_bale, {-84, -204}, 0.9f},
    {cow, {6, -78}, 1.15f},
    {termite_mound, {-104, -22}, 0.7f},
    {rock, {84, -22}, 0.8f},
});
constexpr auto savanna = std::to_array<Placement>({
    {ipe_tree, {10, -160}, 1.25f},
    {termite_mound, {-84, -96}},
    {termite_mound, {88, -84}, -0.7f},
    {fence, {4, -22}, 1.1f},
});

constexpr auto orange_grove = std::to_array<Placement>({
    {orange_tree, {-58, -228}, -0.95f},
    {orange_tree, {26, -92}, 1.2f},
    {ladder, {84, -80}, 1.05f},
    {crate, {-84, -62}},
    {crate, {-26, -24}},
});
constexpr auto berry_grove = std::to_array<Placement>({
    {orange_tree, {66, -232}, 0.9f},
    {jabuticaba_tree, {-30, -80}, 1.3f},
    {crate, {84, -62}},
    {bush, {-84, -12}, 0.8f},
    {bush, {112, -4}, -0.9f},
});

constexpr auto capybara_pool = std::to_array<Placement>({
    {reeds, {-92, -232}},
    {reeds, {84, -240}, -1.1f},
    {pond, {-8, -150}},
    {capybara, {-12, -142}, 1.1f},
    {lily_pad, {54, -100}, 0.9f},
    {reeds, {-112, -60}, 1.1f},
    {rock, {40, -26}},
    {fern, {104, -20}},
});
constexpr auto frog_pool = std::to_array<Placement>({
    {crooked_tree, {60, -244}, 0.9f},
    {pond, {10, -130}, -1},
    {egret, {-62, -156}},
    {lily_pad, {84, -158}},
    {frog, {18, -100}, 1.15f},
    {lily_pad, {-66, -92}, -0.85f},
    {reeds, {116, -34}, -1.15f},
    {reeds, {-92, -16}, 0.8f},
});

constexpr auto lantern_glade = std::to_array<Placement>({
    {crooked_tree, {-66, -240}},
    {glowing_mushroom, {14, -88}, 1.4f},
    {glowing_bells, {-92, -40}, 0.65f},
    {glowing_mushroom, {90, -40}, -0.4f},
    {fern, {4, -14}},
});
constexpr auto owl_glade = std::to_array<Placement>({
    {glowing_bells, {52, -150}, 1.4f},
    {glowing_mushroom, {-68, -170}, 0.75f},
    {owl_on_log, {-24, -50}, 1.1f},
    {fern, {104, -24}, -1.1f},
    {glowing_bells, {-108, -14}, 0.3f},
});

constexpr auto looks = std::to_array<BiomeLook>({
    {"backyard", home_land, {homestead, yard}, {shade_tree, bush, banana_plant, bush}},
    {"pasture",
     {rgb(0xC9DB62), rgb(0x7DB446), rgb(0xFFF0F6), rgb(0x87583C), rgb(0xD9B98C), rgb(0x62BDF0),
      rgb(0xFFF4CF)},
     {paddock, savanna},
     {bush, termite_mound, shade_tree, rock}},
    {"orchard",
     {rgb(0x7CC862), rgb(0x3D9E52), rgb(0xFFD3E0), rgb(0x7A4B35), rgb(0xEDBE7E), rgb(0x83CFF0),
      rgb(0xFFE9D2)},
     {orange_grove, berry_grove},
     {orange_tree, bush, orange_tree, jabuticaba_tree}},
    {"swamp",
     {rgb(0x74B283), rgb(0x3E9468), rgb(0xFFA9CE), rgb(0x75603F), rgb(0xB09A6B), rgb(0x8CCBC8),
      rgb(0xE9F3CF)},
     {capybara_pool, frog_pool},
     {reeds, crooked_tree, fern, reeds}},
    {"grove",
     {rgb(0x4B4F86), rgb(0x35788A), rgb(0x5CE8DC), rgb(0x2F4A52), rgb(0x9C7A94), rgb(0x2B2158),
      rgb(0xC9709A)},
     {lantern_glade, owl_glade},
     {crooked_tree, fern, crooked_tree, glowing_bells},
     true},
});

}  // namespace

const BiomeLook& biome_of(FieldLook look) {
  const auto found = std::ranges::find(looks, biomes[look.biome].id, &BiomeLook::id);
  return found == looks.end() ? looks.front() : *found;
}

// Soil turns less than leaves do, so that it stays earthy and the plants stand out on it.
Land land_of(FieldLook look) {
  Land land = biome_of(look).land;
  const float turns = look.hue_shift / 360.f;
  for (Colour* colour : {&land.grass, &land.foliage, &land.bloom}) *colour = gfx::hue_shifted(*colour, turns);
  // A pale grass would turn to neon.
  land.grass = mix(land.grass, land.foliage, std::abs(turns) * 3.2f);
  land.soil = mix(land.soil, gfx::hue_shifted(land.soil, turns), 0.25f);
  return land;
}

void draw_vignette(const Brush& brush, const Land& land, Vignette vignette, Rect stage) {
  const Placed staged(brush, stage.at(0.5f, 1), stage.w / stage_size.x);
  for (const Placement& placement : vignette) place(brush, land, placement);
}

void draw_patch(const Brush& brush, const Land& land, Vec2 at, float radius, int turn) {
  brush.flat(puff_shape(at, {radius, radius * 0.42f}, 9, radius),
             turn % 2 == 0 ? light(land.grass, 0.1f) : mix(land.grass, land.foliage, 0.22f));
}

void draw_tuft(const Brush& brush, const Land& land, Vec2 at, int turn) {
  static const Path blades = Path::svg("M-5 0L-8-7M0 0V-10M5 0L8-7");
  if (turn % 3 != 0) return brush.line(blades.moved(at), mix(land.grass, land.foliage, 0.7f), 2.4f);
  brush.flat(puff_shape(at, {3.6f, 3.2f}, 5), turn % 4 == 0 ? corn : land.bloom);
  brush.dot(at, 1.7f, orange);
}

void draw_firefly(const Brush& brush, Vec2 at) {
  brush.glow(at, 12, corn.faded(0.6f));
  brush.dot(at, 2, paper);
}

}  // namespace qm::farm::art
