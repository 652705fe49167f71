#pragma once

#include "games/shooter/view/session.hpp"

namespace qm::shooter {

// Aim, the cup's calls and the looks.
void draw_options(Session& session, Rect area);
// The controls of the device in use, and what is worth knowing.
void draw_help(Session& session, Rect area);

}  // namespace qm::shooter
