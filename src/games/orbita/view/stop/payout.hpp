#pragma once

#include "games/orbita/view/session.hpp"

namespace qm::orbita {

// What a passed stop pays, line by line. It is the preview of collecting it.
void payout_dialog(Session& session);

}  // namespace qm::orbita
