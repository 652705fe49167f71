#pragma once

#include "audio/score.hpp"

namespace qm::audio {

// Plays a score round and round. Notes ring on across the seam, so it cannot be heard.
class Sequencer {
 public:
  explicit Sequencer(Score score) : score_(std::move(score)) {}

  void add_to(Block& out);

 private:
  Score score_;
  Synthesiser synthesiser_;
  // Varies each note's weight a little, as a player's hand does.
  Noise unevenness_;
  std::size_t next_note_ = 0;
  double position_ = 0;
};

}  // namespace qm::audio
