#include "games/shooter/view/models/costume/garments.hpp"

#include <algorithm>

#include "gfx/scene/mesh.hpp"

namespace qm::shooter {

std::span<const Garment> garments() {
  static const std::vector<Garment> all = [] {
    std::vector<Garment> joined;
    for (const auto drawer :
         {models::headwear(), models::bodywear(), models::limbwear(), models::shop_headwear(),
          models::shop_bodywear(), models::shop_limbwear(), models::fancy_dress()})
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

void models::build_within(gfx::MeshKit& kit, int most_triangles, void (*build)(gfx::MeshKit&, const Skin&),
                          const Skin& skin) {
  const auto fits = [&](float share) {
    gfx::Mesh trial;
    gfx::MeshKit bench(trial, kit.detail());
    const auto cut = bench.coarser(share);
    build(bench, skin);
    return std::ssize(trial.indices) / 3 <= most_triangles;
  };
  float share = 1;
  // The free skins come first, and fit as they are.
  while (index_of(skin) >= std::ssize(skins()) && share > 0.5f && !fits(share)) share -= 0.08f;
  const auto cut = kit.coarser(share);
  build(kit, skin);
}

gfx::Finish models::palm_of(const Skin& skin) {
  return skin.covered(WearSlot::hands) ? finish::matt(skin.worn(WearSlot::hands).colour) : finish::hide;
}

}  // namespace qm::shooter
