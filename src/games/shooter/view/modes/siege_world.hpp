#pragma once

#include "games/shooter/view/match/match_view.hpp"

namespace qm::shooter {

inline constexpr Colour fog_colour = rgb(0x8C5CC0);

// The fog's wall, what zombies have dropped, and the light of lanterns.
void draw_siege(gfx::Renderer& renderer, const Siege& siege, const MatchView& view);

}  // namespace qm::shooter
