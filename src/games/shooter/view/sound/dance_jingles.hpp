#pragma once

#include "audio/sound.hpp"

namespace qm::shooter {

// By its place in `dances`; the first for any other number. Each keeps time with its steps, for 3 s.
const audio::Effect& dance_jingle(int dance);

}  // namespace qm::shooter
