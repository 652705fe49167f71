#pragma once

#include <algorithm>

#include "games/shooter/net/room_settings.hpp"

namespace qm::shooter {

// How many bots play beside so many people.
inline int bots_beside(int people, const RoomSettings& settings) {
  if (!find_mode(settings.mode)->has_bots) return 0;
  return std::clamp(settings.max_players - people, 0, settings.bots);
}

}  // namespace qm::shooter
