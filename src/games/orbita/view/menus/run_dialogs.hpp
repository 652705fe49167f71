#pragma once

#include "games/orbita/view/parts/card_view.hpp"

// The dialogs that open over a stop or the shop. Each closes itself through the session.
namespace qm::orbita {

// What is left in the globe, or in the shop all that is owned and the card. When `removing`, a ball is chosen
// to go; the session's subject is that ball.
void globe_dialog(Session& session, CardView& card, bool removing);
// One held amulet, with the means to move it and, in the shop, to sell it.
void amulet_dialog(Session& session);
// Chooses the cell for the engraving on offer.
void engrave_dialog(Session& session, CardView& card);

}  // namespace qm::orbita
