#pragma once

#include "core/json.hpp"
#include "games/shooter/rules/wardrobe.hpp"

namespace qm::shooter {

enum class ItemKind : std::uint8_t { costume, piece, dance };
inline constexpr std::array<std::string_view, 3> item_kind_ids{"costume", "piece", "dance"};

// Something that the Brechó sells. Backpacks keep its id, so an id is never changed or taken away.
struct Item {
  std::string_view id;
  ItemKind kind = ItemKind::piece;
  // In Docoins.
  int price = 0;
  // Of a piece.
  WearSlot slot = WearSlot::head;

  Json to_json() const;
};

// Pieces, then costumes, then dances.
std::span<const Item> shop_items();
// These are null if there is none.
const Item* find_item(std::string_view id);
const Item* piece_numbered(int number);
// From 1. Only the wire has numbers; all that is stored has ids.
std::uint8_t number_of(const Item& piece);

// `skin`, `dance`, and `pieces` with an id or null for each slot.
Json look_to_json(const Attire& look);
// Changes what the object names and keeps the rest. It refuses what does not exist, whoever owns it.
Result<Attire> look_from_json(const Json& json, Attire look = {});

}  // namespace qm::shooter
