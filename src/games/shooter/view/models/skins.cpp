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
     .sleeves = Sleeves::to_wrist,
     .shorts = midnight,
     .wears = {{{"pointed_hat", cobalt, corn},
                {"beard", snow},
                {"cape", midnight, corn},
                {"belt", tomato, corn},
                {"gloves", snow, corn},
                {"slippers", tomato, corn}}}},
};

constexpr int skin_count = std::size(table);

constexpr Skin redyed(Skin skin, Team team) {
  if (team == Team::none) return skin;
  const auto dye = [team](Colour& cloth) {
    const bool red = cloth.r > 2 * std::max(cloth.g, cloth.b);
    const bool blue = cloth.b > std::max(1.5f * cloth.r, 1.f * cloth.g);
    if (team == Team::red ? blue : red) cloth = shade(colour_of(team), 0.2f);
  };
  skin.shirt = colour_of(team);
  for (Colour* cloth : {&skin.trim, &skin.shorts, &skin.emblem}) dye(*cloth);
  for (Worn& worn : skin.wears)
    for (Colour* cloth : {&worn.colour, &worn.trim}) dye(*cloth);
  return skin;
}

// All the skins for no team, and then for each.
constexpr auto kits = [] {
  std::array<Skin, skin_count * team_ids.size()> all{};
  for (int i = 0; i < std::ssize(all); ++i)
    all[i] = redyed(table[i % skin_count], static_cast<Team>(i / skin_count));
  return all;
}();

}  // namespace

const Worn& Skin::worn(WearSlot slot) const {
  static constexpr Worn nothing;
  const auto found = std::ranges::find_if(wears, [slot](const Worn& each) {
    const Garment* garment = find_garment(each.piece);
    return garment && garment->slot == slot;
  });
  return found == wears.end() ? nothing : *found;
}

std::span<const Skin> skins() { return std::span(kits).first(skin_count); }

const Skin& skin_or_first(std::string_view id) {
  const auto found = std::ranges::find(kits, id, &Skin::id);
  return found == kits.end() ? kits.front() : *found;
}

const Skin& kit_of(const Skin& skin, Team team) {
  return kits[index_of(skin) % skin_count + skin_count * static_cast<int>(team)];
}

int index_of(const Skin& skin) { return static_cast<int>(&skin - kits.data()); }
const Skin& skin_at(int index) { return kits[index]; }

}  // namespace qm::shooter
