#pragma once

#include "games/shooter/maps/maps.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

// A whole map, from the air.
class Exhibit {
 public:
  Exhibit(const MapEntry& map, bool haunted);
  Exhibit(const Exhibit&) = delete;
  Exhibit& operator=(const Exhibit&) = delete;

  void draw(Session& session) const;

 private:
  Map map_;
  gfx::Stage stage_;
};

}  // namespace qm::shooter
