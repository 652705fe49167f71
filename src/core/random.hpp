#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

namespace qm {

// PCG32. Draw once per statement: the order in which arguments are evaluated differs between compilers.
class Random {
 public:
  Random() : Random(0, 0) {}
  Random(std::uint64_t seed, std::uint64_t stream);
  // One stream for each purpose, so that drawing more from one leaves the others as they were.
  static Random named(std::uint64_t seed, std::string_view name);

  std::uint32_t next();
  // 0 to `count` − 1, without bias; 0 when `count` is not positive.
  int below(int count);
  // Both ends included.
  int between(int low, int high) { return low + below(high - low + 1); }
  // From 0 up to, but never, 1.
  float unit();
  float range(float low, float high) { return low + (high - low) * unit(); }
  bool chance(double probability) { return unit() < probability; }
  // An index, as likely as its share of the weights; 0 when they are all zero.
  int weighted(std::span<const int> weights);

  template <typename List>
  void shuffle(List& items) {
    for (int last = static_cast<int>(items.size()) - 1; last > 0; --last)
      std::swap(items[last], items[below(last + 1)]);
  }

  std::uint64_t state() const { return state_; }

 private:
  std::uint64_t state_ = 0;
  std::uint64_t increment_ = 0;
};

// The seed of one numbered part of a world, such as its seventh day.
std::uint64_t derive_seed(std::uint64_t seed, std::string_view name, std::int64_t number = 0);
// Any text can be a seed.
std::uint64_t seed_from_text(std::string_view text);

}  // namespace qm
