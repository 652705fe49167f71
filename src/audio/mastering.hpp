#pragma once

#include <cstddef>
#include <vector>

#include "audio/block.hpp"

namespace qm::audio {

// A small wooden hall: four delay lines that feed each other and lose their treble as they go.
class Reverb {
 public:
  Reverb();

  // Turns the block's echo channel into sound on its left and right.
  void apply(Block& block);

 private:
  struct Line {
    std::vector<float> samples;
    std::size_t cursor = 0;
    float muffled = 0;
  };

  std::array<Line, 4> lines_;
};

// Keeps every sample within the ceiling. It holds a block back, so that it can turn down before a peak
// arrives and need never clip.
class Limiter {
 public:
  static constexpr float ceiling = 0.95f;

  // Gives the block that came before this one.
  Block pass(const Block& next);

 private:
  Block held_;
  float held_limit_ = 1;
  float gain_ = 1;
};

}  // namespace qm::audio
