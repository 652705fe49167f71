#pragma once

#include <memory>

#include "games/shooter/maps/maps.hpp"
#include "games/shooter/net/local_room.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

class ShooterGame : public ui::Game {
 public:
  // Begins a match that the menu does not offer, for the lab's pictures and benchmarks. The client takes
  // the map's looks and walls from its id, so only its spawns may differ from the real one's.
  virtual void play(Map map, OfflineOptions options) = 0;
  // Shows a map from the air and nothing else, for the lab too.
  virtual void exhibit(const MapEntry& map, bool haunted) = 0;
  // Likewise, whatever `draw` draws.
  virtual void exhibit(std::function<void(Session&)> draw) = 0;
};

std::unique_ptr<ui::Game> open_game(const ui::Shell& shell);

}  // namespace qm::shooter
