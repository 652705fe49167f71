#pragma once

#include "gfx/brush.hpp"

// What stands about the meadow. Each has its foot at the origin, and is drawn for a screen 720 units high.
namespace qm::mines::art::props {

void hay_bales(const gfx::Brush& brush);
void wheelbarrow(const gfx::Brush& brush);
void molehill(const gfx::Brush& brush);
void warning_sign(const gfx::Brush& brush);
void hen(const gfx::Brush& brush);
void maize_patch(const gfx::Brush& brush);
void pumpkins(const gfx::Brush& brush);
void bush(const gfx::Brush& brush);
void flowers(const gfx::Brush& brush);

}  // namespace qm::mines::art::props
