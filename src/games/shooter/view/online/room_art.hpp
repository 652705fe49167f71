#pragma once

#include "gfx/art.hpp"

// The pictures of online play, in the manner of hud_art.hpp.
namespace qm::shooter::room_art {

extern const gfx::Art speech;
extern const gfx::Art muted;
extern const gfx::Art bot;
// An hourglass.
extern const gfx::Art away;
extern const gfx::Art chain;
// Two pigs.
extern const gfx::Art company;
extern const gfx::Art cartridges;
extern const gfx::Art microphone;
extern const gfx::Art microphone_off;

}  // namespace qm::shooter::room_art
