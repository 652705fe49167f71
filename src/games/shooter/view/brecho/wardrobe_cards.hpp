#pragma once

#include "games/shooter/rules/rewards/shop.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

// Anything that can be worn or danced, sold or free. A free skin counts as a costume.
struct Ware {
  ItemKind kind = ItemKind::costume;
  std::string_view id;

  static Ware of(const Item& item) { return {item.kind, item.id}; }

  // "skin", "piece" or "dance", which begins the ids of its control and of its texts.
  std::string_view table() const;
  std::string name(const ui::Translator& tr) const;
  bool is_in(const Attire& look) const;
  void put_in(Attire& look) const;
  bool operator==(const Ware&) const = default;
};

void draw_ware(Session& session, Ware ware, Rect area, const gfx::SpriteStyle& style = {});

enum class Rack : std::uint8_t { outfits, pieces, steps, backpack };

// Cuts a rack's cards from the top of a column, to suit the height of `view`, and gives the one that is
// pressed. Those `on_show` are marked as being tried on.
std::optional<Ware> ware_cards(Session& session, Rack rack, Rect& column, Rect view,
                               std::span<const Ware> on_show = {});

}  // namespace qm::shooter
