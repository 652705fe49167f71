#include "gfx/text_wrap.hpp"

#include <gtest/gtest.h>

#include "core/utf8.hpp"

namespace qm::gfx {
namespace {

using Lines = std::vector<std::string>;

float one_wide(char32_t /*character*/, char32_t /*next*/) { return 1; }

Lines wrap(std::string_view text, float width) {
  const std::u32string characters = utf8::decode(text);
  Lines lines;
  for (const auto line : wrap_text(characters, width, one_wide).lines) lines.push_back(utf8::encode(line));
  return lines;
}

TEST(TextWrap, BreaksAtSpacesHyphensAndLineFeeds) {
  EXPECT_EQ(wrap("pé de milho verde", 11), (Lines{"pé de milho", "verde"}));
  EXPECT_EQ(wrap("pé-de-moleque", 8), (Lines{"pé-de-", "moleque"}));
  EXPECT_EQ(wrap("um\n\ndois", 20), (Lines{"um", "", "dois"}));
  EXPECT_EQ(wrap("", 20), Lines{});
}

TEST(TextWrap, KeepsACommandsFlagWhole) {
  for (int width = 12; width < 16; ++width)
    EXPECT_EQ(wrap("use --public-url", width), (Lines{"use", "--public-url"})) << width;
  EXPECT_EQ(wrap("--lan pé-de-moleque", 12), (Lines{"--lan pé-de-", "moleque"}));
}

TEST(TextWrap, SplitsAWordOnlyWhenItMustAndSaysSo) {
  EXPECT_EQ(wrap("carrapicho", 4), (Lines{"carr", "apic", "ho"}));
  EXPECT_TRUE(wrap_text(U"carrapicho", 4, one_wide).split_a_word);
  EXPECT_FALSE(wrap_text(U"erva boa", 4, one_wide).split_a_word);
  EXPECT_EQ(wrap("ab", 0), (Lines{"a", "b"}));
}

TEST(TextWrap, ChineseAndJapaneseWrapWithoutSpacesAndKeepTheirPunctuation) {
  for (const std::u32string_view text :
       {U"爷爷说：「杂草太多了，快来帮忙！」好吧。", U"おじいちゃんの畑（はたけ）は、雑草でいっぱい。"}) {
    for (int width = 4; width < 20; ++width) {
      const Wrapped wrapped = wrap_text(text, width, one_wide);
      EXPECT_FALSE(wrapped.split_a_word);
      std::u32string joined;
      for (const auto line : wrapped.lines) {
        EXPECT_LE(std::ssize(line), width);
        EXPECT_FALSE(std::u32string_view(U"，。、！：」）ゃっ").contains(line.front())) << utf8::encode(line);
        EXPECT_FALSE(std::u32string_view(U"「（").contains(line.back())) << utf8::encode(line);
        joined += line;
      }
      EXPECT_TRUE(joined == text);
    }
  }
}

}  // namespace
}  // namespace qm::gfx
