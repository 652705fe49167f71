#pragma once

#include "games/shooter/net/client.hpp"
#include "games/shooter/view/session.hpp"

// The player's health, ammunition and grenades.
namespace qm::shooter {

void draw_health(Session& session, const Client& client, Rect area);
void draw_ammunition(Session& session, const Fighter& fighter, Rect area);
// The other two weapons and the grenades, with their keys, upward from the ammunition's area.
void draw_belt(Session& session, const Fighter& fighter, Rect ammunition);
void draw_inspect_card(Session& session, const Figure& figure, int kills);

}  // namespace qm::shooter
