// Screenshots show one entry of each table. These show every entry, where room is shortest.
#include "core/hash.hpp"
#include "fair/fixture.hpp"
#include "games/farm/view/wording.hpp"

namespace qm::lab {
namespace {

class TextsFit : public FairTest {
 protected:
  void in_every_tight_spot(const std::function<void()>& visit) {
    for (const ui::Catalogue& catalogue : ui::catalogues()) {
      for (const Vec2 size : {Vec2{360, 640}, Vec2{640, 360}, Vec2{1280, 720}}) {
        SCOPED_TRACE(std::string(catalogue.language) + " " + std::to_string(size.x));
        open({.size = size, .languages = {std::string(catalogue.language)}});
        rig->store("settings", ui::Settings{.player_name = "WWWWWWWWWWWWWWWW", .large_text = true}.to_json());
        visit();
      }
    }
  }

  void load() { open_farm(*rig, with_letters_read(farm::Story::from_json(story).value())); }
  void expect_no_clipping() { EXPECT_EQ(rig->app().ui().clipped_texts(), std::vector<std::string>{}); }

  Json story = thriving_farm().to_json();
};

TEST_F(TextsFit, EveryUpgradeOfAFarmOfHugeNumbers) {
  Json levels;
  for (const farm::Upgrade& upgrade : farm::all_upgrades())
    levels.set(upgrade.id, upgrade.is_endless() ? 200 : upgrade.top_level - 1);
  for (const char* key : {"upgrades", "seed_bank"}) story.set(key, levels);
  for (const char* key : {"coins", "seeds"}) story.set(key, 8.88e88);
  for (const char* key : {"harvest_fields", "replants"}) story.set(key, 40);
  in_every_tight_spot([this] {
    load();
    rig->activate("fit");
    rig->wait(1);
    for (const farm::Upgrade& upgrade : farm::all_upgrades()) {
      const std::string control = "upgrade." + std::string(upgrade.id);
      if (!rig->area_of(control)) rig->activate("tab.seed_bank");
      rig->scroll_to(control);
      rig->move_mouse(rig->area_of(control).value().centre());
      rig->frame();
      expect_no_clipping();
    }
    for (const char* control : {"replant", "no", "tab.goals", "new_day", "pause", "end_day"}) {
      rig->activate(control);
      expect_no_clipping();
    }
  });
}

TEST_F(TextsFit, EveryLetter) {
  Json pending;
  for (const farm::Letter& letter : farm::letters()) pending.set(letter.id, "pending");
  story.set("letters", pending);
  in_every_tight_spot([this] {
    open_farm(*rig, farm::Story::from_json(story).value());
    for (const farm::Letter& letter : farm::letters()) {
      rig->expect_screen("farm.letter." + std::string(letter.id));
      expect_no_clipping();
      rig->activate("read");
    }
  });
}

TEST_F(TextsFit, EveryMissionAndTwistFarUpThePath) {
  constexpr int cleared = 20'000;
  // The nearest stage behind the frontier with each, and one with the most twists.
  std::map<std::string, int> examples;
  for (int number = cleared - 400; number <= cleared; ++number) {
    const farm::Stage stage = farm::plan_stage(number);
    examples[std::string(stage.mission.id()) + std::string(type_of(stage.mission.plant).id)] = number;
    for (const farm::Twist* twist : stage.twists) examples[std::string(twist->id)] = number;
    if (stage.twists.size() == 3) examples["three"] = number;
  }
  for (const int boss : {10, 20, 50}) examples[std::to_string(boss)] = boss;
  in_every_tight_spot([&] {
    for (const auto& [name, number] : examples) {
      const Json arcade = Json::object({{"stars", std::string(number - 1, '3')}});
      rig->store("farm", Json::object({{"story", story}, {"arcade", arcade}}));
      rig->start({.game = "farm", .mode = "arcade"});
      for (const char* control : {"play", "pause", "leave"}) {
        expect_no_clipping();
        rig->activate(control);
      }
    }
  });
}

TEST_F(TextsFit, TheLongestFieldName) {
  in_every_tight_spot([this] {
    rig->start();
    const auto length = [this](int field) {
      return farm::field_name(rig->app().ui().tr, farm::field_at(*from_hex(*story["seed"].text()), field))
          .size();
    };
    int longest = 0;
    for (int field = 0; field < 600; ++field) longest = length(field) > length(longest) ? field : longest;
    story.set("harvest_fields", longest);
    load();
    for (const char* control : {"tab.tree", "new_day", "pause"}) {
      rig->activate(control);
      expect_no_clipping();
    }
  });
}

}  // namespace
}  // namespace qm::lab
