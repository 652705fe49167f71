#pragma once

#include "games/shooter/rules/modes.hpp"
#include "gfx/art.hpp"

namespace qm::shooter::art {

extern const gfx::Art flag;
extern const gfx::Art cylinder;
extern const gfx::Art pumpkin;
extern const gfx::Art bullseye;
extern const gfx::Art spell;
extern const gfx::Art next_spell;
extern const gfx::Art fog;
// White, pointing up, to be tinted and turned.
extern const gfx::Art pointer;

const gfx::Art& picture_of(const Mode& mode);

}  // namespace qm::shooter::art
