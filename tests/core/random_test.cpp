#include "core/random.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <array>

#include "core/hash.hpp"
#include "core/noise.hpp"

namespace qm {
namespace {

TEST(Random, MatchesThePcg32Reference) {
  Random random(42, 54);
  for (const std::uint32_t expected :
       {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U, 0xbfa4784bU, 0xcbed606eU})
    EXPECT_EQ(random.next(), expected);
}

TEST(Random, NamedStreamsDoNotCorrelate) {
  Random spawns = Random::named(1, "spawns");
  Random coins = Random::named(1, "coins");
  Random next_world = Random::named(2, "spawns");
  int same_as_coins = 0;
  int same_as_next_world = 0;
  for (int i = 0; i < 10000; ++i) {
    const int draw = spawns.below(10);
    same_as_coins += draw == coins.below(10);
    same_as_next_world += draw == next_world.below(10);
  }
  EXPECT_NEAR(same_as_coins, 1000, 120);
  EXPECT_NEAR(same_as_next_world, 1000, 120);
}

TEST(Random, WeightsSetTheOdds) {
  Random random(1, 1);
  std::array<int, 4> counts{};
  for (int i = 0; i < 10000; ++i) ++counts[random.weighted(std::array{1, 0, 3, 0})];
  EXPECT_NEAR(counts[0], 2500, 170);
  EXPECT_EQ(counts[0] + counts[2], 10000);
  EXPECT_EQ(random.weighted(std::array{0, 0}), 0);
}

RC_GTEST_PROP(Random, DrawsStayInRange, (std::uint64_t seed)) {
  Random random(seed, 3);
  const int count = *rc::gen::positive<int>();
  const int below = random.below(count);
  const int between = random.between(-2, 2);
  const float unit = random.unit();
  RC_ASSERT(below >= 0 && below < count && between >= -2 && between <= 2 && unit >= 0 && unit < 1);
  RC_ASSERT(random.chance(1) && !random.chance(0));
}

RC_GTEST_PROP(Random, ShufflingKeepsEveryItem, (std::uint64_t seed, const std::vector<int>& items)) {
  std::vector<int> shuffled = items;
  Random(seed, 0).shuffle(shuffled);
  RC_ASSERT(std::ranges::is_permutation(shuffled, items));
}

TEST(Hasher, SeesOrderAndBoundariesButNotWidth) {
  EXPECT_NE(Hasher().add(1, 2).value(), Hasher().add(2, 1).value());
  EXPECT_NE(Hasher().add("ab", "c").value(), Hasher().add("a", "bc").value());
  EXPECT_NE(Hasher().add(0).value(), Hasher().add(0, 0).value());
  EXPECT_EQ(Hasher().add(std::int32_t{-5}).value(), Hasher().add(std::int64_t{-5}).value());
  EXPECT_EQ(Hasher().add(-0.0).value(), Hasher().add(0.0f).value());
}

RC_GTEST_PROP(Hex, RoundTrips, (std::uint64_t value)) { RC_ASSERT(from_hex(to_hex(value)) == value); }

TEST(Hex, IsExactlySixteenDigits) {
  EXPECT_EQ(to_hex(0xAB), "00000000000000ab");
  for (const char* text :
       {"", "ab", "0x000000000000ab", "-00000000000000a", "00000000000000abc", "00000000000000a "})
    EXPECT_FALSE(from_hex(text)) << text;
}

TEST(Noise, IsSmoothAndFillsItsRange) {
  float low = 0;
  float high = 0;
  float steepest = 0;
  for (int i = 0; i < 20000; ++i) {
    const Vec2 point{i * 0.011f - 100, i % 97 * 0.13f - 6};
    const float value = simplex_noise(5, point);
    low = std::min(low, value);
    high = std::max(high, value);
    steepest = std::max(steepest, std::abs(simplex_noise(5, point + Vec2{0.01f, 0}) - value));
  }
  EXPECT_TRUE(low >= -1 && low < -0.8f) << low;
  EXPECT_TRUE(high <= 1 && high > 0.8f) << high;
  EXPECT_LT(steepest, 0.08f);
  EXPECT_NE(simplex_noise(5, {0.3f, 0.4f}), simplex_noise(6, {0.3f, 0.4f}));
}

}  // namespace
}  // namespace qm
