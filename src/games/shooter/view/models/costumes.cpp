// What the Brechó's costumes and pieces look like. rules/rewards/shop.cpp has their prices.
#include "games/shooter/view/models/costume/garments.hpp"
#include "games/shooter/view/models/dyes.hpp"

namespace qm::shooter::models {
namespace {

using namespace dyes;

constexpr Colour straw = rgb(0xF4D679);
constexpr Colour fur = rgb(0xA06C3C);
constexpr Colour wine = rgb(0xA8232F);
constexpr Colour rose = rgb(0xFF9CCB);
constexpr Colour tin = rgb(0x9FB2C2);
// Whatever the Docão Dourado has in this colour is solid gold.
constexpr Colour bullion = rgb(0xFFC628);

// Gives his hide the first finish, and his snout, cheeks and hooves a darker shade of it.
gfx::Finish recast(gfx::Finish old, gfx::Finish cast, Colour darker) {
  if (old.colour == finish::hide.colour || old.colour == bullion) return cast;
  cast.colour = darker;
  return old.colour == finish::snout.colour || old.colour == finish::blush.colour ||
                 old.colour == finish::hoof.colour
             ? cast
             : old;
}

gfx::Finish of_sacking(gfx::Finish old) {
  return recast(old, {rgb(0xD9B67A), gfx::Pattern::straw}, rgb(0xD98A55));
}
gfx::Finish of_tin(gfx::Finish old) { return recast(old, {steel, gfx::Pattern::none, 0.9f}, rgb(0x8294A8)); }
gfx::Finish of_gold(gfx::Finish old) {
  return recast(old, {white, gfx::Pattern::gilt, 0.9f, 0.3f}, rgb(0xF0C8A0));
}

constexpr Skin costumes[] = {
    {.id = "chef",
     .shirt = snow,
     .trim = soot,
     .weave = Weave::toggles,
     .sleeves = Sleeves::to_wrist,
     .shorts = rgb(0x565A70),
     .wears = {{{"toque", snow, tomato},
                {"moustache", soot},
                {"neckerchief", tomato},
                {"frying_pan", rgb(0x4F566B), leather},
                {"sash", tomato, snow},
                {"shoes", soot, snow}}}},
    {.id = "scarecrow",
     .shirt = rgb(0x9BB85A),
     .trim = rgb(0x3F6B35),
     .weave = Weave::chequers,
     .sleeves = Sleeves::to_wrist,
     .shorts = rust,
     .paint = FacePaint::freckles,
     .paint_colour = dark_wood,
     .refinish = of_sacking,
     .wears = {{{"crows_hat", rgb(0x7A5A8C), straw},
                {"straw_collar", straw},
                {"cross_pole", wood, corn},
                {"sash", sand, straw},
                {"straw_cuffs", straw, leather},
                {"boots", dark_wood, straw}}}},
    {.id = "corn_cob",
     .shirt = rgb(0xDB9A1C),
     .trim = lemon,
     .weave = Weave::kernels,
     .sleeves = Sleeves::puffy,
     .sleeve = leaf,
     .shorts = emerald,
     .wears = {{{"cob_tip", lemon, rgb(0xC9803A)},
                {"husk", leaf, rgb(0x8CCB55)},
                {"straw_cuffs", rgb(0x8CCB55), emerald},
                {"slippers", leaf, lemon}}}},
    {.id = "pirate",
     .shirt = snow,
     .trim = soot,
     .weave = Weave::hoops,
     .sleeves = Sleeves::puffy,
     .sleeve = wine,
     .shorts = soot,
     .wears = {{{"pirate_hat", soot, snow},
                {"beard", rgb(0x3B2A26)},
                {"parrots_coat", wine, gold},
                {"belt", leather, gold},
                {"straw_cuffs", snow, gold},
                {"boots", soot, leather}}}},
    {.id = "frevo",
     .shirt = magenta,
     .trim = lemon,
     .weave = Weave::zigzag,
     .sleeves = Sleeves::puffy,
     .sleeve = lime,
     .shorts = violet,
     .paint = FacePaint::stripes,
     .paint_colour = cyan,
     .wears = {{{"frevo_umbrella", cyan, snow},
                {"ruff", cyan},
                {"frevo_skirt", gold},
                {"straw_cuffs", magenta, lemon},
                {"trainers", lemon, magenta}}}},
    {.id = "capybara",
     .shirt = fur,
     .trim = sand,
     .weave = Weave::belly,
     .sleeves = Sleeves::puffy,
     .shorts = fur,
     .wears = {{{"capybara_hood", fur, rgb(0x5E3D26)},
                {"gloves", rgb(0x5E3D26), fur},
                {"paws", fur, rgb(0x5E3D26)}}}},
    {.id = "tin_robot",
     .shirt = tin,
     .trim = rgb(0x4F566B),
     .weave = Weave::hoops,
     .sleeves = Sleeves::to_wrist,
     .shorts = rgb(0x4F566B),
     .iris = cyan,
     .refinish = of_tin,
     .wears = {{{"tin_lid", jade, tomato},
                {"clockwork", jade, tomato},
                {"studded_belt", jade, steel},
                {"gauntlets", tomato, cyan},
                {"tin_boots", tomato, soot}}}},
    {.id = "golden",
     .shirt = bullion,
     .trim = snow,
     .weave = Weave::stars,
     .sleeves = Sleeves::none,
     .shorts = bullion,
     .iris = emerald,
     .trail = rgb(0xFFD84A),
     .refinish = of_gold,
     .wears = {{{"laurels", emerald, rgb(0xFFF2A8)},
                {"collar", violet, bullion},
                {"cape", violet, bullion},
                {"belt", snow, emerald},
                {"wristbands", snow, emerald},
                {"winged_heels", snow}}}},
};

constexpr Worn pieces[] = {
    {"party_hat", magenta, cyan},
    {"cooking_pot", steel, straw},
    {"cowboy_hat", rgb(0xC98B4A), dark_wood},
    {"propeller_cap", tomato, lake},
    {"fruit_turban", magenta, violet},
    {"crown", gold, wine},
    {"clown_nose", rgb(0xF5222D), cyan},
    {"eye_patch", soot, snow},
    {"heart_glasses", snow, rgb(0xFF2E7E)},
    {"carnival_mask", violet, gold},
    {"cowbell", rgb(0xEDB441), leather},
    {"sausage_string", rgb(0xB5502F)},
    {"feather_boa", magenta, rose},
    {"gold_medal", gold, emerald},
    {"barbecue_apron", snow, soot},
    {"barrel", wood, rgb(0x4F566B)},
    {"accordion", wine, paper},
    {"angel_wings", snow, rgb(0xFFE9B0)},
    {"tool_belt", leather, tomato},
    {"tutu", rose, snow},
    {"rodeo_buckle", dark_wood, steel},
    {"duck_float", lemon, rgb(0xF67A22)},
    {"oven_mitts", jade, snow},
    {"lucky_ribbons", magenta, cyan},
    {"boxing_gloves", rgb(0xE02B2B), snow},
    {"crab_claws", rgb(0xF2552C), paper},
    {"flip_flops", cobalt, snow},
    {"flippers", lime, lemon},
    {"cowboy_boots", leather, jade},
    {"roller_skates", snow, magenta},
};

}  // namespace

std::span<const Skin> costume_table() { return costumes; }
std::span<const Worn> piece_table() { return pieces; }

}  // namespace qm::shooter::models
