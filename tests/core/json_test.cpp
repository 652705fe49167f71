#include "core/json.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

#include "core/json_reader.hpp"
#include "core/utf8.hpp"

namespace qm {
namespace {

using namespace std::string_view_literals;

TEST(Json, KeepsOrderAndWritesWholeNumbersPlainly) {
  const std::string text = R"({"z":[1,2.5,null,true],"a":{"name":"Vovô"}})";
  EXPECT_EQ(Json::parse(text)->dump(), text);
}

RC_GTEST_PROP(Json, NumbersSurviveToTheLastBit, (double mantissa, std::int8_t exponent)) {
  const double value = std::ldexp(mantissa, exponent * 4) / 3;
  RC_ASSERT(Json::parse(Json(value).dump())->number() == value);
}

TEST(Json, ReadsFilesAsEditorsSaveThem) {
  for (const std::string_view bytes :
       {"\xEF\xBB\xBF[1]\r\n"sv, "\xFF\xFE[\0001\0]\0"sv, "\xFE\xFF\0[\0001\0]"sv})
    EXPECT_EQ(Json::parse(bytes).value_or(Json()).dump(), "[1]");
}

TEST(Json, RefusesBrokenAndAbusiveInput) {
  for (const char* text : {"", "{", "[1,]", "NaN", "1e999", "{} {}", "\"\xFF\""})
    EXPECT_FALSE(Json::parse(text)) << text;
  EXPECT_EQ(Json::parse(std::string(100000, '[')).error(), "the JSON is nested too deeply");
}

TEST(JsonReader, KeepsDefaultsAndReportsTheFirstFaultByPath) {
  const Json json = *Json::parse(R"({"a":3,"inner":{"b":1.5,"c":"x"}})");
  const JsonReader in(json);
  int a = 0;
  int absent = 9;
  in.read("a", a, 0, 5);
  in.object("nowhere").read("absent", absent, 0, 5);
  EXPECT_TRUE(in.result());
  in.object("inner").read("b", a, 0, 5);
  in.object("inner").read("c", a, 0, 5);
  EXPECT_EQ(in.result().error(), R"("inner.b" must be a whole number from 0 to 5)");
  EXPECT_EQ(a, 3);
  EXPECT_EQ(absent, 9);
}

TEST(Utf8, RoundTripsAndReplacesMalformedBytes) {
  EXPECT_EQ(utf8::decode("Ç日🌽"), U"Ç日🌽");
  EXPECT_EQ(utf8::encode(U"Ç日🌽"), "Ç日🌽");
  for (const char* text : {"\x80", "\xC0\x80", "\xED\xA0\x80", "\xE6\x97"})
    EXPECT_EQ(utf8::decode(text), U"\uFFFD");
}

}  // namespace
}  // namespace qm
