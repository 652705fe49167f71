#pragma once

#include <algorithm>

#include "games/shooter/net/room_settings.hpp"

namespace qm::shooter {

// How many bots play beside so many people.
inline int bots_beside(int people, const RoomSettings& settings) {
  return std::clamp(settings.max_players - people, 0, settings.bots);
}

}  // namespace qm::shooter
