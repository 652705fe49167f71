#pragma once

#include "gfx/art.hpp"

namespace qm::shooter::invitation_art {

// Icons in the manner of ui::icons. None is anybody's logo.
extern const gfx::Art chain;
extern const gfx::Art ticket;
extern const gfx::Art chatter;
extern const gfx::Art pigeon;
extern const gfx::Art briefcase;
extern const gfx::Art branches;

// A flag of bunting, 100 units wide, that hangs from its origin. The variant is its colour.
extern const gfx::Art flag;

}  // namespace qm::shooter::invitation_art
