#pragma once

#include <array>

#include "audio/sound.hpp"

namespace qm::audio {

// Sound is made in blocks of 1.3 ms. Envelopes, sweeps and notes move on once a block.
inline constexpr int block_frames = 64;
inline constexpr float block_seconds = static_cast<float>(block_frames) / sample_rate;

using Samples = std::array<float, block_frames>;

struct Block {
  Samples left{};
  Samples right{};
  // What the reverberation is fed.
  Samples echo{};

  // Adds another block at a gain that slides across it, since a step in gain would click.
  void add(const Block& other, float from_gain, float to_gain) {
    for (int i = 0; i < block_frames; ++i) {
      const float gain = from_gain + (to_gain - from_gain) * (i + 1) / block_frames;
      left[i] += other.left[i] * gain;
      right[i] += other.right[i] * gain;
      echo[i] += other.echo[i] * gain;
    }
  }
};

}  // namespace qm::audio
