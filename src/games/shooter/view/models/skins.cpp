#include "games/shooter/view/models/skins.hpp"

#include <algorithm>

#include "gfx/palette.hpp"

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

}  // namespace

const Worn& Skin::worn(WearSlot slot) const {
  static constexpr Worn nothing;
  const auto found = std::ranges::find_if(wears, [slot](const Worn& each) {
    const Garment* garment = find_garment(each.piece);
    return garment && garment->slot == slot;
  });
  return found == wears.end() ? nothing : *found;
}

std::span<const Skin> skins() { return table; }

const Skin& skin_or_first(std::string_view id) {
  const Skin* found = std::ranges::find(table, id, &Skin::id);
  return found == std::end(table) ? table[0] : *found;
}

int index_of(const Skin& skin) { return static_cast<int>(&skin_or_first(skin.id) - table); }

}  // namespace qm::shooter
