// The shooter's wardrobe through the whole app.
#include "games/shooter/rules/wardrobe.hpp"
#include "fair/fixture.hpp"
#include "games/shooter/rules/dances.hpp"
#include "lab/screens/shooter_scripts.hpp"
#include "lab/screens/wardrobe_scenes.hpp"

namespace qm::lab {
namespace {

using namespace platform;

class Wardrobe : public FairTest {
 protected:
  Wardrobe() { save.preferences.looks = shooter::Looks::low; }

  void enter(const Rig::Options& options = laptop) {
    open(options);
    open_shooter(*rig, save);
    rig->activate("wardrobe");
    rig->expect_screen("shooter.wardrobe");
  }
  Json preference(std::string_view key) const { return rig->state()["shooter"]["preferences"][key]; }
  Json trying() const { return rig->state()["shooter"]["wardrobe"]["trying"]; }
  double turn() const { return rig->state()["shooter"]["wardrobe"]["turn"].number().value(); }

  shooter::Save save = seasoned_shooter();
};

TEST_F(Wardrobe, EverySkinCanBePutOnAndTheChoiceIsSaved) {
  enter(phone);
  for (const std::string_view id : shooter::skin_ids) {
    rig->activate(std::string("skin.").append(id));
    EXPECT_EQ(preference("skin"), Json(id));
    EXPECT_EQ(trying(), Json());
  }
  for (const char* control : {"tab.dances", "dance.mewing", "back"}) rig->activate(control);
  rig->expect_screen("shooter.menu");
  rig->send(FocusLost{});
  rig->start();
  EXPECT_EQ(preference("skin"), Json(shooter::skin_ids.back()));
  EXPECT_EQ(preference("dance"), Json("mewing"));
}

TEST_F(Wardrobe, AnyDanceIsTriedOnButOnlyAFreeOneIsChosen) {
  enter();
  rig->activate("tab.dances");
  EXPECT_EQ(trying(), Json());
  Json chosen;
  for (const shooter::Dance& dance : shooter::dances) {
    rig->activate(std::string("dance.").append(dance.id));
    if (dance.price == 0) chosen = dance.id;
    EXPECT_EQ(trying(), Json(dance.id));
    EXPECT_EQ(preference("dance"), chosen);
  }
  rig->activate("tab.skins");
  EXPECT_EQ(trying(), Json());
}

TEST_F(Wardrobe, HeTurnsByDragButtonKeyAndPadAndFacesFrontAgain) {
  enter();
  const auto turns = [this](const std::function<void()>& input) {
    input();
    const double turned = turn();
    rig->activate("front");
    EXPECT_NEAR(turn(), 0, 1e-4);
    return turned;
  };
  const double dragged_right = turns([this] {
    for (const auto& [phase, x] :
         {std::pair{Phase::began, 150.f}, {Phase::moved, 230.f}, {Phase::ended, 230.f}}) {
      rig->touch(0, phase, {x, 300});
      rig->frame();
    }
  });
  EXPECT_LT(dragged_right, -0.5);
  EXPECT_LT(turns([this] { rig->activate("turn_right"); }), -0.5);
  EXPECT_GT(turns([this] { rig->press("KeyZ"); }), 0.5);
  EXPECT_LT(turns([this] { rig->press(PadButton::right_trigger); }), -0.5);
}

TEST_F(Wardrobe, KeysAloneChooseASkinAndADanceAndLeave) {
  save.preferences.skin = "classic";
  enter();
  for (const char* key : {"KeyX", "ArrowRight", "Enter"}) rig->press(key);
  EXPECT_EQ(preference("skin"), Json("fisherman"));
  for (const char* key : {"KeyE", "KeyE", "ArrowRight", "Enter", "Escape"}) rig->press(key);
  EXPECT_EQ(preference("dance"), Json("mewing"));
  rig->expect_screen("shooter.menu");
}

TEST_F(Wardrobe, OnAPhoneItOpensAtTheChosenSkinAndAPadClimbsOutOfTheList) {
  save.preferences.skin = "outlaw";
  enter({.size = {360, 640}, .touch = true});
  rig->wait(1);
  const ui::Ui& ui = rig->app().ui();
  const auto card = std::ranges::find(ui.controls(), "skin.outlaw", &ui::Control::id);
  ASSERT_NE(card, ui.controls().end());
  EXPECT_NEAR(card->visible().h, card->area.h, 1);
  for (int step = 0; step < 20; ++step) {
    rig->press(PadButton::up);
    rig->wait(0.2);
  }
  rig->press(PadButton::left);
  EXPECT_EQ(ui.focus(), "back");
}

TEST_F(Wardrobe, ThePauseOffersTheFreeDances) {
  open();
  open_brawl(*rig, save, {.bots = 4});
  rig->press("Escape");
  for (const char* control : {"tab.dance", "dance.six_seven", "dance.robot"}) rig->activate(control);
  EXPECT_EQ(preference("dance"), Json("six_seven"));
  rig->activate("resume");
  rig->wait(0.5);
  EXPECT_EQ(match_of(*rig)["dance"], Json("six_seven"));
}

TEST_F(Wardrobe, TenSkinsInViewKeepToTheBudgetsOfAFrame) {
  for (const int first_skin : {0, 7, 17}) {
    open({.size = {1280, 720}});
    open_parade(*rig, first_skin);
    EXPECT_GT(rig->app().stats().draw_calls, 20);
    EXPECT_LE(rig->app().stats().draw_calls, 100);
    EXPECT_LE(rig->app().stats().triangles, 150'000);
  }
}

}  // namespace
}  // namespace qm::lab
