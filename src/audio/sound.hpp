#pragma once

#include <initializer_list>
#include <string_view>

// Sounds as constant tables. Times are seconds and frequencies are hertz.
namespace qm::audio {

inline constexpr int sample_rate = 48000;

// reed is a narrow pulse, nasal like an accordion or a hen.
enum class Wave { sine, triangle, saw, square, reed, noise };

// A frequency that stays at `from`, or glides through even musical steps to `to`.
struct Sweep {
  float from = 440;
  float to = 0;
  float seconds = 0;
};

// Decay and release are the time to fall by 60 dB, so most of the sound is in their first third.
struct Envelope {
  float attack = 0.003f;
  float decay = 0.2f;
  // With none, the tone is struck and rings out its decay. With some, it is held and then released.
  float sustain = 0;
  // How long it is held, on top of a note's own length.
  float hold = 0;
  float release = 0.1f;
};

struct Filter {
  enum class Kind { none, low_pass, band_pass, high_pass };
  Kind kind = Kind::none;
  Sweep hz;
  float resonance = 0.7f;
};

constexpr Filter low_pass(Sweep hz, float resonance = 0.7f) {
  return {Filter::Kind::low_pass, hz, resonance};
}
constexpr Filter band_pass(Sweep hz, float resonance = 1) { return {Filter::Kind::band_pass, hz, resonance}; }
constexpr Filter high_pass(Sweep hz, float resonance = 0.7f) {
  return {Filter::Kind::high_pass, hz, resonance};
}

// Depth is a share of the frequency for vibrato, and of the loudness for tremolo.
struct Wobble {
  float hz = 0;
  float depth = 0;
};

// One oscillator through one filter and one envelope.
struct Tone {
  float at = 0;
  Wave wave = Wave::sine;
  Sweep hz;
  float gain = 0.2f;
  Envelope envelope;
  Filter filter;
  Wobble vibrato;
  Wobble tremolo;
};

// Tones as they sound for the note A4; other notes move oscillators and filters alike.
struct Instrument {
  std::initializer_list<Tone> tones;
};

// What one instrument plays. score.hpp describes the notation.
struct Part {
  const Instrument* instrument = nullptr;
  // Played one after another, so that a phrase can be named and used twice.
  std::initializer_list<std::string_view> phrases;
  float gain = 1;
  // -1 is left and 1 is right.
  float pan = 0;
  // Notes taken from the chords lie in the octave from this one up.
  std::string_view lowest = "G3";
};

struct Effect {
  std::string_view name;
  std::initializer_list<Tone> tones;
  // A jingle on top of the tones.
  std::initializer_list<Part> parts;
  float steps_per_second = 12;
  // The pitch strays by up to this share each time. Jingles keep it small, to stay in tune.
  float variation = 0.04f;
  // How much goes to the reverberation.
  float echo = 0.08f;
};

// It lasts a bar for each chord, and shorter parts repeat.
struct Tune {
  std::string_view name;
  float beats_per_minute = 120;
  int steps_per_beat = 4;
  int beats_per_bar = 2;
  // Every second step comes late by this share of a step.
  float swing = 0;
  std::initializer_list<std::string_view> chords;
  std::initializer_list<Part> parts;
  float echo = 0.2f;
};

}  // namespace qm::audio
