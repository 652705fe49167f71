#pragma once

#include <optional>

#include "games/orbita/rules/action.hpp"
#include "games/orbita/rules/setup.hpp"

// The actions of a stop. Each expects to be legal; Run checks that first.
namespace qm::orbita {

// The card and the balls, ready for the first stop to begin.
State deal_run(const Setup& setup);
// Names the constellation and the guardian of `state.stop`.
void announce_stop(State& state);
void begin_stop(State& state, Outcome& outcome);

std::optional<Refusal> play_refusal(const State& state, const Laws& laws, Picks picks);
std::optional<Refusal> swap_refusal(const State& state, const Laws& laws, Picks picks);
bool swap_is_free(const State& state, const Laws& laws, Picks picks);

void play(Turn& turn, Picks picks);
void swap(Turn& turn, Picks picks);
void collect(Turn& turn);

}  // namespace qm::orbita
