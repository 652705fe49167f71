#pragma once

#include "gfx/art.hpp"

namespace qm::mines::art {

enum class Mood { calm, blinking, tense, thinking, proud, sooty };

// Docão's head in a miner's helmet, 100 units square about the origin. The variant is a Mood.
extern const gfx::Art docao;
// The prankster who buries the bombs, from the belly up, rising out of a molehill whose foot is the origin.
// He is about 200 units tall. Variants: 0 grins, 1 and 2 are the frames of a laugh, 3 sulks.
extern const gfx::Art barriguinha;

}  // namespace qm::mines::art
