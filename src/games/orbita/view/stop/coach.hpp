#pragma once

#include <string>

#include "games/orbita/view/session.hpp"

namespace qm::orbita {

// One thing for a new player to do next. The player is free to do something else.
struct Advice {
  std::string text;
  // The control to point at, if any.
  std::string control;
};

bool is_teaching(const Session& session, const State& state);
Advice advise(const Session& session, Picks picked);
// Notes what the player has shown that they can do.
void note_action(Session& session, const Action& action);

// The plain balls that would mark nothing, as many as one swap takes.
Picks balls_to_swap(const State& state);

}  // namespace qm::orbita
