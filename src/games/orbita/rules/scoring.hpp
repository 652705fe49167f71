#pragma once

#include "games/orbita/rules/action.hpp"
#include "games/orbita/rules/cast.hpp"

namespace qm::orbita {

inline constexpr double marking_chips = 10;
inline constexpr double stray_chips = 3;
// How many times in all one hand may score a ball or a pattern again.
inline constexpr int repeat_budget = 24;

// Marks and scores the turn's hand, which was `picks` of the tray and has left it. It rolls no dice.
void score_hand(Turn& turn, const Cast& cast, Picks picks);

}  // namespace qm::orbita
