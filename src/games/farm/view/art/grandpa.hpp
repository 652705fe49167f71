#pragma once

#include "gfx/art.hpp"

namespace qm::farm::art {

enum class GrandpaMood { warm, blinking, worried, proud };

// Hat, head and shoulders, filling a square of 200 units with the origin in the middle. It needs no frame.
gfx::Art grandpa(GrandpaMood mood);

// All of him, about 330 tall, with the origin between his feet.
extern const gfx::Art grandpa_waving;

}  // namespace qm::farm::art
