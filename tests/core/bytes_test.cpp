#include "core/bytes.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace qm::bytes {
namespace {

TEST(Base64, MatchesTheStandard) {
  EXPECT_EQ(to_base64(""), "");
  EXPECT_EQ(to_base64("f"), "Zg==");
  EXPECT_EQ(to_base64("fo"), "Zm8=");
  EXPECT_EQ(to_base64("foobar"), "Zm9vYmFy");
  for (const char* text : {"Zg", "Z===", "Zg==Zg==", "Zm 8", "Zm8\n"})
    EXPECT_FALSE(from_base64(text)) << text;
}

RC_GTEST_PROP(Base64, RoundTrips, (const std::vector<char>& content)) {
  const std::string data(content.begin(), content.end());
  RC_ASSERT(from_base64(to_base64(data)) == data);
}

RC_GTEST_PROP(Varint, RoundTripsSignedNumbers, (std::int32_t value)) {
  std::string data;
  put_varint(data, zigzag(value));
  std::string_view rest = data;
  RC_ASSERT(unzigzag(take_varint(rest).value()) == value);
  RC_ASSERT(rest.empty());
}

TEST(Varint, RefusesTooFewBytesAndTooManyBits) {
  for (std::string_view data : {"", "\x80", "\xFF\xFF\xFF\xFF\x1F", "\x80\x80\x80\x80\x80\x01"})
    EXPECT_FALSE(take_varint(data));
}

}  // namespace
}  // namespace qm::bytes
