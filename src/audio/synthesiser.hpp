#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "audio/block.hpp"

namespace qm::audio {

// How one playing of some tones departs from their table.
struct Touch {
  float delay = 0;
  float pitch = 1;
  float gain = 1;
  float pan = 0;
  float echo = 0;
  // The note's length, which only sustained tones heed.
  float seconds = 0;
  float muffle = 0;
};

// From the start of the note to the tone's last sample.
float seconds_of(const Tone& tone, float note_seconds);

// White noise from -1 to 1. It is no source of randomness for rules.
class Noise {
 public:
  explicit Noise(std::uint32_t seed = 1) : state_(seed) {}
  float next() {
    state_ = state_ * 1664525u + 1013904223u;
    return static_cast<float>(static_cast<std::int32_t>(state_)) * 0x1p-31f;
  }

 private:
  std::uint32_t state_;
};

// One sounding tone.
class Voice {
 public:
  Voice(const Tone& tone, const Touch& touch, std::uint32_t seed);

  void add_to(Block& out);
  bool finished() const { return age_ >= end_; }

 private:
  float loudness() const;
  void oscillate(Samples& samples);
  void filter(Samples& samples);
  void muffle(Samples& samples);

  const Tone* tone_;
  Touch touch_;
  Noise noise_;
  // Negative until the tone starts.
  float age_;
  float end_;
  float phase_ = 0;
  float level_ = 0;
  float band_memory_ = 0;
  float low_memory_ = 0;
  float muffled_ = 0;
};

// Any number of tones at once, up to a limit past which the oldest give way.
class Synthesiser {
 public:
  static constexpr std::size_t max_voices = 160;

  Synthesiser() { voices_.reserve(max_voices); }

  // The tones must outlive their sound.
  void start(std::initializer_list<Tone> tones, const Touch& touch);
  void add_to(Block& out);
  bool silent() const { return voices_.empty(); }

 private:
  std::vector<Voice> voices_;
  std::uint32_t voices_started_ = 0;
};

}  // namespace qm::audio
