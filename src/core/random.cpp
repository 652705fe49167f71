#include "core/random.hpp"

#include <bit>

#include "core/hash.hpp"

namespace qm {

Random::Random(std::uint64_t seed, std::uint64_t stream) : increment_(stream << 1 | 1) {
  next();
  state_ += seed;
  next();
}

Random Random::named(std::uint64_t seed, std::string_view name) {
  return {derive_seed(seed, name), seed_from_text(name)};
}

std::uint32_t Random::next() {
  constexpr std::uint64_t multiplier = 6364136223846793005;
  const std::uint64_t old = state_;
  state_ = old * multiplier + increment_;
  return std::rotr(static_cast<std::uint32_t>((old >> 18 ^ old) >> 27), static_cast<int>(old >> 59));
}

int Random::below(int count) {
  if (count <= 0) return 0;
  const auto bound = static_cast<std::uint32_t>(count);
  // Dropping the lowest 2³² mod bound values leaves a whole number of rounds.
  const std::uint32_t uneven = (0U - bound) % bound;
  std::uint32_t draw = next();
  while (draw < uneven) draw = next();
  return static_cast<int>(draw % bound);
}

float Random::unit() { return static_cast<float>(next() >> 8) * 0x1p-24f; }

int Random::weighted(std::span<const int> weights) {
  int total = 0;
  for (const int weight : weights) total += weight;
  if (total <= 0) return 0;
  int ticket = below(total);
  int index = 0;
  while (ticket >= weights[index]) ticket -= weights[index++];
  return index;
}

std::uint64_t derive_seed(std::uint64_t seed, std::string_view name, std::int64_t number) {
  return Hasher().add(seed, name, number).value();
}

std::uint64_t seed_from_text(std::string_view text) { return Hasher().add(text).value(); }

}  // namespace qm
