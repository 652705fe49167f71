#pragma once

#include "audio/sound.hpp"

// Plain tones that several games' effects are made of.
namespace qm::audio::tones {

constexpr Tone thump(float from_hz, float to_hz, float gain, float decay, float at = 0) {
  return {.at = at, .hz = {from_hz, to_hz, decay / 4}, .gain = gain, .envelope = {.decay = decay}};
}

constexpr Tone ping(float hz, float gain, float decay, float at = 0) {
  return {.at = at, .hz = {hz}, .gain = gain, .envelope = {.attack = 0.002f, .decay = decay}};
}

}  // namespace qm::audio::tones
