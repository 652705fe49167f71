#pragma once

#include "games/shooter/view/online/room_dialogs.hpp"

namespace qm::shooter {

// Cuts every seat from the top of a column: people, the bots that will sit beside them, and what is left.
// Pressing a person opens their dialog, and pressing a free seat invites someone to it. Where there are
// teams, the buttons for choosing one come first.
void draw_seats(Session& session, Visit& visit, RoomDialogs& dialogs, Rect& column);

// The pause's page: the invitation, the host's way to end the match, the voice box, the seats, and the chat
// if it fits.
void draw_room_page(Session& session, Visit& visit, RoomDialogs& dialogs, Rect area);

}  // namespace qm::shooter
