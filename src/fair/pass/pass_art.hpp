#pragma once

#include "gfx/art.hpp"

// Icons, 100 units square about their middles.
namespace qm::fair::art {

extern const gfx::Art ticket;
// The streak's. Variant 1 has gone out.
extern const gfx::Art campfire;
// Variants 0 to 4 are in the colours of the pass's pages.
extern const gfx::Art rosette;
inline constexpr int unearned_rosette = 99;

}  // namespace qm::fair::art
