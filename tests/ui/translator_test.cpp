#include "ui/translator.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace qm::ui {
namespace {

std::string_view chosen(const std::vector<std::string>& wanted) { return best_catalogue(wanted).language; }

Translator speaking(const std::string& tag) { return Translator(best_catalogue({&tag, 1})); }

TEST(Translator, FollowsTheSystemsLanguagesInOrder) {
  EXPECT_EQ(chosen({"pt_BR.UTF-8"}), "pt-BR");
  EXPECT_EQ(chosen({"PT-pt"}), "pt-BR");
  EXPECT_EQ(chosen({"", "tr-TR", "es-419", "en"}), "es");
  EXPECT_EQ(chosen({"tr-TR"}), "en");
  EXPECT_EQ(chosen({}), "en");
}

TEST(Translator, ChoosesPluralForms) {
  EXPECT_EQ(speaking("en").plural("farm.replant.coins", 1), "1 coin");
  EXPECT_EQ(speaking("en").plural("farm.replant.coins", 1.9), "1 coin");
  EXPECT_EQ(speaking("pt").plural("farm.replant.coins", 0), "0 moedas");
  EXPECT_EQ(speaking("es").plural("farm.replant.coins", 1e30), "1e30 monedas");
}

TEST(Translator, WhatPlayersTypeStaysText) {
  EXPECT_EQ(Translator()("farm.letter.greeting.named", {{"name", "{name}%s{n}"}}), "Dear {name}%s{n},");
}

TEST(Translator, RemembersMissingKeysAndUnfilledPlaceholders) {
  const Translator tr;
  EXPECT_EQ(tr("no.such.key"), "no.such.key");
  EXPECT_EQ(tr("farm.day.number", {{"night", "1"}}), "Day {day}");
  EXPECT_EQ(tr.missing_keys(), (std::vector<std::string>{"no.such.key", "{day}"}));
}

TEST(Translator, AmountsStayReadableAtAnySize) {
  const Translator tr;
  const std::pair<double, const char*> cases[] = {
      {0, "0"},           {999.9, "999"},
      {99999, "99,999"},  {1e5, "100K"},
      {999999, "999K"},   {1e6, "1.00M"},
      {1234567, "1.23M"}, {45.6e9, "45.6B"},
      {1e15, "1e15"},     {4.5e21, "4.5e21"},
      {1e150, "1e150"},   {-5, "0"},
      {NAN, "0"},         {std::numeric_limits<double>::infinity(), "1.79e308"}};
  for (const auto& [value, text] : cases) EXPECT_EQ(tr.amount(value), text);
  for (int exponent = 15; exponent <= 300; ++exponent)
    EXPECT_EQ(tr.amount(std::pow(10.0, exponent)), "1e" + std::to_string(exponent));
}

TEST(Translator, DecimalsUseTheLanguagesMarks) {
  const Translator tr = speaking("pt-BR");
  EXPECT_EQ(tr.amount(12345), "12.345");
  EXPECT_EQ(tr.amount(1234567), "1,23M");
  EXPECT_EQ(tr.decimal(0.05), "0,05");
  EXPECT_EQ(tr.decimal(2), "2");
  EXPECT_EQ(tr.tenths(10), "10,0");
  EXPECT_EQ(tr.percent(0.125), "12,5%");
}

}  // namespace
}  // namespace qm::ui
