#pragma once

#include "games/shooter/view/session.hpp"

// A room's settings, cut from the top of a column. Each gives true when the permits are asked for.
namespace qm::shooter {

// There is never less room than there are people.
bool edit_room_settings(Session& session, Rect& column, RoomSettings& settings, int people);
bool show_room_settings(Session& session, Rect& column, const RoomSettings& settings);

}  // namespace qm::shooter
