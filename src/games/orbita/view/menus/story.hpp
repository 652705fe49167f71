#pragma once

#include "games/orbita/view/session.hpp"

namespace qm::orbita {

// The page that the run has come to and the player has not read, or none.
int page_due(const Session& session);

// One illustrated page, on a screen of its own. Gives how far the player turns: 0 while reading, 1 for
// on, and −1 for back, which only a page that is being reread offers.
int story_screen(Session& session, int page, bool rereading);

}  // namespace qm::orbita
