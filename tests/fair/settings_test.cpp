#include "fair/fixture.hpp"
#include "platform/desktop/files.hpp"
#include "platform/memory_storage.hpp"

namespace qm::lab {
namespace {

using namespace platform;

class SettingsScreen : public FairTest {
 protected:
  void begin(const Rig::Options& options = laptop) {
    open(options);
    store_farm(*rig, thriving_farm());
    rig->start();
    rig->activate("settings");
  }

  Json setting(std::string_view key) { return rig->state()["settings"][key]; }

  void restart() {
    rig->send(FocusLost{});
    rig->start();
  }
};

TEST_F(SettingsScreen, TheLanguageFollowsTheSystemUntilOneIsChosen) {
  begin({.languages = {"sv", "es-MX"}});
  EXPECT_EQ(text("language"), "es");
  rig->activate("language.pt-BR");
  EXPECT_EQ(text("language"), "pt-BR");
  restart();
  EXPECT_EQ(text("language"), "pt-BR");
  rig->start({.language = "en"});
  EXPECT_EQ(text("language"), "en");
  restart();
  EXPECT_EQ(text("language"), "pt-BR");
}

TEST_F(SettingsScreen, AGamepadTypesANameOnTheScreen) {
  begin();
  for (int step = 0; step < 8 && text("focus") != "player_name"; ++step) rig->press(PadButton::down);
  using enum PadButton;
  for (const PadButton button :
       {south, down, left_bumper, south, left_bumper, left_bumper, south, south, west})
    rig->press(button);
  rig->expect_screen("keys");
  rig->press(start);
  rig->expect_screen("settings");
  EXPECT_EQ(setting("player_name"), Json("Qq"));
  EXPECT_EQ(text("focus"), "player_name");

  rig->press(south);
  rig->press("ShiftLeft");
  rig->send(TextEntered{"!"});
  rig->press("Enter");
  EXPECT_EQ(setting("player_name"), Json("Qq!")) << "a keyboard takes over";
}

TEST_F(SettingsScreen, ChangesApplyAtOnceAndLast) {
  begin({.size = {1280, 720}});
  rig->activate("large_text");
  const Rect slider = rig->area_of("interface_size").value();
  rig->click(slider.at(0.99f, 0.5f));
  EXPECT_EQ(rig->area_of("close")->w, 72);
  EXPECT_EQ(rig->state()["controls"]["interface_size"]["visible"], Json(true));
  restart();
  EXPECT_EQ(setting("large_text"), Json(true));
  EXPECT_EQ(setting("interface_size"), Json(1.5));
}

TEST_F(SettingsScreen, AFingerScrollingOverASliderLeavesItAlone) {
  begin(phone);
  const Json before = setting("master_volume");
  const Vec2 from = rig->area_of("master_volume")->at(0.1f, 0.5f);
  rig->touch(0, Phase::began, from);
  rig->frame();
  rig->touch(0, Phase::ended, from - Vec2{5, 150});
  rig->wait(0.5);
  EXPECT_LT(rig->area_of("master_volume")->y, from.y - 140);
  EXPECT_EQ(setting("master_volume"), before);
}

TEST_F(SettingsScreen, ANameIsTypedComposedAndEditedWhileTheFieldOwnsTheKeyboard) {
  begin();
  rig->activate("player_name");
  EXPECT_TRUE(rig->window().text_entry);
  rig->send(TextEntered{"João Ç Vovô"});
  for (const char* key : {"Space", "KeyQ", "Home", "Delete", "End"}) rig->press(key);
  rig->send(TextComposed{"にほ"});
  rig->frame();
  EXPECT_EQ(setting("player_name"), Json("oão Ç Vovô"));
  rig->send(TextEntered{"日本\n{name} and far too much"});
  rig->press("Escape");
  EXPECT_EQ(setting("player_name"), Json("oão Ç Vovô日本{nam"));
  EXPECT_FALSE(rig->window().text_entry);
  rig->expect_screen("settings");
}

TEST_F(SettingsScreen, AllOfANameCanBeSelectedAndThenReplacedOrKept) {
  begin();
  rig->activate("player_name");
  const auto select_all = [this] {
    for (const bool down : {true, false})
      rig->send(KeyChanged{.code = "KeyA", .down = down, .control = true});
    rig->frame();
  };
  for (const char* name : {"Ana", "ia"}) {
    select_all();
    rig->send(TextEntered{name});
    rig->frame();
    EXPECT_EQ(setting("player_name"), Json(name));
  }
  select_all();
  rig->press("ArrowLeft");
  rig->send(TextEntered{"B"});
  rig->frame();
  EXPECT_EQ(setting("player_name"), Json("Bia"));
  select_all();
  rig->press("Backspace");
  EXPECT_EQ(setting("player_name"), Json(""));
}

TEST_F(SettingsScreen, AnExportComesBackAfterStartingOver) {
  begin();
  const Json before = farm()["hash"];
  for (const char* control : {"export", "start_over.farm", "yes"}) rig->activate(control);
  EXPECT_EQ(farm()["days"], Json(0));
  rig->send(FileOpened{"save.json", rig->window().exported});
  rig->wait(0.3);
  rig->activate("yes");
  restart();
  EXPECT_EQ(farm()["hash"], before);
}

TEST_F(SettingsScreen, StartingOverCanBeTakenBack) {
  begin();
  const Json before = farm()["hash"];
  for (const char* control : {"start_over.farm", "yes", "bring_back.farm"}) rig->activate(control);
  EXPECT_TRUE(text("message").contains("Field 3")) << text("message");
  rig->activate("yes");
  EXPECT_EQ(farm()["hash"], before);
}

TEST_F(SettingsScreen, NoKeyReachesTheMenuAroundAFieldThatIsBeingTypedIn) {
  open();
  open_farm(*rig, thriving_farm());
  for (const char* control : {"pause", "tab.settings", "player_name"}) rig->activate(control);
  for (const char* key : {"KeyE", "KeyQ", "KeyP", "Space", "ArrowDown", "PageDown", "Digit0"}) {
    rig->press(key);
    EXPECT_TRUE(rig->window().text_entry) << key;
  }
}

TEST_F(SettingsScreen, TheControlsThatWorkMenusCanBeBoundToo) {
  begin();
  for (const char* key : {"Enter", "Space", "NumpadEnter", "Tab", "ArrowDown", "KeyE"}) {
    rig->activate("bind.farm.stomp.1");
    rig->press(key);
    EXPECT_EQ(setting("bindings")["farm.stomp"]["second"], Json(key));
  }
  for (const PadButton button :
       {PadButton::east, PadButton::south, PadButton::down, PadButton::left_bumper}) {
    rig->activate("bind.farm.stomp.2");
    rig->press(button);
    EXPECT_EQ(setting("bindings")["farm.stomp"]["pad"], Json(std::string(ui::control_name(button))));
  }
}

TEST_F(SettingsScreen, ABindingIsClearedWithTheDeviceThatItIsFor) {
  begin();
  rig->activate("bind.farm.stomp.0");
  rig->press("Delete");
  rig->activate("bind.farm.stomp.2");
  rig->press(PadButton::select);
  EXPECT_EQ(setting("bindings")["farm.stomp"].dump(), R"({"first":"","second":"KeyX","pad":""})");
}

TEST_F(SettingsScreen, ABadImportSaysWhyAndChangesNothing) {
  begin();
  rig->activate("export");
  const Json before = farm()["hash"];
  const std::pair<FileOpened, const char*> cases[] = {
      {{.bytes = rig->window().exported.substr(0, 300)}, "cut short"},
      {{}, "empty"},
      {{.bytes = "GIF89a"}, "not a Quermesse save"},
      {{.problem = FileOpened::Problem::too_large}, "over 1 MB"}};
  for (const auto& [file, cause] : cases) {
    rig->send(file);
    rig->wait(0.3);
    EXPECT_TRUE(text("message").contains(cause)) << text("message");
    rig->activate("yes");
    EXPECT_EQ(farm()["hash"], before);
  }
}

TEST_F(SettingsScreen, AFullDiskOffersAnExportAndNeverClaimsSuccess) {
  begin();
  rig->activate("export");
  const std::string file = std::exchange(rig->window().exported, "");
  auto& storage = static_cast<MemoryStorage&>(rig->window().storage());
  storage.files.clear();
  storage.full = true;
  rig->start();
  rig->send(FileOpened{"save.json", file});
  rig->wait(0.3);
  rig->activate("yes");
  rig->expect_screen("save.unwritable");
  EXPECT_EQ(text("toast"), "");
  rig->activate("yes");
  EXPECT_EQ(rig->window().exported, file);
}

// These files are as version 1 wrote them. They are never edited: a later format adds a fixture of its own.
TEST_F(SettingsScreen, TheFirstFormatStillOpensWhole) {
  begin();
  const std::string file = read_file("tests/fair/fixtures/export-v1.json").value();
  rig->send(FileOpened{"save.json", file});
  rig->wait(0.3);
  rig->activate("yes");
  restart();
  for (const char* control : {"settings", "export"}) rig->activate(control);
  const Json then = Json::parse(file).value();
  const Json now = Json::parse(rig->window().exported).value();
  ASSERT_EQ(then["saves"].items().size(), 2U);
  for (const Json& save : then["saves"].items()) {
    const auto& saves = now["saves"].items();
    const auto kept =
        std::ranges::find(saves, save["format"], [](const Json& each) { return each["format"]; });
    ASSERT_NE(kept, saves.end()) << save["format"].dump();
    for (const auto& [key, value] : save["data"].members()) EXPECT_EQ((*kept)["data"][key], value) << key;
  }
}

}  // namespace
}  // namespace qm::lab
