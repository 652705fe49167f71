#pragma once

#include <cstdint>
#include <vector>

#include "games/shooter/net/bits.hpp"

namespace qm::shooter {

// Any record, flattened to whole numbers.
using Words = std::vector<std::uint32_t>;

// One end of a stream of similar records. Both ends guess each word from the records before it: that it
// stays as it was, or, if it has moved the same way twice running, that it keeps going. Only the misses are
// written, so what stands still or changes steadily (a clock, a pig that runs straight) costs nothing.
// The link loses nothing, so the two ends always guess alike.
class DeltaStream {
 public:
  static constexpr std::uint32_t max_words = 4096;

  void write(BitWriter& out, const Words& words);
  Words read(BitReader& in);

 private:
  struct Track {
    std::uint32_t value = 0;
    std::int32_t last_change = 0;
    std::uint32_t guess = 0;

    void follow(std::uint32_t next);
  };

  std::vector<Track> tracks_;
};

}  // namespace qm::shooter
