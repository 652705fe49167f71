#pragma once

#include "games/orbita/view/session.hpp"

namespace qm::orbita {

// The rules, with the present run's pattern levels if there is one.
void rules_dialog(Session& session);

}  // namespace qm::orbita
