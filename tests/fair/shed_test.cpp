#include "fair/fixture.hpp"

namespace qm::lab {
namespace {

using namespace platform;

class Shed : public FairTest {
 protected:
  void begin(const Rig::Options& options = laptop) {
    open(options);
    open_farm(*rig, thriving_farm());
    hoe_level = level("sharp_hoe");
  }

  Rect hoe() { return rig->area_of("upgrade.sharp_hoe").value(); }

  std::int64_t hoe_level = 0;
};

TEST_F(Shed, AClickBuysAndATapFirstSelects) {
  begin();
  rig->activate("upgrade.sharp_hoe");
  EXPECT_EQ(level("sharp_hoe"), hoe_level + 1);
  begin(phone);
  rig->activate("upgrade.sharp_hoe");
  EXPECT_EQ(level("sharp_hoe"), hoe_level);
  rig->activate("upgrade.sharp_hoe");
  EXPECT_EQ(level("sharp_hoe"), hoe_level + 1);
}

TEST_F(Shed, ADragFromANodePansAndBuysNothing) {
  begin();
  const Vec2 from = hoe().centre();
  rig->send(MouseButtonChanged{MouseButton::left, true, from});
  rig->frame();
  rig->move_mouse(from + Vec2{60, 20});
  rig->send(MouseButtonChanged{MouseButton::left, false, from + Vec2{60, 20}});
  rig->wait(0.5);
  EXPECT_LT(distance(hoe().centre(), from + Vec2{60, 20}), 1);
  EXPECT_EQ(level("sharp_hoe"), hoe_level);
}

TEST_F(Shed, TheWheelZoomsAboutThePointerAndTheButtonsUndoIt) {
  begin();
  const Rect before = hoe();
  rig->move_mouse(before.centre());
  rig->send(WheelTurned{{0, -200}});
  rig->wait(1);
  EXPECT_GT(hoe().w, before.w * 1.2f);
  EXPECT_LT(distance(hoe().centre(), before.centre()), 1);
  rig->activate("fit");
  rig->wait(1);
  EXPECT_NEAR(hoe().w, before.w, 0.5f);
  rig->activate("zoom_out");
  EXPECT_LT(hoe().w, before.w * 0.9f);
  rig->activate("zoom_in");
  rig->wait(1);
  EXPECT_NEAR(hoe().w, before.w, 0.5f);
}

TEST_F(Shed, APinchZoomsAndBuysNothing) {
  begin(phone);
  rig->activate("upgrade.sharp_hoe");
  const Rect before = hoe();
  rig->touch(0, Phase::began, before.centre());
  rig->touch(1, Phase::began, before.centre() + Vec2{0, 60});
  rig->wait(0.2);
  rig->touch(1, Phase::ended, before.centre() + Vec2{0, 120});
  rig->touch(0, Phase::ended, before.centre());
  rig->wait(1);
  EXPECT_NEAR(hoe().w, before.w * 2, 1);
  EXPECT_EQ(level("sharp_hoe"), hoe_level);
}

TEST_F(Shed, SpaceStartsANewDayWhereverTheMouseHasBeen) {
  begin();
  rig->activate("upgrade.sharp_hoe");
  rig->press("Space");
  rig->expect_screen("farm.day");
}

TEST_F(Shed, AGoalIsClaimedForItsReward) {
  open();
  const farm::Story story = with_letters_read(
      farm_when([](const farm::Story& each) { return each.goal(farm::PlantKind::weed).ready(); }));
  open_farm(*rig, story);
  rig->activate("tab.goals");
  rig->activate("claim.weed");
  EXPECT_EQ(farm()["coins"].number(), story.state().coins + story.goal(farm::PlantKind::weed).reward);
}

TEST_F(Shed, AllGoalsAreClaimedAtOnce) {
  open();
  Json json = thriving_farm().to_json();
  json.set("goals_claimed", Json::object());
  farm::Story story = farm::Story::from_json(json).value();
  open_farm(*rig, story);
  for (const char* key : {"KeyE", "KeyC"}) rig->press(key);
  for (const farm::PlantType& type : farm::plant_types) {
    while (story.claim_goal(type.kind)) continue;
  }
  EXPECT_GT(story.goal(farm::PlantKind::weed).claimed, 2);
  EXPECT_EQ(farm()["coins"].number(), story.state().coins);
}

TEST_F(Shed, LettersCanBeReadAgain) {
  begin();
  for (const char* control : {"pause", "letters", "earlier", "later"}) rig->activate(control);
  rig->expect_screen("farm.letters");
  rig->press("Escape");
  rig->expect_screen("farm.shed");
}

TEST_F(Shed, TheSecondHalfOfADoubleClickNeverLandsOnTheNextScreen) {
  begin({.size = {1600, 720}});
  const Vec2 outside = rig->area_of("new_day")->centre();
  rig->activate("pause");
  for (int click = 0; click < 2; ++click) {
    for (const bool down : {true, false}) rig->send(MouseButtonChanged{MouseButton::left, down, outside});
    for (int frame = 0; frame < 9; ++frame) rig->frame();
  }
  rig->expect_screen("farm.shed");
  rig->wait(0.5);
  rig->click(outside);
  rig->expect_screen("farm.day");
}

TEST_F(Shed, ReplantingAsksFirst) {
  begin();
  for (const char* control : {"tab.seed_bank", "replant"}) rig->activate(control);
  rig->press("Enter");
  EXPECT_EQ(farm()["harvest"], Json(1));
  for (const char* control : {"replant", "yes"}) rig->activate(control);
  EXPECT_EQ(farm()["harvest"], Json(2));
  rig->expect_screen("farm.letter.first_replant");
}

TEST_F(Shed, TheEndingCanBeLeftForTheEndlessFields) {
  open();
  open_farm(*rig, with_letters_read(
                      farm_when([](const farm::Story& story) { return story.state().ending_pending; })));
  for (const char* control : {"go_on", "new_day"}) rig->activate(control);
  rig->expect_screen("farm.day");
  EXPECT_EQ(farm()["field"], Json(6));
}

TEST_F(Shed, AGamepadAlonePlaysFromTheHubToAPurchase) {
  open();
  rig->start();
  rig->press(PadButton::south);
  rig->wait(1);
  rig->press(PadButton::south);
  rig->send(PadButtonChanged{PadButton::south, true});
  for (int frame = 0; frame < 200 && rig->screen() == "farm.day"; ++frame) {
    const float turn = frame * 0.2f;
    rig->send(PadSticksMoved{gfx::direction(turn) * (0.4f + turn / 40)});
    rig->frame(0.1);
  }
  rig->send(PadSticksMoved{});
  rig->send(PadButtonChanged{PadButton::south, false});
  rig->wait(0.5);
  rig->expect_screen("farm.summary");
  for (const PadButton button : {PadButton::south, PadButton::south}) rig->press(button);
  EXPECT_EQ(level("sharp_hoe"), 1);
  rig->press(PadButton::north);
  rig->expect_screen("farm.day");
}

}  // namespace
}  // namespace qm::lab
