#include "audio/mastering.hpp"

#include <algorithm>
#include <cmath>

namespace qm::audio {

Reverb::Reverb() {
  // Primes, so that the echoes never line up into a tone.
  constexpr std::size_t lengths[] = {1153, 1559, 2027, 2539};
  for (std::size_t i = 0; i < lines_.size(); ++i) lines_[i].samples.resize(lengths[i]);
}

void Reverb::apply(Block& block) {
  constexpr float feedback = 0.74f;
  constexpr float brightness = 0.4f;
  // Stops a dying echo from reaching denormal numbers, which are very slow.
  constexpr float floor = 1e-18f;
  for (int i = 0; i < block_frames; ++i) {
    float sum = 0;
    for (Line& line : lines_) {
      line.muffled += brightness * (line.samples[line.cursor] - line.muffled);
      sum += line.muffled;
    }
    block.left[i] += (lines_[0].muffled - lines_[3].muffled) / 2;
    block.right[i] += (lines_[1].muffled - lines_[2].muffled) / 2;
    for (Line& line : lines_) {
      // A Householder reflection mixes the lines without adding energy.
      line.samples[line.cursor] = block.echo[i] + floor + feedback * (line.muffled - sum / 2);
      if (++line.cursor == line.samples.size()) line.cursor = 0;
    }
  }
}

Block Limiter::pass(const Block& next) {
  constexpr float recovery = block_seconds / 0.15f;
  // A hair under the ceiling, so that rounding cannot cross it.
  constexpr float aim = ceiling * 0.999f;
  float peak = aim;
  for (int i = 0; i < block_frames; ++i)
    peak = std::max({peak, std::abs(next.left[i]), std::abs(next.right[i])});
  const float next_limit = aim / peak;
  const float target = std::min({gain_ + (1 - gain_) * recovery, held_limit_, next_limit});

  Block out;
  out.add(held_, gain_, target);
  held_ = next;
  held_limit_ = next_limit;
  gain_ = target;
  return out;
}

}  // namespace qm::audio
