#pragma once

#include "audio/sound.hpp"

namespace qm::fair {

extern const audio::Tune tune;

}  // namespace qm::fair
