#pragma once

#include "games/shooter/rules/teams.hpp"
#include "gfx/art.hpp"
#include "gfx/palette.hpp"

namespace qm::shooter {

constexpr Colour colour_of(Team team) {
  return team == Team::red ? rgb(0xF23C38) : team == Team::blue ? rgb(0x2488FF) : palette::paper;
}
// For letters on a dark plate.
constexpr Colour pale_colour_of(Team team) { return palette::light(colour_of(team), 0.4f); }
// A red triangle and a blue disc, so that colour never tells them apart alone. For no team, it is both.
gfx::Art emblem_of(Team team);

}  // namespace qm::shooter
