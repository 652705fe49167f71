#pragma once

#include "games/orbita/view/session.hpp"

namespace qm::orbita {

// This run, the speed of scoring, the rules and the settings. True when the player leaves for the fair.
bool pause_menu(Session& session);
void give_up_question(Session& session);
void settings_dialog(Session& session);

}  // namespace qm::orbita
