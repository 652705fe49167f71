#include "audio/instruments.hpp"

namespace qm::audio::instruments {

using enum Wave;

namespace {

constexpr Envelope blown{.attack = 0.018f, .decay = 0.5f, .sustain = 0.72f, .release = 0.11f};

constexpr Tone partial(float hz, float gain, float decay) {
  return {.hz = {hz}, .gain = gain, .envelope = {.attack = 0.002f, .decay = decay}};
}

}  // namespace

// Two reeds a few cents apart beat against each other, over a third an octave down.
constexpr Instrument accordion{{
    {.wave = reed, .hz = {440.9f}, .gain = 0.05f, .envelope = blown, .filter = low_pass({2000})},
    {.wave = saw, .hz = {438.9f}, .gain = 0.045f, .envelope = blown, .filter = low_pass({2300})},
    {.wave = reed, .hz = {220}, .gain = 0.03f, .envelope = blown, .filter = low_pass({1200})},
}};

constexpr Instrument bellows{{
    {.wave = reed, .gain = 0.05f, .envelope = blown, .filter = low_pass({2200})},
}};

constexpr Instrument fife{{
    {.wave = triangle,
     .hz = {433, 440, 0.04f},
     .gain = 0.12f,
     .envelope = {.attack = 0.025f, .decay = 0.6f, .sustain = 0.75f, .release = 0.14f},
     .filter = low_pass({2200}),
     .vibrato = {5.4f, 0.004f}},
    {.wave = noise,
     .gain = 0.05f,
     .envelope = {.attack = 0.01f, .decay = 0.25f},
     .filter = band_pass({880}, 4)},
}};

constexpr Instrument horn{{
    {.wave = saw,
     .hz = {430, 440.7f, 0.03f},
     .gain = 0.08f,
     .envelope = blown,
     .filter = low_pass({700, 1900, 0.05f})},
    {.wave = square,
     .hz = {439.3f},
     .gain = 0.035f,
     .envelope = blown,
     .filter = low_pass({1200}),
     .vibrato = {5.5f, 0.004f}},
}};

constexpr Instrument viola{{
    {.wave = saw, .gain = 0.13f, .envelope = {.decay = 0.9f}, .filter = low_pass({4200, 900, 0.22f})},
    {.at = 0.008f, .wave = triangle, .hz = {881.5f}, .gain = 0.05f, .envelope = {.decay = 0.6f}},
}};

constexpr Instrument guitar{{
    {.wave = reed,
     .gain = 0.1f,
     .envelope = {.attack = 0.004f, .decay = 1.5f},
     .filter = low_pass({2400, 600, 0.3f})},
}};

constexpr Instrument marimba{{partial(440, 0.2f, 0.65f), partial(1760, 0.05f, 0.14f)}};

constexpr Instrument chime{
    {partial(440, 0.13f, 1.2f), partial(880, 0.03f, 0.6f), partial(1826, 0.012f, 0.22f)}};

// The saw's overtones let a phone's speaker suggest a note that it cannot make.
constexpr Instrument bass{{
    {.gain = 0.1f, .envelope = {.attack = 0.006f, .decay = 0.9f, .sustain = 0.35f}},
    {.wave = saw,
     .gain = 0.08f,
     .envelope = {.attack = 0.006f, .decay = 0.6f, .sustain = 0.25f},
     .filter = low_pass({4400, 1800, 0.15f})},
}};

constexpr Instrument zabumba{{
    {.hz = {135, 62, 0.06f}, .gain = 0.22f, .envelope = {.decay = 0.38f}},
    {.wave = triangle, .hz = {240, 150, 0.04f}, .gain = 0.07f, .envelope = {.decay = 0.12f}},
    {.wave = noise, .gain = 0.12f, .envelope = {.decay = 0.05f}, .filter = band_pass({700})},
}};

constexpr Instrument zabumba_stick{{
    {.wave = noise,
     .gain = 0.22f,
     .envelope = {.attack = 0.001f, .decay = 0.07f},
     .filter = band_pass({2300}, 1.4f)},
    partial(410, 0.05f, 0.06f),
}};

// A bent steel rod rings at frequencies that make no chord.
constexpr Instrument triangle_open{{
    partial(4130, 0.013f, 0.55f),
    partial(6310, 0.015f, 0.5f),
    partial(8870, 0.011f, 0.4f),
    partial(11420, 0.007f, 0.3f),
}};

constexpr Instrument triangle_muted{{
    partial(6310, 0.014f, 0.06f),
    {.wave = noise,
     .gain = 0.05f,
     .envelope = {.attack = 0.001f, .decay = 0.04f},
     .filter = band_pass({8200}, 3)},
}};

constexpr Instrument shaker{{
    {.wave = noise,
     .gain = 0.05f,
     .envelope = {.attack = 0.012f, .decay = 0.1f},
     .filter = band_pass({6200}, 1.5f)},
}};

constexpr Instrument snare{{
    {.wave = noise, .gain = 0.17f, .envelope = {.decay = 0.17f}, .filter = band_pass({2800}, 0.7f)},
    {.wave = triangle, .hz = {240, 180, 0.03f}, .gain = 0.1f, .envelope = {.decay = 0.11f}},
}};

constexpr Instrument woodblock{{partial(880, 0.11f, 0.08f), partial(2270, 0.035f, 0.04f)}};

}  // namespace qm::audio::instruments
