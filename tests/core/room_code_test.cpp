#include "core/room_code.hpp"

#include <gtest/gtest.h>

namespace qm {
namespace {

TEST(RoomCode, IsFourLettersOfEitherCase) {
  Random random(1, 1);
  for (int i = 0; i < 100; ++i) {
    const std::string code = draw_room_code(random);
    ASSERT_EQ(as_room_code(code), code);
  }
  EXPECT_EQ(as_room_code("abCd"), "ABCD");
  for (const char* text : {"", "ABC", "ABCDE", "AB1D", "ABÇ", "../a"})
    EXPECT_FALSE(as_room_code(text)) << text;
}

}  // namespace
}  // namespace qm
