#pragma once

#include <string>

#include "games/orbita/view/session.hpp"

// What a player's runs have left behind. The session's subject is the open tab.
namespace qm::orbita {

void collection_dialog(Session& session);
// Choosing to play a past run again puts its code in `typed`, and opens the seed dialog.
void logbook_dialog(Session& session, std::string& typed);

}  // namespace qm::orbita
