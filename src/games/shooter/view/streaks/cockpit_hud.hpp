#pragma once

#include "games/shooter/view/match/match_view.hpp"

namespace qm::shooter {

// The reticle, and a mark on every pig in sight, for a picture that is taken from a craft.
void draw_gunsight(Session& session, const Client& client, const MatchView& view);
// Its time, its hull, its guns and its keys, for the pilot.
void draw_instruments(Session& session, const Client& client, const MatchView& view);

}  // namespace qm::shooter
