#pragma once

#include "games/shooter/view/session.hpp"

namespace qm::shooter {

// Its name is the text "shooter.rating.<id>.name".
struct Rating {
  std::string_view id;
  std::string figure;
  // Of its bar.
  float share = 0;
};

std::vector<Rating> ratings_of(const ui::Translator& tr, const Weapon& gun);

struct WeaponCard {
  WeaponId kind = WeaponId::rifle;
  // The weapon's own, if empty.
  std::string id;
  bool chosen = false;
  bool named = false;
  bool focusable = true;
  // Set to the weapon while it is pointed at or has the focus.
  std::optional<WeaponId>* pointed_at = nullptr;
};

bool weapon_card(Session& session, Rect area, const WeaponCard& card);
// The loadout's three weapons side by side. Gives the slot of one that is pressed.
std::optional<Slot> loadout_cards(Session& session, Rect area, std::optional<Slot> chosen);

// Every weapon of a slot, with the figures of one. Picking changes the preferences.
class ArmouryPage {
 public:
  void show(Slot slot) { slot_ = slot; }
  void draw(Session& session, Rect area);

 private:
  void draw_rack(Session& session, Rect& column);

  Slot slot_ = Slot::primary;
  std::optional<WeaponId> pointed_at_;
};

}  // namespace qm::shooter
