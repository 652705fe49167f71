#include "games/shooter/view/models/skins.hpp"

#include <algorithm>

#include "games/shooter/view/team_look.hpp"

namespace qm::shooter {
namespace {

using namespace palette;

constexpr Colour navy = rgb(0x27477F);
constexpr Colour olive = rgb(0x7E9448);
constexpr Colour cobalt = rgb(0x1463FF);
constexpr Colour midnight = rgb(0x1238B0);
constexpr Colour snow = rgb(0xF6F3EE);
constexpr Colour soot = rgb(0x302B3A);
constexpr Colour gold = rgb(0xFFC629);
constexpr Colour steel = rgb(0xD5DEE6);
constexpr Colour denim = rgb(0x3E6FB0);
constexpr Colour violet = rgb(0x7B2FD0);
constexpr Colour magenta = rgb(0xF0439C);
constexpr Colour emerald = rgb(0x14934E);
constexpr Colour jade = rgb(0x17A58A);
constexpr Colour lime = rgb(0xA6E22E);
constexpr Colour lemon = rgb(0xFFE22B);
constexpr Colour cyan = rgb(0x3FE6EE);
constexpr Colour electric = rgb(0x0FA3D6);
constexpr Colour linen = rgb(0xE2E4F0);
constexpr Colour lilac = rgb(0xB9A8EE);
constexpr Colour sand = rgb(0xDDBE84);
constexpr Colour rust = rgb(0xB5623A);
constexpr Colour leather = rgb(0x8E5A30);

constexpr Skin table[] = {
    {.id = "classic",
     .shirt = tomato,
     .trim = paper,
     .weave = Weave::stripes,
     .shorts = rgb(0x2F6FB8),
     .emblem = rgb(0x2F6FB8),
     .wears = {{{"forelock", rgb(0xC9701F)}, {"neckerchief", leaf, paper}}}},
    {.id = "fisherman",
     .shirt = snow,
     .trim = navy,
     .weave = Weave::hoops,
     .sleeves = Sleeves::to_wrist,
     .shorts = olive,
     .wears = {{{"bucket_hat", olive, tomato},
                {"moustache", dark_wood},
                {"creel", rgb(0xC99A55), lake},
                {"belt", dark_wood, corn},
                {"wellies", rgb(0xFFD21F), navy}}}},
    {.id = "wizard",
     .shirt = cobalt,
     .trim = corn,
     .weave = Weave::stars,
     .sleeves = Sleeves::to_wrist,
     .shorts = midnight,
     .wears = {{{"pointed_hat", cobalt, corn},
                {"beard", snow},
                {"cape", midnight, corn},
                {"belt", tomato, corn},
                {"gloves", snow, corn},
                {"slippers", tomato, corn}}}},
    {.id = "club",
     .shirt = emerald,
     .trim = snow,
     .weave = Weave::football,
     .shorts = snow,
     .emblem = corn,
     .paint = FacePaint::stripes,
     .paint_colour = emerald,
     .wears = {{{"mohawk", lime, snow}, {"wristbands", snow, emerald}, {"shoes", magenta, emerald}}}},
    {.id = "pop_king",
     .shirt = violet,
     .trim = gold,
     .weave = Weave::braid,
     .sleeves = Sleeves::to_wrist,
     .shorts = soot,
     .wears = {{{"fedora", snow, violet},
                {"star_glasses", magenta, soot},
                {"collar", violet, gold},
                {"epaulettes", gold, magenta},
                {"studded_belt", snow, gold},
                {"gloves", snow, steel},
                {"shoes", soot, snow}}}},
    {.id = "rapper",
     .shirt = soot,
     .trim = soot,
     .sleeves = Sleeves::puffy,
     .sleeve = magenta,
     .shorts = rgb(0x565A70),
     .wears = {{{"sideways_cap", soot, magenta},
                {"shades", gold, soot},
                {"chain", gold, snow},
                {"puffer", magenta, snow},
                {"wristbands", gold, snow},
                {"trainers", snow, magenta}}}},
    {.id = "kung_fu",
     .shirt = jade,
     .trim = gold,
     .weave = Weave::toggles,
     .sleeves = Sleeves::to_elbow,
     .shorts = soot,
     .wears = {{{"plaited_cap", soot, tomato},
                {"moustache", snow},
                {"collar", gold, jade},
                {"sash", tomato, gold},
                {"wraps", snow, sand},
                {"shoes", soot, snow}}}},
    {.id = "rocker",
     .shirt = soot,
     .trim = snow,
     .weave = Weave::bolt,
     .sleeves = Sleeves::none,
     .shorts = denim,

     .wears = {{{"long_hair", rgb(0x6B3A22), tomato},
                {"headphones", tomato, rgb(0x565A70)},
                {"guitar", tomato, snow},
                {"studded_belt", tomato, steel},
                {"spiked_cuffs", soot, steel},
                {"boots", soot, steel}}}},
    {.id = "sparky",
     .shirt = lemon,
     .trim = electric,
     .weave = Weave::zigzag,
     .sleeves = Sleeves::to_wrist,
     .shorts = electric,
     .paint = FacePaint::bolts,
     .paint_colour = electric,
     .iris = rgb(0x17B8D8),
     .wears = {{{"bulb_helmet", lemon, electric},
                {"battery", lime, soot},
                {"plug_belt", soot, snow},
                {"gauntlets", soot, lemon},
                {"wellies", lemon, soot}}}},
    {.id = "staff",
     .shirt = rgb(0xA9E0DA),
     .trim = jade,
     .weave = Weave::buttons,
     .shorts = rgb(0xB79B68),
     .wears = {{{"cap", cyan, navy},
                {"glasses", dark_wood},
                {"necktie", navy, snow},
                {"bum_bag", tomato, soot},
                {"shoes", leather, snow}}}},
    {.id = "ghost",
     .shirt = linen,
     .trim = lilac,
     .sleeves = Sleeves::puffy,
     .shorts = linen,
     .paint = FacePaint::rings,
     .paint_colour = rgb(0x8E6FC8),
     .iris = violet,
     .trail = rgb(0xB4E6FF),
     .wears = {{{"hood", linen, lilac}, {"sheet", linen, lilac}, {"gloves", linen, lilac}}}},
    {.id = "skeleton",
     .shirt = soot,
     .trim = snow,
     .weave = Weave::bones,
     .sleeves = Sleeves::to_wrist,
     .shorts = soot,
     .paint = FacePaint::skull,
     .paint_colour = snow,
     .iris = rgb(0x62D62B),
     .wears = {{{"top_hat", soot, violet},
                {"bow_tie", violet, lime},
                {"gloves", snow, violet},
                {"shoes", snow, soot}}}},
    {.id = "knight",
     .shirt = rgb(0x4A4A6E),
     .trim = cyan,
     .sleeves = Sleeves::to_wrist,
     .shorts = rgb(0x4A4A6E),
     .iris = jade,
     .wears = {{{"space_helmet", steel, cyan},
                {"armour", steel, cyan},
                {"belt", steel, cyan},
                {"gauntlets", steel, cyan},
                {"boots", steel, cyan}}}},
    {.id = "nomad",
     .shirt = rgb(0x8B7A66),
     .trim = paper,
     .weave = Weave::wrap,
     .sleeves = Sleeves::to_wrist,
     .sleeve = sand,
     .shorts = rgb(0x6B5B4C),
     .iris = cobalt,
     .wears = {{{"turban", rgb(0xEBDDBC), jade},
                {"goggles", leather, dark_wood},
                {"scarf", rust, paper},
                {"robe", sand, rust},
                {"sash", jade, paper},
                {"wraps", paper, rust},
                {"boots", leather, sand}}}},
    {.id = "ox",
     .shirt = soot,
     .trim = rgb(0x7CC8FF),
     .weave = Weave::stars,
     .sleeves = Sleeves::puffy,
     .shorts = soot,
     .wears = {{{"ox_horns", soot, cobalt},
                {"nose_ring", gold},
                {"garland", cobalt, snow},
                {"ribbon_skirt", cobalt, snow},
                {"wristbands", cobalt, gold}}}},
    {.id = "bumpkin",
     .shirt = paper,
     .trim = rgb(0xC92F2A),
     .weave = Weave::chequers,
     .sleeves = Sleeves::to_wrist,
     .shorts = denim,
     .paint = FacePaint::freckles,
     .paint_colour = dark_wood,
     .wears = {{{"straw_hat", rgb(0xF4D679), tomato},
                {"wheat_stalk", sand, corn},
                {"neckerchief", leaf},
                {"dungarees", denim, corn},
                {"boots", leather, dark_wood}}}},
    {.id = "outlaw",
     .shirt = rgb(0xA9A56B),
     .trim = leather,
     .sleeves = Sleeves::to_wrist,
     .shorts = rgb(0x77703F),
     .wears = {{{"half_moon_hat", leather, paper},
                {"neckerchief", tomato},
                {"bandoliers", dark_wood, gold},
                {"studded_belt", leather, paper},
                {"gauntlets", leather, sand},
                {"sandals", sand, leather}}}},
};

constexpr int skin_count = std::size(table);

Skin redyed(Skin skin, Team team) {
  if (team == Team::none) return skin;
  const auto dye = [team](Colour& cloth) {
    const bool red = cloth.r > 2 * std::max(cloth.g, cloth.b);
    const bool blue = cloth.b > std::max(1.5f * cloth.r, 1.f * cloth.g);
    if (team == Team::red ? blue : red) cloth = shade(colour_of(team), 0.2f);
  };
  skin.shirt = colour_of(team);
  skin.sleeve = clear;
  for (Colour* cloth : {&skin.trim, &skin.shorts, &skin.emblem, &skin.paint_colour}) dye(*cloth);
  for (Worn& worn : skin.wears) {
    for (Colour* cloth : {&worn.colour, &worn.trim}) dye(*cloth);
    if (&worn == &skin.worn(WearSlot::body) && skin.covered(WearSlot::body)) worn.colour = colour_of(team);
  }
  return skin;
}

// All the skins for no team, and then for each.
std::span<const Skin> kits() {
  static const auto all = [] {
    std::array<Skin, skin_count * team_ids.size()> dyed{};
    for (int i = 0; i < std::ssize(dyed); ++i)
      dyed[i] = redyed(table[i % skin_count], static_cast<Team>(i / skin_count));
    return dyed;
  }();
  return all;
}

}  // namespace

const Worn& Skin::worn(WearSlot slot) const {
  static constexpr Worn nothing;
  const auto found = std::ranges::find_if(wears, [slot](const Worn& each) {
    const Garment* garment = find_garment(each.piece);
    return garment && garment->slot == slot;
  });
  return found == wears.end() ? nothing : *found;
}

bool Skin::covered(WearSlot slot) const {
  const Garment* garment = find_garment(worn(slot).piece);
  return garment != nullptr && garment->covers;
}

std::span<const Skin> skins() { return kits().first(skin_count); }

const Skin& skin_or_first(std::string_view id) {
  const auto found = std::ranges::find(kits(), id, &Skin::id);
  return found == kits().end() ? kits().front() : *found;
}

const Skin& kit_of(const Skin& skin, Team team) {
  return kits()[index_of(skin) % skin_count + skin_count * static_cast<int>(team)];
}

int index_of(const Skin& skin) { return static_cast<int>(&skin - kits().data()); }
const Skin& skin_at(int index) { return kits()[index]; }

}  // namespace qm::shooter
