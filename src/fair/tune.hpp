#pragma once

#include "audio/sound.hpp"

namespace qm::fair {

extern const audio::Tune tune;
// For an achievement.
extern const audio::Effect fanfare;

}  // namespace qm::fair
