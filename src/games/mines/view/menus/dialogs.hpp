#pragma once

#include "games/mines/view/session.hpp"

// The smaller dialogs. Each is drawn while the session's overlay names it.
namespace qm::mines {

// True when the player leaves for the fair.
bool pause_menu(Session& session);
void daily_dialog(Session& session);
// What the ranked attempt is, before the player is committed to it.
void ranked_dialog(Session& session);
void help_dialog(Session& session);
void settings_dialog(Session& session);
void abandon_question(Session& session);
void too_dense_question(Session& session);
void notice_dialog(Session& session);

}  // namespace qm::mines
