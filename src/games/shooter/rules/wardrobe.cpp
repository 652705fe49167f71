#include "games/shooter/rules/wardrobe.hpp"

#include "games/shooter/rules/rewards/shop.hpp"

namespace qm::shooter {

Attire wearable(const Attire& wanted, std::span<const std::string> owned) {
  const auto has = [owned](const Item* item, ItemKind kind) {
    return item != nullptr && item->kind == kind && std::ranges::find(owned, item->id) != owned.end();
  };
  Attire look;
  if (std::ranges::find(skin_ids, wanted.skin) != skin_ids.end() ||
      has(find_item(wanted.skin), ItemKind::costume))
    look.skin = wanted.skin;
  look.dance =
      has(find_item(wanted.dance), ItemKind::dance) ? wanted.dance : free_dance_or_first(wanted.dance);
  for (int slot = 0; slot < wear_slot_count; ++slot) {
    const Item* piece = piece_numbered(wanted.pieces[slot]);
    if (has(piece, ItemKind::piece) && piece->slot == static_cast<WearSlot>(slot))
      look.pieces[slot] = wanted.pieces[slot];
  }
  return look;
}

}  // namespace qm::shooter
