#pragma once

#include "games/shooter/net/client.hpp"
#include "games/shooter/view/session.hpp"

// The player's health, ammunition and grenades.
namespace qm::shooter {

void draw_health(Session& session, const Client& client, Rect area);
void draw_ammunition(Session& session, const Fighter& fighter, Rect area);
// The three weapons with their keys, for a while after a change.
void draw_slots(Session& session, const Hands& hands, Rect area);
// From the left of the area.
void draw_grenades(ui::Ui& ui, const Hands& hands, const Permits& permits, Rect area);
void draw_inspect_card(Session& session, const Figure& figure, int kills);

}  // namespace qm::shooter
