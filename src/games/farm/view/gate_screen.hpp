#pragma once

#include <optional>

#include "games/farm/view/mode.hpp"
#include "games/farm/view/session.hpp"

namespace qm::farm {

struct GateChoice {
  std::optional<Mode::Id> mode;
  bool leave = false;
};

// A card for each mode, with how the player stands in it.
GateChoice draw_gate(Session& session, Mode::Id last_played);

}  // namespace qm::farm
