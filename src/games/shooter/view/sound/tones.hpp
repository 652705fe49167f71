#pragma once

#include "audio/sound.hpp"

// The layers that the shooter's effects are stacked from.
namespace qm::shooter::sounds {

using audio::Effect;
using audio::Sweep;
using audio::Tone;
using audio::Wave;
using audio::Wobble;

// The weight of a blow: a sine that drops.
constexpr Tone thump(float from_hz, float to_hz, float gain, float decay, float at = 0) {
  return {.at = at,
          .hz = {from_hz, to_hz, decay / 4},
          .gain = gain,
          .envelope = {.attack = 0.001f, .decay = decay}};
}

// Its edge: noise in a band, with no attack.
constexpr Tone crack(Sweep hz, float gain, float decay, float at = 0, float resonance = 0.9f) {
  return {.at = at,
          .wave = Wave::noise,
          .gain = gain,
          .envelope = {.attack = 0.001f, .decay = decay},
          .filter = audio::band_pass(hz, resonance)};
}

constexpr Tone click(float hz, float gain, float at = 0) { return crack({hz}, gain, 0.035f, at, 3); }

constexpr Tone rumble(Sweep hz, float gain, float decay, float at = 0) {
  return {.at = at,
          .wave = Wave::noise,
          .gain = gain,
          .envelope = {.decay = decay},
          .filter = audio::low_pass(hz)};
}

// Noise that swells: air, cloth, or metal sliding.
constexpr Tone whoosh(Sweep hz, float gain, float attack, float decay, float at = 0, float resonance = 1.4f) {
  return {.at = at,
          .wave = Wave::noise,
          .gain = gain,
          .envelope = {.attack = attack, .decay = decay},
          .filter = audio::band_pass(hz, resonance)};
}

constexpr Tone ping(float hz, float gain, float decay, float at = 0) {
  return {.at = at, .hz = {hz}, .gain = gain, .envelope = {.attack = 0.001f, .decay = decay}};
}

// The toy in the gun: a buzzing note that slides while its brightness closes.
constexpr Tone bark(Wave wave, Sweep hz, float gain, float decay, float at = 0) {
  return {.at = at,
          .wave = wave,
          .hz = hz,
          .gain = gain,
          .envelope = {.attack = 0.001f, .decay = decay},
          .filter = audio::low_pass({hz.from * 7, hz.from * 1.5f, decay / 2}, 1.2f)};
}

// A cork or a bubble, whose note rises.
constexpr Tone plop(float hz, float gain, float at = 0) {
  return {
      .at = at, .hz = {hz, hz * 2.4f, 0.05f}, .gain = gain, .envelope = {.attack = 0.003f, .decay = 0.13f}};
}

// A spring or a string.
constexpr Tone twang(Sweep hz, float gain, float decay, Wobble shake, float at = 0) {
  return {.at = at,
          .wave = Wave::saw,
          .hz = hz,
          .gain = gain,
          .envelope = {.attack = 0.002f, .decay = decay},
          .filter = audio::low_pass({hz.from * 12, hz.from * 2, decay / 2}, 2),
          .vibrato = shake};
}

// Noise chopped into grains: ratchets, chains, sparks and fat.
constexpr Tone rattle(Sweep hz, float gain, float rate, float seconds, float at = 0, float resonance = 2) {
  return {.at = at,
          .wave = Wave::noise,
          .gain = gain,
          .envelope = {.attack = 0.01f, .sustain = 0.8f, .hold = seconds, .release = 0.04f + seconds / 2},
          .filter = audio::band_pass(hz, resonance),
          .tremolo = {rate, 1}};
}

// A rough throat through one resonance of the snout.
constexpr Tone grunt(Sweep hz, Sweep snout, float gain, float seconds, float at = 0) {
  return {.at = at,
          .wave = Wave::reed,
          .hz = hz,
          .gain = gain,
          .envelope = {.attack = 0.012f, .decay = 0.3f, .sustain = 0.7f, .hold = seconds, .release = 0.08f},
          .filter = audio::band_pass(snout, 3.5f),
          .vibrato = {31, 0.05f},
          .tremolo = {47, 0.55f}};
}

// Swells and fades evenly, so that one every `period` makes an unbroken sound.
constexpr Tone drone(Wave wave, float hz, audio::Filter filter, float gain, float period) {
  return {.wave = wave,
          .hz = {hz},
          .gain = gain,
          .envelope = {.attack = period / 2, .sustain = 1, .hold = period, .release = period * 2},
          .filter = filter};
}

}  // namespace qm::shooter::sounds
