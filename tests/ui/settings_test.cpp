#include "ui/settings.hpp"

#include <gtest/gtest.h>

namespace qm::ui {
namespace {

constexpr Action jump{"test.jump", {"Space", "", "PadSouth"}};
constexpr Action duck{"test.duck", {"KeyC", "ShiftLeft", "PadEast"}};
constexpr Action actions[] = {jump, duck};

Result<Settings> read(std::string_view json) { return Settings::from_json(Json::parse(json).value()); }

TEST(Settings, SurviveARoundTrip) {
  Settings settings{.language = "es",
                    .player_name = "João Ç 爺",
                    .music_volume = 0.35f,
                    .large_text = true,
                    .reduced_motion = false};
  settings.bind(jump, 1, "MouseRight", actions);
  EXPECT_EQ(read(settings.to_json().dump()), settings);
}

TEST(Settings, AControlNeverDoesTwoThings) {
  Settings settings;
  settings.bind(jump, 1, "KeyC", actions);
  EXPECT_EQ(settings.binding(jump), (Binding{"Space", "KeyC", "PadSouth"}));
  EXPECT_EQ(settings.binding(duck), (Binding{"", "ShiftLeft", "PadEast"}));
}

TEST(Settings, AStoredBindingKeepsItsControlFromANewActionOfTheSameGame) {
  const Settings settings = read(R"({"bindings":{"test.jump":{"first":"KeyC"}}})").value();
  EXPECT_EQ(settings.binding(duck), (Binding{"", "ShiftLeft", "PadEast"}));
  EXPECT_EQ(settings.binding({"other.duck", {"KeyC", "", ""}}), (Binding{"KeyC", "", ""}));
}

TEST(Settings, OddValuesAreBroughtIntoRangeOrRefusedByName) {
  EXPECT_EQ(read(R"({"interface_size":1e300,"future":1})")->interface_size,
            Settings::interface_size_range.high);
  EXPECT_EQ(read(R"({"player_name":"a\u0000\nb34567890123456789"})")->player_name, "ab34567890123456");
  EXPECT_EQ(read(R"({"large_text":"yes"})").error(), "large_text is malformed");
  EXPECT_EQ(read(R"({"bindings":{"a":["b"]}})").error(), "bindings is malformed");
  EXPECT_FALSE(read("[]"));
}

}  // namespace
}  // namespace qm::ui
