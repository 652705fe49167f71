#include "core/maths.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace qm {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

TEST(Maths, TrigonometryAgreesWithTheCLibrary) {
  for (int i = -3000; i <= 3000; ++i) {
    const double x = i * 0.0713;
    ASSERT_NEAR(maths::sin(x), std::sin(x), 1e-14) << x;
    ASSERT_NEAR(maths::cos(x), std::cos(x), 1e-14) << x;
    ASSERT_NEAR(maths::tan(x / 150), std::tan(x / 150), 1e-13) << x;
    ASSERT_NEAR(maths::acos(i / 3000.0), std::acos(i / 3000.0), 1e-14) << i;
    for (const double y : {-40.0, -0.5, 0.0, 3.0})
      ASSERT_NEAR(maths::atan2(y, x), std::atan2(y, x), 1e-14) << x;
  }
}

TEST(Maths, PowersAgreeWithTheCLibrary) {
  for (int i = 1; i <= 3000; ++i) {
    const double x = i * 0.4613 - 690;
    ASSERT_NEAR(maths::exp(x) / std::exp(x), 1, 1e-14) << x;
    ASSERT_NEAR(maths::log(std::exp(x)), x, 1e-12) << x;
    ASSERT_NEAR(maths::pow(i, 1.6) / std::pow(i, 1.6), 1, 1e-13) << i;
    ASSERT_NEAR(maths::pow(1.05, i) / std::pow(1.05, i), 1, 1e-12) << i;
  }
}

TEST(Maths, WholePowersAreExact) {
  EXPECT_EQ(maths::pow(1.5, 3), 3.375);
  EXPECT_EQ(maths::pow(-2, 3), -8);
  EXPECT_EQ(maths::pow(2, -2), 0.25);
  EXPECT_EQ(maths::pow(0, 0), 1);
}

TEST(Maths, ExtremesHaveTheirLimits) {
  EXPECT_EQ(maths::exp(1e9), infinity);
  EXPECT_EQ(maths::exp(-1e9), 0);
  EXPECT_EQ(maths::log(0), -infinity);
  EXPECT_EQ(maths::pow(0, 1.6), 0);
  EXPECT_EQ(maths::pow(1.5, 1e9), infinity);
  EXPECT_TRUE(std::isnan(maths::log(-1)));
  EXPECT_TRUE(std::isnan(maths::sin(infinity)));
  EXPECT_LE(std::abs(maths::cos(1e300)), 1);
}

TEST(Maths, ConversionsToIntSaturate) {
  EXPECT_EQ(maths::floor_to_int(-1.5), -2);
  EXPECT_EQ(maths::round_to_int(2.5), 3);
  EXPECT_EQ(maths::floor_to_int(1e300), std::numeric_limits<int>::max());
  EXPECT_EQ(maths::round_to_int(-infinity), std::numeric_limits<int>::min());
  EXPECT_EQ(maths::round_to_int(std::nan("")), 0);
}

}  // namespace
}  // namespace qm
