#include "games/orbita/rules/amulet.hpp"

#include <vector>

#include "games/orbita/rules/amulets/families.hpp"

namespace qm::orbita {

std::span<const Amulet> amulets() {
  static const std::vector<Amulet> all = [] {
    // In the order of Family.
    const std::array tables{number_amulets(), geometry_amulets(), mark_amulets(),
                            stray_amulets(),  hand_amulets(),     growth_amulets(),
                            money_amulets(),  company_amulets(),  bargain_amulets()};
    std::vector<Amulet> joined;
    for (std::size_t family = 0; family < tables.size(); ++family) {
      for (const Amulet& amulet : tables[family])
        joined.emplace_back(amulet).family = static_cast<Family>(family);
    }
    return joined;
  }();
  return all;
}

// Copies only look to the right, so a chain of them always ends.
int scoring_slot(const Amulets& held, int slot) {
  while (slot < held.size() && type_of(held[slot]).copies) ++slot;
  return slot < held.size() ? slot : none;
}

}  // namespace qm::orbita
