// ÓRBITA through its screens.
#include "fair/fixture.hpp"
#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/ornaments.hpp"
#include "games/orbita/rules/replay.hpp"
#include "games/orbita/view/parts/blurbs.hpp"
#include "lab/screens/orbita_scripts.hpp"
#include "platform/storage.hpp"

namespace qm::lab {
namespace {

using orbita::Action;
using orbita::Career;
using orbita::State;
using Hands = BingoPlayer::Hands;
using Stage = orbita::Phase;

Career at(Stage phase, int stop) {
  return career_when([=](const State& state) { return state.phase == phase && state.stop >= stop; });
}

Career showpiece() { return with_state(at(Stage::stop, 1), showpiece_state()); }

class Orbita : public FairTest {
 protected:
  void load(const Career& career, const Rig::Options& options = {}) {
    open(options);
    open_orbita(*rig, career);
  }

  Json game() const { return rig->game("orbita").inspect(); }
  orbita::Run run() const { return run_on_screen(*rig); }
  State state() const { return run().state(); }
  Vec2 middle(const std::string& control) const { return rig->area_of(control).value().centre(); }

  std::vector<int> held() const {
    const State now = state();
    std::vector<int> ids;
    for (const orbita::Held each : now.amulets) ids.push_back(each.amulet);
    return ids;
  }

  void play_best() {
    BingoPlayer(*rig).pick(best_picks(run()));
    rig->activate("play");
  }

  int frames_of_counting() {
    int frames = 0;
    for (; frames < 5000 && game()["counting"] == Json(true); ++frames) rig->frame();
    return frames;
  }
};

struct Setting {
  Hands hands;
  Rig::Options window;
};

class OneDevice : public Orbita, public testing::WithParamInterface<Setting> {};

TEST_P(OneDevice, PlaysAWholeRunFromTheHub) {
  open(GetParam().window);
  rig->start();
  BingoPlayer player(*rig, GetParam().hands);
  player.press("play.orbita");
  player.read_on();
  player.play_out(orbita::Policy::planner);
  EXPECT_GT(state().stop, 3);
  rig->expect_screen("orbita.summary");
  player.press("title");
  player.read_on();
  player.press("leave");
  rig->expect_screen("hub");
}

TEST_P(OneDevice, DoesEverythingThatTheShopOffers) {
  const Career career = at(Stage::shop, 5);
  State rich = career.journey()->run.state();
  rich.coins = 99;
  load(with_state(career, rich), GetParam().window);
  BingoPlayer player(*rig, GetParam().hands);
  orbita::Run expected = run();
  const int cell = rich.engravings[0] == orbita::none ? 0 : 1;
  for (const Action& action : {Action::move(0, 1), Action::sell(1), Action::buy(0), Action::buy(3),
                               Action::buy(5), Action::buy(6, cell), Action::remove(30),
                               Action{Action::Kind::reroll}, Action{Action::Kind::leave}}) {
    ASSERT_TRUE(expected.apply(action));
    player.perform(action);
    ASSERT_TRUE(run() == expected) << action.to_json().dump();
  }
}

INSTANTIATE_TEST_SUITE_P(Orbita, OneDevice,
                         testing::Values(Setting{Hands::gamepad, {}}, Setting{Hands::keyboard, laptop},
                                         Setting{Hands::pointer, {.size = {360, 640}, .touch = true}}));

TEST_F(Orbita, TheShownPreviewIsWhatThePlayScores) {
  load(showpiece());
  const double before = state().now.score;
  BingoPlayer(*rig).pick(best_picks(run()));
  const Json preview = game()["preview"];
  EXPECT_GT(preview["steps"].items().size(), 10U);
  rig->activate("play");
  EXPECT_EQ(Json(state().now.score - before), preview["score"]);
}

TEST_F(Orbita, DraggingAnAmuletReordersItAndThePreviewFollows) {
  for (const Rig::Options& options : {Rig::Options{}, phone}) {
    load(showpiece(), options);
    BingoPlayer(*rig).pick(best_picks(run()));
    const Json before = game()["preview"]["score"];
    std::vector<int> order = held();
    const Vec2 from = middle("amulet.4");
    const Vec2 to = middle("amulet.0");
    for (const auto& [phase, point] : {std::pair{Phase::began, from},
                                       {Phase::moved, mix(from, to, 0.5f)},
                                       {Phase::moved, to},
                                       {Phase::ended, to}}) {
      if (options.touch) rig->touch(0, phase, point);
      if (!options.touch) rig->send(platform::MouseMoved{point});
      if (!options.touch && phase != Phase::moved)
        rig->send(platform::MouseButtonChanged{platform::MouseButton::left, phase == Phase::began, point});
      rig->wait(0.1);
    }
    std::rotate(order.begin(), order.end() - 1, order.end());
    EXPECT_EQ(held(), order);
    rig->expect_screen("orbita.stop");
    EXPECT_LT(game()["preview"]["score"].number(), before.number());
  }
}

TEST_F(Orbita, TheBumpersCarryTheFocusedAmulet) {
  load(showpiece());
  BingoPlayer player(*rig, Hands::gamepad);
  player.press("amulet.0");
  rig->press(PadButton::east);
  std::vector<int> order = held();
  for (int presses = 0; presses < 6; ++presses) rig->press(PadButton::right_bumper);
  std::rotate(order.begin(), order.begin() + 1, order.end());
  EXPECT_EQ(held(), order);
}

TEST_F(Orbita, ShortCutsPickSwapAndPlay) {
  load(showpiece());
  const State before = state();
  rig->press("KeyS");
  const Json picked = game()["picked"];
  ASSERT_EQ(picked.items().size(), 2U);
  for (const Json& place : picked.items()) EXPECT_TRUE(before.is_stray(before.now.tray[*place.integer()]));
  rig->press("Escape");
  rig->expect_screen("orbita.stop");
  rig->activate("cell.6");
  EXPECT_EQ(before.now.tray[*game()["picked"].items().at(0).integer()].number, before.card[6]);
  rig->press("KeyS");
  EXPECT_EQ(state().now.swaps, before.now.swaps - 1);
  for (const char* key : {"Digit1", "Digit2", "Digit3", "Digit4", "Digit5"}) rig->press(key);
  EXPECT_EQ(game()["picked"].dump(), "[0,1,2,3]");
  rig->press("KeyF");
  EXPECT_EQ(state().now.hands, before.now.hands - 1);
}

TEST_F(Orbita, AKeyThatIsGivenToAnActionNoLongerPicksABall) {
  for (const char* key : {"Space", "Enter", "Digit2"}) {
    open();
    rig->start();
    for (const char* control : {"settings", "bind.orbita.play.1"}) rig->activate(control);
    rig->press(key);
    rig->press("Escape");
    open_orbita(*rig, showpiece());
    const int hands = state().now.hands;
    rig->press("Digit1");
    rig->press(key);
    EXPECT_EQ(state().now.hands, hands - 1) << key;
  }
}

TEST_F(Orbita, EachSpeedIsQuickerThanTheLastAndInstantStillCheersABingo) {
  int slower = 5000;
  for (int speed = 0; speed < orbita::Preferences::speeds; ++speed) {
    Career career = showpiece();
    career.preferences.speed = speed;
    load(career);
    play_best();
    const int frames = frames_of_counting();
    EXPECT_LT(frames, std::exchange(slower, frames));
  }
  EXPECT_EQ(slower, 0);
  EXPECT_EQ(game()["proclaiming"], Json(true));
}

TEST_F(Orbita, APressHurriesTheCountAndDoesNothingElse) {
  State state = showpiece_state();
  state.now.target = 1e8;
  load(with_state(showpiece(), state));
  play_best();
  ASSERT_EQ(game()["counting"], Json(true));
  rig->activate("ball.0");
  EXPECT_EQ(game()["counting"], Json(false));
  EXPECT_EQ(game()["picked"].dump(), "[]");
}

TEST_F(Orbita, QuittingWhileAHandIsCountedTakesNothingBack) {
  load(showpiece());
  play_best();
  const orbita::Run played = run();
  rig->start({.game = "orbita"});
  rig->wait(0.5);
  EXPECT_TRUE(run() == played);
  rig->expect_screen("orbita.payout");
}

TEST_F(Orbita, AnotherWindowsProgressIsAdoptedSafelyOnAnyScreen) {
  const std::pair<Career, std::vector<const char*>> cases[] = {
      {showpiece(), {"ball.1", "play"}}, {at(Stage::payout, 2), {"collect"}},
      {at(Stage::shop, 5), {"leave"}},   {at(Stage::shop, 5), {"amulet.0", "right"}},
      {at(Stage::won, 12), {"again"}},   {showpiece(), {"menu", "speed.next"}}};
  for (const auto& [career, controls] : cases) {
    load(career);
    rig->store("orbita", seasoned_career().to_json());
    for (const char* control : controls) rig->activate(control);
    rig->wait(1);
    rig->expect_screen("orbita.title");
  }
}

TEST_F(Orbita, ADoubledPressNeverSpendsOrLosesAnything) {
  const auto twice = [this](const char* key) {
    for (const bool down : {true, false, true, false}) {
      rig->send(platform::KeyChanged{key, down});
      for (int frame = 0; frame < 4; ++frame) rig->frame();
    }
    rig->wait(0.5);
  };
  for (const char* key : {"Enter", "KeyF"}) {
    const Career paid = at(Stage::payout, 2);
    load(paid);
    orbita::Run expected = run();
    ASSERT_TRUE(expected.apply({Action::Kind::collect}));
    twice(key);
    EXPECT_TRUE(run() == expected) << key;
  }

  State rich = at(Stage::shop, 5).journey()->run.state();
  rich.coins = 99;
  load(with_state(showpiece(), rich));
  BingoPlayer player(*rig, Hands::keyboard);
  player.press("offer.6");
  twice("Enter");
  EXPECT_EQ(state().coins, 99);
  player.press("cell.23");
  twice("KeyF");
  rig->expect_screen("orbita.shop");

  for (const char* way_to_start : {"new_run", "daily"}) {
    load(showpiece());
    const orbita::Run before = run();
    BingoPlayer keys(*rig, Hands::keyboard);
    for (const char* control : {"menu", "title", way_to_start}) keys.press(control);
    rig->press("Enter");
    EXPECT_TRUE(run() == before) << way_to_start;
  }
}

TEST_F(Orbita, TappingThroughThePayoutDoesNotSkipTheShop) {
  load(at(Stage::payout, 2));
  for (int tap = 0; tap < 3; ++tap) {
    for (const bool down : {true, false}) rig->send(platform::PadButtonChanged{PadButton::west, down});
    rig->wait(0.5);
    rig->expect_screen("orbita.shop");
  }
  rig->press(PadButton::west);
  EXPECT_NE(rig->screen(), "orbita.shop");
}

TEST(OrbitaFigures, AMultKeepsItsTenthsWhereverItIsShownInFull) {
  const ui::Translator tr;
  for (const auto& [mult, text] : {std::pair{1.0, "1"},
                                   {0.1, "0.1"},
                                   {999.9, "999.9"},
                                   {1234.5, "1,234.5"},
                                   {123456.7, "123,456.7"},
                                   {999999999.9, "999,999,999.9"},
                                   {2e9, "2.00B"}})
    EXPECT_EQ(orbita::mult_text(tr, mult), text);
}

TEST_F(Orbita, ANewcomerIsPlayingInTwoClicksAndIsTaughtToSwapFirst) {
  open({});
  rig->start();
  rig->activate("play.orbita");
  rig->wait(0.5);
  rig->activate("next");
  rig->expect_screen("orbita.stop");
  const State first = state();
  EXPECT_GE(first.now.tray.count_if([&](orbita::Ball ball) { return first.is_stray(ball); }), 3);
  // Someone who only presses what the guide points at has swapped, and then played.
  for (int presses = 0; presses < 20 && state().now.hands_played == 0; ++presses) {
    rig->wait(0.5);
    rig->activate(std::string(game()["pointing_at"].text().value()));
  }
  EXPECT_EQ(state().now.swaps, first.now.swaps - 1);
  EXPECT_GT(state().now.score, 100);
}

TEST_F(Orbita, ACopiedSeedGivesAStrangerTheSameRun) {
  load(Career());
  BingoPlayer(*rig).read_on();
  const orbita::Run original = run();
  rig->activate("menu");
  rig->activate("copy_seed");
  const std::string code = rig->window().clipboard;

  load(seasoned_career());
  rig->activate("seed");
  rig->activate("code");
  rig->send(platform::TextEntered{code});
  rig->wait(0.2);
  rig->activate("start");
  EXPECT_TRUE(run() == original) << code;
}

TEST_F(Orbita, TheDailyRunIsTheSameWhateverIsUnlocked) {
  load(seasoned_career());
  rig->activate("daily");
  rig->activate("start");
  const orbita::Run veterans = run();
  load(Career());
  BingoPlayer(*rig).read_on();
  for (const char* control : {"menu", "title", "daily", "start"}) rig->activate(control);
  EXPECT_TRUE(run() == veterans);
}

TEST_F(Orbita, ALockedGlobeCanBeReadAboutButNotStarted) {
  load(Career());
  BingoPlayer(*rig).read_on();
  for (const char* control : {"menu", "title", "new_run", "globe.6", "start"}) rig->activate(control);
  rig->expect_screen("orbita.new_run");
  for (const char* control : {"globe.0", "difficulty.3", "start"}) rig->activate(control);
  rig->expect_screen("orbita.new_run");
}

TEST_F(Orbita, TheSummarySharesItsSeedAndAReplayThatVerifies) {
  load(at(Stage::won, 12));
  rig->activate("share");
  EXPECT_TRUE(rig->window().clipboard.ends_with(*game()["code"].text()));
  EXPECT_TRUE(rig->window().clipboard.contains("⭐"));
  rig->activate("replay");
  const Replay replay = Replay::parse(rig->window().exported).value();
  EXPECT_EQ(orbita::replay_rules.rerun(replay).value().hash, run().hash());
  rig->activate("again");
  rig->expect_screen("orbita.payout");
}

TEST_F(Orbita, ALostRunCanBeTriedAgainFromItsFirstTray) {
  Career career = at(Stage::stop, 2);
  while (career.apply(Action::play(1))) {
  }
  load(career);
  rig->activate("retry");
  EXPECT_TRUE(run() == orbita::Run(career.journey()->setup));
}

TEST_F(Orbita, AnUnlockIsAnnouncedInTheShopAndNotBeforeItsHandIsCounted) {
  Career career;
  career.begin({"first"}, orbita::Origin::free, {});
  career.preferences = seasoned_career().preferences;
  State state = showpiece_state();
  state.now.target = 1;
  load(with_state(career, state));
  play_best();
  BingoPlayer(*rig).read_on();
  EXPECT_EQ(text("toast"), "");
  rig->activate("collect");
  EXPECT_TRUE(text("toast").starts_with("Unlocked"));
}

TEST_F(Orbita, AStillScreenRestsAndAnyInputWakesIt) {
  load(showpiece());
  rig->wait(5);
  int drawn = 0;
  for (int frame = 0; frame < 180; ++frame) {
    rig->send(platform::PadSticksMoved{{0.1f + 0.01f * (frame % 2), 0}});
    rig->frame();
    drawn += rig->app().drew();
  }
  EXPECT_LE(drawn, 3);
  rig->press("Digit2");
  EXPECT_TRUE(rig->app().drew());
  EXPECT_EQ(game()["picked"].dump(), "[1]");
  rig->activate("menu");
  rig->activate("leave");
  rig->wait(6);
  EXPECT_TRUE(rig->app().drew());
}

TEST_F(Orbita, AScreenThatWasLeftInMidFanfareKeepsNoOtherAwake) {
  Career career = showpiece();
  career.preferences.speed = orbita::Preferences::speeds - 1;
  State state = showpiece_state();
  state.now.target = 1e8;
  load(with_state(career, state));
  play_best();
  for (const char* control : {"menu", "title"}) rig->activate(control);
  rig->wait(5);
  EXPECT_TRUE(rig->app().ui().resting());
}

// Screenshots show a few entries of each table. This shows every one, where room is shortest.
TEST_F(Orbita, EveryOfferAndGuardianFitsInEveryLanguage) {
  const Career shopping = at(Stage::shop, 3);
  for (const ui::Catalogue& catalogue : ui::catalogues()) {
    for (const Vec2 size : {Vec2{360, 640}, Vec2{640, 360}, Vec2{1280, 720}}) {
      open({.size = size, .languages = {std::string(catalogue.language)}});
      rig->store("settings", ui::Settings{.large_text = true}.to_json());
      open_orbita(*rig, shopping);
      const auto show = [&](const State& shown) {
        rig->game("orbita").save_format().read(with_state(shopping, shown).to_json(), 1)->adopt();
        for (int frame = 0; frame < 3; ++frame) rig->frame(0.25);
        const ui::Ui& ui = rig->app().ui();
        EXPECT_EQ(ui.clipped_texts(), std::vector<std::string>{}) << catalogue.language << " " << size.x;
        for (const ui::Control& control : ui.controls())
          EXPECT_GE(std::min(control.area.w, control.area.h), 43.9f)
              << catalogue.language << " " << size.x << " " << control.id;
      };
      for (int row = 0; row < std::ssize(orbita::guardians()); ++row) {
        State shop = shopping.journey()->run.state();
        shop.guardian = row;
        for (int offer = 0; offer < 3; ++offer)
          shop.shop.offers[offer].what = (3 * row + offer) % std::ssize(orbita::amulets());
        shop.shop.offers[3].what = row % orbita::pattern_count;
        shop.shop.offers[5].what = 1 + row % (std::ssize(orbita::finishes()) - 1);
        shop.shop.offers[6].what = row % std::ssize(orbita::engravings());
        show(shop);
        // With the widest tray that there is.
        shop.amulets = {};
        shop.amulets.push({orbita::index_of(orbita::amulets(), "basket")});
        orbita::Run stop(shop);
        ASSERT_TRUE(stop.apply({Action::Kind::leave}));
        show(stop.state());
      }
    }
  }
}

}  // namespace
}  // namespace qm::lab
