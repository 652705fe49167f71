#include "games/shooter/net/delta.hpp"

#include "core/bytes.hpp"

namespace qm::shooter {

void DeltaStream::Track::follow(std::uint32_t next) {
  const auto change = static_cast<std::int32_t>(next - value);
  const bool steady = (change > 0 && last_change > 0) || (change < 0 && last_change < 0);
  value = next;
  last_change = change;
  guess = steady ? next + static_cast<std::uint32_t>(change) : next;
}

// Whether the length changed, and then pairs of a run of right guesses and a miss.
void DeltaStream::write(BitWriter& out, const Words& words) {
  out.put(words.size() != tracks_.size(), 1);
  if (words.size() != tracks_.size()) out.put_number(words.size());
  tracks_.resize(words.size());
  std::uint32_t run = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (const auto miss = static_cast<std::int32_t>(words[i] - tracks_[i].guess); miss != 0) {
      out.put_number(run);
      out.put_number(bytes::zigzag(miss) - 1);
      run = 0;
    } else {
      ++run;
    }
    tracks_[i].follow(words[i]);
  }
  out.put_number(run);
}

Words DeltaStream::read(BitReader& in) {
  if (in.take(1) != 0) tracks_.resize(in.take_number(max_words));
  const auto count = static_cast<std::uint32_t>(tracks_.size());
  Words words(count);
  std::uint32_t next_miss = in.take_number(count);
  for (std::uint32_t i = 0; i < count; ++i) {
    words[i] = tracks_[i].guess;
    if (i == next_miss) {
      words[i] += static_cast<std::uint32_t>(bytes::unzigzag(in.take_number() + 1));
      next_miss = i + 1 + in.take_number(count - i - 1);
    }
    tracks_[i].follow(words[i]);
  }
  return words;
}

}  // namespace qm::shooter
