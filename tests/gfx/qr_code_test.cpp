#include "gfx/qr_code.hpp"

#include <gtest/gtest.h>

#include "support/qr_reader.hpp"

namespace qm::gfx {
namespace {

// What versions 1 to 13 hold at level M.
constexpr std::size_t capacities[] = {14, 26, 42, 62, 84, 106, 122, 152, 180, 213, 251, 287, 331};

std::string some_bytes(std::size_t count) {
  std::string bytes;
  for (std::size_t i = 0; i < count; ++i) bytes += static_cast<char>(i * 73 + count);
  return bytes;
}

std::string read(const QrCode& code) {
  constexpr int scale = 3;
  const int side = (code.side + 2 * qr_quiet_zone) * scale;
  platform::Picture picture{side, side};
  for (int i = 0; i < side * side; ++i) {
    const std::uint8_t grey =
        code.dark(i % side / scale - qr_quiet_zone, i / side / scale - qr_quiet_zone) ? 0 : 255;
    picture.pixels.insert(picture.pixels.end(), {grey, grey, grey, 255});
  }
  return read_qr(picture);
}

TEST(QrCode, EveryVersionIsReadWhenFullAndWhenOnlyJustNeeded) {
  std::size_t least = 1;
  int side = 21;
  for (const std::size_t most : capacities) {
    for (const std::size_t size : {least, most}) {
      const QrCode code = encode_qr(some_bytes(size)).value();
      EXPECT_EQ(code.side, side) << size;
      EXPECT_EQ(qr_side(size), side) << size;
      EXPECT_EQ(read(code), some_bytes(size)) << size;
    }
    least = most + 1;
    side += 4;
  }
  EXPECT_FALSE(encode_qr(some_bytes(least)));
  EXPECT_FALSE(qr_side(least));
}

TEST(QrCode, EveryMaskIsReadAndTheBestIsChosen) {
  for (const std::string& bytes : {std::string("https://fair.test/?sala=BCDF"), some_bytes(120)}) {
    std::vector<int> penalties;
    for (int mask = 0; mask < 8; ++mask) {
      const QrCode code = encode_qr(bytes, mask).value();
      EXPECT_EQ(read(code), bytes) << mask;
      penalties.push_back(qr_penalty(code));
    }
    EXPECT_EQ(qr_penalty(encode_qr(bytes).value()), std::ranges::min(penalties));
    EXPECT_LT(std::ranges::min(penalties), std::ranges::max(penalties));
  }
}

// A reader would quietly mend a few of the encoder's own mistakes. This leaves it nothing to spare for them.
TEST(QrCode, SurvivesAllTheDamageThatItsLevelAllows) {
  QrCode code = encode_qr(some_bytes(42)).value();
  // Version 3 mends 13 words. These modules are in the first 13, which run up and down from the corner.
  for (const int x : {28, 26}) {
    for (int y = 9; y < 29; y += 4) code.modules[y * code.side + x] ^= 1;
  }
  for (const int y : {28, 19, 15}) code.modules[y * code.side + 24] ^= 1;
  EXPECT_EQ(read(code), some_bytes(42));
}

TEST(QrCode, PenalisesRunsBlocksFalseTargetsAndImbalance) {
  const auto penalty = [](int side, auto dark) {
    QrCode code{side};
    for (int i = 0; i < side * side; ++i) code.modules.push_back(dark(i % side, i / side));
    return qr_penalty(code);
  };
  EXPECT_EQ(penalty(8, [](int x, int y) { return (x + y) % 2; }), 0);
  EXPECT_EQ(penalty(6, [](int, int) { return 1; }), 12 * 4 + 25 * 3 + 100);
  // Seven rows that look like targets, seven runs of seven, twelve blocks, and 71% dark.
  EXPECT_EQ(penalty(7, [](int x, int) { return x != 1 && x != 5; }), 7 * 40 + 7 * 5 + 12 * 3 + 40);
}

}  // namespace
}  // namespace qm::gfx
