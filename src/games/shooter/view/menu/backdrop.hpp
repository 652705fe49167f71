#pragma once

#include "games/shooter/maps/maps.hpp"
#include "games/shooter/rules/world.hpp"
#include "games/shooter/view/models/pig.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

// The menu's background: the player's pig, as dressed and armed, standing in a map. It loads the map, so the
// match starts at once.
class Backdrop {
 public:
  explicit Backdrop(const MapEntry& map);
  Backdrop(const Backdrop&) = delete;
  Backdrop& operator=(const Backdrop&) = delete;

  std::string_view map_id() const { return world_.map().id; }
  // The pig fills the height of `pig_area`, and can be turned by dragging there.
  void draw(Session& session, Rect pig_area, Slot in_hand);

 private:
  World world_;
  gfx::Stage stage_;
  Spawn stand_;
  Pig pig_;
  float clock_ = 0;
  float turn_ = 0;
};

// Moves it to the map, if it is elsewhere. For a random map it stays where it is.
Backdrop& backdrop_of(std::optional<Backdrop>& kept, std::string_view map);

}  // namespace qm::shooter
