#include "server/accounts/nick.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "core/utf8.hpp"

namespace qm::server {
namespace {

TEST(Nick, CaseAccentsWidthAndSpacingDoNotTellTwoApart) {
  const std::vector<std::vector<std::string>> kinds{
      {"Matheus", "matheus", "Mathéus", "MATHE\u0301US", "Ｍａｔｈｅｕｓ", " Matheus ", "Mat\u200Bheus",
       "𝐌atheus"},
      {"João Ç", "joao  c", "JOÃO\u00A0Ç"},
      {"Straße", "STRASSE"},
      {"Søren", "Soren"},
      {"İpek", "ipek", "ıpek"},
      {"Свинка", "СВИНКА"},
      {"ブタさん", "ﾌﾞﾀさん"},
      {"小猪猪"},
      {"돼지야"},
      {"a.b-c_1"}};
  std::set<std::string> keys;
  for (const auto& kind : kinds) {
    for (const std::string& typed : kind)
      EXPECT_EQ(Nick::parse(typed).value().key, Nick::parse(kind.front()).value().key) << typed;
    keys.insert(nick_key(kind.front()));
  }
  EXPECT_EQ(keys.size(), kinds.size());
  EXPECT_EQ(Nick::parse(" Mathe\u0301us  Jr ").value().text, "Mathéus Jr");
}

TEST(Nick, HasThreeToSixteenCharactersOfAFewKinds) {
  EXPECT_TRUE(Nick::parse("Zéé"));
  EXPECT_TRUE(Nick::parse("çççççççççççççççç"));
  for (const std::string& typed : std::vector<std::string>{
           "", "Zé", "  a  ", "ççççççççççççççççç", "...", "<b>Zé</b>", "O'Hara", "\"Zé\"", "x'; DROP--",
           "Zé (conv)", "a\nb\tc", std::string("ab\0cd", 5), "\xFF\xFE\xFD", "🐷🐷🐷", "\u3164\u3164\u3164",
           "M\u0430theus", "abc" + std::string(300, ' ')})
    EXPECT_FALSE(Nick::parse(typed)) << typed;
}

TEST(Nick, WhateverIsAcceptedIsAcceptedAgainAsItself) {
  EXPECT_TRUE(rc::check([] {
    const auto character = rc::gen::oneOf(rc::gen::inRange(0x20, 0x250), rc::gen::inRange(0x41, 0x7B),
                                          rc::gen::inRange(0x300, 0x320), rc::gen::inRange(0x1100, 0xD7A0));
    const auto numbers = *rc::gen::container<std::vector<int>>(4, rc::gen::resize(100, character));
    const std::string typed = utf8::encode(std::u32string(numbers.begin(), numbers.end()));
    const Result<Nick> nick = Nick::parse(typed);
    if (!nick) return;
    RC_ASSERT(Nick::parse(nick->text).value().text == nick->text);
    RC_ASSERT(nick_key(typed) == nick->key);
  }));
}

}  // namespace
}  // namespace qm::server
