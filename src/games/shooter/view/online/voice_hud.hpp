#pragma once

#include "games/shooter/view/online/visit.hpp"

namespace qm::shooter {

// Over a match: the player's own microphone, and who is speaking. Cuts what it uses from the area.
void draw_voice_hud(Session& session, Visit& visit, Rect& area);

}  // namespace qm::shooter
