// The gate, Arcade and the daily challenge, through their screens.
#include <cstdlib>
#include <ctime>
#include <set>

#include "fair/fixture.hpp"
#include "games/farm/bots/challenges.hpp"
#include "platform/address.hpp"

namespace qm::lab {
namespace {

using farm::Career;
using platform::FileOpened;

constexpr std::int64_t hour = 3600;
// The off-screen clock stands at six in the evening in Brasília.
constexpr std::int64_t until_midnight = 6 * hour;

class FarmModes : public FairTest {
 protected:
  void begin(const Career& career, std::string_view mode, const Rig::Options& options = laptop) {
    open(options);
    open_farm(*rig, career, mode);
  }

  void press(std::initializer_list<std::string_view> controls) {
    for (const std::string_view control : controls) rig->activate(control);
  }

  void play_out() {
    weed(*rig, 60, 0.1);
    rig->wait(2);
  }

  void play_a_moment() {
    press({"play"});
    weed(*rig, 1, 0.1);
    press({"pause", "leave"});
    rig->wait(1.5);
    press({"back"});
  }

  void drop(const std::string& bytes) {
    rig->send(FileOpened{"replay.json", bytes});
    rig->wait(0.5);
  }

  Json daily(std::string_view key) const { return farm()["daily"][key]; }
  farm::Recording good_attempt() { return farm::Recording::of(play_attempt(today(*rig), farm::skill::good)); }
};

TEST_F(FarmModes, ANewcomerGoesStraightToTheStoryAndAnyoneElseToTheGate) {
  begin({fresh_farm()}, "");
  rig->expect_screen("farm.day");
  press({"pause", "leave"});
  rig->expect_screen("farm.gate");

  begin({thriving_farm()}, "");
  for (const auto& [mode, screen, way_back] : {std::tuple{"story", "farm.shed", "leave"},
                                               {"arcade", "farm.path", "back"},
                                               {"daily", "farm.daily", "back"}}) {
    rig->expect_screen("farm.gate");
    rig->activate(mode);
    rig->expect_screen(screen);
    rig->activate(way_back);
    EXPECT_EQ(text("focus"), mode);
  }
  rig->press("Escape");
  rig->expect_screen("hub");
}

TEST_F(FarmModes, ShedUpgradesChangeNothingAndNothingReachesTheStory) {
  const auto results = [this](const farm::Story& story) {
    begin({story}, "arcade");
    const Json before = farm()["hash"];
    press({"play"});
    weed(*rig, 3, 0.1);
    const Json stage = farm()["day"];
    play_out();
    press({"path", "back", "daily", "play"});
    play_out();
    press({"share", "replay"});
    EXPECT_EQ(farm()["hash"], before);
    return std::tuple(stage, farm()["arcade"], rig->window().exported);
  };
  EXPECT_EQ(results(thriving_farm()), results(with_letters_read(farm_when([](const farm::Story& story) {
              return story.state().king_awaits();
            }))));
}

TEST_F(FarmModes, RecordsSurviveReplanting) {
  open();
  open_farm(*rig, {thriving_farm(), arcade_after(12), dailies_until(today(*rig))}, "story");
  const Json before = farm();
  press({"tab.seed_bank", "replant", "yes"});
  rig->send(platform::FocusLost{});
  rig->start();
  EXPECT_EQ(farm()["harvest"], Json(2));
  EXPECT_EQ(farm()["arcade"]["cleared"], Json(12));
  EXPECT_EQ(farm()["arcade"], before["arcade"]);
  EXPECT_EQ(farm()["daily"], before["daily"]);
}

TEST_F(FarmModes, AStageWaitsForAFreshPress) {
  begin({fresh_farm()}, "arcade");
  rig->send(platform::KeyChanged{"Space", true});
  rig->wait(1);
  rig->expect_screen("farm.stage");
  rig->send(platform::KeyChanged{"Space", false});
  rig->move_mouse(board_point(farm()["day"], {100, 100}));
  rig->wait(3);
  EXPECT_EQ(day("tick"), 0);
  rig->click(board_point(farm()["day"], {100, 100}));
  EXPECT_GT(day("tick"), 0);
}

TEST_F(FarmModes, ALostStageOpensNothingAndCanBeTriedAgain) {
  begin({fresh_farm()}, "arcade");
  press({"play"});
  rig->click(board_point(farm()["day"], {0, 0}));
  rig->wait(31);
  rig->expect_screen("farm.stage.result");
  EXPECT_FALSE(rig->area_of("next"));
  rig->press("KeyR");
  EXPECT_EQ(day("tick"), 0);
  EXPECT_EQ(farm()["arcade"]["cleared"], Json(0));
}

TEST_F(FarmModes, ThePathIsWalkedByKeysGamepadWheelAndFinger) {
  begin({fresh_farm(), arcade_after(24)}, "arcade");
  rig->press("ArrowUp");
  rig->press("Enter");
  EXPECT_EQ(farm()["stage"], Json(26));
  rig->expect_screen("farm.path");
  rig->press("Home");
  EXPECT_EQ(farm()["stage"], Json(25));
  rig->press("ArrowUp");
  for (const PadButton button : {PadButton::left_bumper, PadButton::down}) rig->press(button);
  EXPECT_EQ(farm()["stage"], Json(15));
  rig->press(PadButton::north);
  EXPECT_EQ(farm()["stage"], Json(25));

  rig->move_mouse({200, 300});
  rig->send(platform::WheelTurned{{0, 1e6}});
  rig->wait(1);
  press({"stage.2", "stage.2"});
  rig->expect_screen("farm.stage");
  EXPECT_EQ(farm()["stage"], Json(2));

  begin({fresh_farm(), arcade_after(24)}, "arcade", phone);
  const Vec2 on_stage = rig->area_of("stage.25")->centre();
  rig->touch(0, Phase::began, on_stage);
  rig->touch(0, Phase::moved, on_stage - Vec2{0, 200});
  rig->wait(0.5);
  rig->touch(0, Phase::ended, on_stage - Vec2{0, 200});
  rig->wait(0.5);
  rig->expect_screen("farm.path");
  EXPECT_NEAR(rig->area_of("stage.25")->centre().y, on_stage.y - 200, 8);
}

TEST_F(FarmModes, AnAttemptThatCrossesMidnightCountsForTheDayItBegan) {
  begin({fresh_farm()}, "daily");
  rig->window().unix_time += until_midnight - 10;
  press({"play"});
  weed(*rig, 5, 0.1);
  rig->window().unix_time += 20;
  rig->send(platform::FocusLost{});
  rig->start({.game = "farm"});
  EXPECT_GT(day("tick"), 250);
  play_out();
  EXPECT_EQ(daily("date"), Json("2026-06-25"));
  EXPECT_TRUE(daily("attempts") == Json(0) && daily("streak") == Json(1));
  press({"back"});
  EXPECT_TRUE(rig->area_of("day.2026-06-24"));
  play_a_moment();
  EXPECT_EQ(daily("streak"), Json(2));
}

TEST_F(FarmModes, AnAttemptBeginsWhenItsClockDoes) {
  begin({fresh_farm()}, "daily");
  press({"play"});
  rig->window().unix_time += until_midnight;
  rig->wait(0.5);
  play_out();
  EXPECT_TRUE(daily("date") == Json("2026-06-25") && daily("attempts") == Json(1));
}

TEST_F(FarmModes, TheDayTurnsInBrasiliaWhateverTheLocalZone) {
  for (const char* zone : {"<+14>-14", "<-12>12", "<+0545>-5:45"}) {
    setenv("TZ", zone, 1);
    tzset();
    begin({fresh_farm()}, "daily");
    for (const auto& [step, streak] : {std::pair{until_midnight - 1, 1},
                                       {1, 2},
                                       {24 * hour - 1, 2},
                                       {-48 * hour, 2},
                                       {48 * hour + 1, 3}}) {
      rig->window().unix_time += step;
      play_a_moment();
      EXPECT_EQ(daily("streak"), Json(streak)) << zone << " " << step;
    }
  }
  unsetenv("TZ");
}

TEST_F(FarmModes, TheGhostRetracesTheBestAttemptAndCanBeSentAway) {
  open();
  Career career{fresh_farm()};
  enter_attempt(career.daily, today(*rig), farm::skill::good);
  open_farm(*rig, career, "daily");
  press({"play"});
  for (const bool reloading : {false, true}) {
    if (reloading) {
      rig->send(platform::FocusLost{});
      rig->start({.game = "farm"});
    }
    weed(*rig, 4, 0.1);
    const farm::Attempt best = good_attempt().at(static_cast<int>(day("tick")));
    EXPECT_EQ(farm()["ghost"]["x"], Json(best.day().state().farmer.position.x));
    EXPECT_EQ(farm()["ghost"]["score"], Json(best.score()));
  }
  press({"pause", "ghost", "resume"});
  EXPECT_TRUE(farm()["ghost"].is_null());
}

TEST_F(FarmModes, EachWayOfSharingCarriesTheScore) {
  paints = true;
  open();
  Career career{fresh_farm()};
  enter_attempt(career.daily, today(*rig), farm::skill::good);
  rig->store("farm", career.to_json());
  rig->start({.game = "farm", .mode = "daily", .home_server = "https://fair.example/play"});
  press({"share", "copy"});
  const std::string message = rig->window().clipboard;
  EXPECT_TRUE(message.contains(rig->app().ui().tr.exact(good_attempt().result.score)) &&
              message.contains("24 Jun 2026"));
  EXPECT_TRUE(message.ends_with("\nhttps://fair.example/play/?game=farm&mode=daily")) << message;
  press({"whatsapp"});
  EXPECT_EQ(rig->window().opened_link, "https://wa.me/?text=" + platform::percent_encoded(message));
  press({"x"});
  EXPECT_EQ(rig->window().opened_link,
            "https://x.com/intent/tweet?text=" + platform::percent_encoded(message));
  press({"picture"});
  EXPECT_TRUE(rig->window().exported.starts_with("\x89PNG") && rig->window().exported.size() > 100'000);
  press({"replay"});
  EXPECT_EQ(rig->window().exported, good_attempt().to_replay().dump());

  rig->start({.game = "farm", .mode = "daily"});
  press({"share", "copy"});
  EXPECT_FALSE(rig->window().clipboard.contains("http"))
      << "a desktop has no address that a friend could open";
}

TEST_F(FarmModes, ADroppedReplayIsWatchedToItsScoreAndChangesNoRecord) {
  open();
  rig->start();
  drop(good_attempt().to_replay().dump());
  rig->expect_screen("farm.replay");
  press({"position", "speed", "speed"});
  EXPECT_GT(farm()["replay"]["tick"].integer(), 1200);
  rig->wait(6);
  EXPECT_EQ(farm()["replay"]["over"], Json(true));
  EXPECT_EQ(farm()["replay"]["score"], Json(good_attempt().result.score));
  press({"run"});
  EXPECT_LT(farm()["replay"]["tick"].integer(), 300);
  press({"close"});
  EXPECT_EQ(daily("days"), Json(0));
}

TEST_F(FarmModes, AReplayThatCannotBeWatchedIsExplained) {
  begin({fresh_farm()}, "daily");
  for (const auto alter : std::initializer_list<void (*)(Replay&)>{
           [](Replay& it) { it.recorded.score += 1; }, [](Replay& it) { it.commands = Json::array(); },
           [](Replay& it) { it.seed = "x"; }, [](Replay& it) { it.setup.set("mode", "story"); },
           [](Replay& it) { it.rules_version += 1; }}) {
    Replay replay = good_attempt().to_replay();
    alter(replay);
    drop(replay.dump());
    rig->expect_screen("farm.replay.notice");
    press({"yes"});
    rig->expect_screen("farm.daily");
  }
}

TEST_F(FarmModes, EveryDayOfALongHistoryCanBeReached) {
  open();
  Career career{fresh_farm()};
  for (int ago = 70; ago > 0; --ago) {
    career.daily.begin(today(*rig).plus_days(-ago));
    career.daily.step({});
  }
  career.daily.finish();
  open_farm(*rig, career, "daily");
  std::set<std::string> listed;
  for (int sheet = 0; sheet < 3; ++sheet) {
    for (const ui::Control& control : rig->app().ui().controls())
      if (control.id.starts_with("day.")) listed.insert(control.id);
    press({"sheet.next"});
  }
  EXPECT_EQ(listed.size(), 70U);
}

TEST_F(FarmModes, ProgressOutsideTheStoryIsExportedToo) {
  open();
  rig->store("farm", Career{farm::Story(1), arcade_after(2)}.to_json());
  rig->start();
  press({"settings", "export"});
  EXPECT_TRUE(rig->window().exported.contains("\"arcade\""));
}

}  // namespace
}  // namespace qm::lab
