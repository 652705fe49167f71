#include "games/shooter/view/models/costume/garments.hpp"

#include <algorithm>

namespace qm::shooter {

std::span<const Garment> garments() {
  static const std::vector<Garment> all = [] {
    std::vector<Garment> joined;
    for (const auto drawer : {models::headwear(), models::bodywear(), models::limbwear()})
      joined.insert(joined.end(), drawer.begin(), drawer.end());
    return joined;
  }();
  return all;
}

const Garment* find_garment(std::string_view id) {
  const auto found = std::ranges::find(garments(), id, &Garment::id);
  return found == garments().end() ? nullptr : &*found;
}

void models::put_on(gfx::MeshKit& kit, const Worn& worn) {
  if (const Garment* garment = find_garment(worn.piece))
    garment->build(kit, finish::matt(worn.colour), finish::matt(worn.trim));
}

gfx::Finish models::palm_of(const Skin& skin) {
  return skin.covered(WearSlot::hands) ? finish::matt(skin.worn(WearSlot::hands).colour) : finish::hide;
}

}  // namespace qm::shooter
