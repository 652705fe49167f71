#pragma once

#include "audio/instruments.hpp"
#include "audio/tones.hpp"

// What the observatory adds to the fair's band: glass, steel and clockwork.
namespace qm::orbita::sounds {

using audio::tones::ping;

// The tooth of a wheel, or the hard edge of a knock.
constexpr audio::Tone click(float hz, float gain, float at = 0) {
  return {.at = at,
          .wave = audio::Wave::noise,
          .gain = gain,
          .envelope = {.attack = 0.001f, .decay = 0.035f},
          .filter = audio::band_pass({hz}, 3)};
}

extern const audio::Instrument music_box;
extern const audio::Instrument celesta;
extern const audio::Instrument bell;
// A wet finger on the rim of a glass.
extern const audio::Instrument glass_harp;
extern const audio::Instrument harp;
extern const audio::Instrument escapement;

}  // namespace qm::orbita::sounds
