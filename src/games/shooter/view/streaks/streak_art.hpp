#pragma once

#include "games/shooter/rules/streaks/streaks.hpp"
#include "gfx/art.hpp"

// The killstreaks' flat pictures: about 100 units square, with the origin in the middle.
namespace qm::shooter::art {

extern const gfx::Art radio;
extern const gfx::Art dance;

const gfx::Art& picture_of(Streak kind);
const gfx::Art& picture_of(Ordnance kind);

}  // namespace qm::shooter::art
