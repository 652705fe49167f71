// Achievements, tickets and the hub's dailies.
#include "fair/pass/pass.hpp"

#include <set>

#include "fair/fixture.hpp"
#include "lab/screens/mines_scripts.hpp"
#include "lab/screens/orbita_scripts.hpp"
#include "lab/screens/pass_scripts.hpp"
#include "lab/screens/pretend_boards.hpp"
#include "lab/screens/shooter_scripts.hpp"

namespace qm::lab {
namespace {

class Pass : public FairTest {
 protected:
  Pass() { open(); }

  Json pass(std::string_view key) const { return rig->state()["pass"][key]; }
  static Json list(std::initializer_list<std::string_view> ids) {
    Json json = Json::array();
    for (const std::string_view id : ids) json.push(id);
    return json;
  }
  void walk_in_by(std::string_view control) {
    rig->activate(control);
    rig->wait(0.6);
  }
};

TEST_F(Pass, TheHubsFocusIsOnTheBoothJustLeft) {
  for (const std::string& game : fair::program().games) {
    rig->start({.game = game});
    rig->press(PadButton::left_stick);
    rig->go_to_hub();
    rig->wait(0.5);
    EXPECT_EQ(text("focus"), "play." + game);
  }
}

TEST_F(Pass, ANewcomerHasEarnedNoneOfOverFortyWhichPayForEveryDecoration) {
  rig->start();
  EXPECT_EQ(pass("earned"), list({}));
  std::size_t count = 0;
  int tickets = 0;
  for (const std::string& game : fair::program().games) {
    std::set<std::string_view> ids;
    for (const Achievement& each : rig->game(game).achievements()) {
      EXPECT_TRUE(ids.insert(each.id).second) << each.id;
      tickets += each.tickets;
    }
    count += ids.size();
  }
  EXPECT_GE(count, 40U);
  EXPECT_GE(tickets, fair::decorations.back().tickets);
  // Every text is looked up as its page is drawn.
  for (const char* control : {"tickets", "tab.decorations", "tab.today"}) rig->activate(control);
  rig->expect_screen("pass");
}

TEST_F(Pass, AGuestsWinIsAnnouncedOnceAndKept) {
  rig->start({.game = "mines"});
  sweep_on_screen(*rig);
  EXPECT_TRUE(rig->state()["toast"].text()->contains("ticket"));
  rig->wait(1);
  const Json earned = pass("earned");
  EXPECT_EQ(earned.items().at(0), Json("mines.win"));
  rig->start();
  rig->wait(0.5);
  EXPECT_EQ(pass("earned"), earned);
  EXPECT_EQ(rig->state()["toast"], Json(""));
}

TEST_F(Pass, ADailyBoardCountsAsAnyOtherOfItsSize) {
  mines::Career career;
  play_mines(career, mines::Setup::daily({2026, 6, 24}));
  rig->store("mines", career.to_json());
  rig->start();
  EXPECT_EQ(pass("earned"), list({"mines.win", "mines.medium"}));
}

TEST_F(Pass, TicketsFollowTheSavesWithoutFanfare) {
  store_a_long_season(*rig);
  rig->start();
  const Json tickets = pass("tickets");
  EXPECT_GE(tickets.integer(), fair::decorations.back().tickets);
  for (const char* control : {"settings", "export"}) rig->activate(control);
  const std::string exported = rig->window().exported;
  for (const char* control : {"start_over.shooter", "yes"}) rig->activate(control);
  EXPECT_LT(pass("tickets").integer(), tickets.integer());
  open();
  rig->start();
  rig->send(platform::FileOpened{"save.json", exported});
  rig->wait(0.5);
  rig->activate("yes");
  EXPECT_EQ(pass("tickets"), tickets);
  for (int second = 0; second < 8; ++second, rig->wait(1))
    EXPECT_FALSE(rig->state()["toast"].text()->contains("ticket"));
}

TEST_F(Pass, EachDailyOpensFromItsBoothAndFromThePass) {
  for (const auto& [game, screen] :
       {std::pair{"farm", "farm.daily"}, {"orbita", "orbita.daily"}, {"mines", "mines.daily"}}) {
    for (const bool by_the_pass : {false, true}) {
      rig->start();
      if (by_the_pass) rig->activate("streak");
      walk_in_by(std::string("daily.") + game);
      rig->expect_screen(screen);
    }
  }
}

TEST_F(Pass, ADailyFromTheHubCostsNoGameInHand) {
  store_farm(*rig, into_next_day(thriving_farm(), 3));
  rig->store("orbita", career_when([](const orbita::State& state) { return state.stop == 2; }).to_json());
  rig->store("mines", sweeping(mines_plan("farm", "pen"), 0.4).to_json());
  for (const std::string game : {"farm", "orbita", "mines"}) {
    rig->start();
    const Json before = rig->game(game).save_format().write();
    walk_in_by("daily." + game);
    EXPECT_EQ(rig->game(game).save_format().write(), before) << game;
  }
}

TEST_F(Pass, AnyDailyKeepsTheStreakAndAMissedDayEndsIt) {
  constexpr std::int64_t seconds_a_day = 86'400;
  serve_boards(*rig);
  rig->sign_in();
  rig->start();
  for (const char* control : {"daily.farm", "play"}) walk_in_by(control);
  weed(*rig, 2, 0.1);
  for (const char* control : {"pause", "leave"}) walk_in_by(control);
  EXPECT_EQ(std::tuple(pass("streak"), pass("dailies")), std::tuple(Json(1), list({"farm"})));

  rig->window().unix_time += seconds_a_day;
  rig->start();
  EXPECT_EQ(std::tuple(pass("streak"), pass("dailies")), std::tuple(Json(1), list({})));
  for (const char* control : {"daily.mines", "ranked", "begin"}) walk_in_by(control);
  EXPECT_EQ(std::tuple(pass("streak"), pass("dailies")), std::tuple(Json(2), list({"mines"})));

  rig->window().unix_time += 2 * seconds_a_day;
  rig->wait(1.1);
  EXPECT_EQ(pass("streak"), Json(0));
}

TEST(Attendance, CountsADayOnceForTheStreakAndOnceForEachGame) {
  const Date first{2027, 12, 29};
  const auto days = [first](std::initializer_list<int> offsets) {
    std::vector<Date> dates;
    dates.reserve(offsets.size());
    for (const int offset : offsets) dates.push_back(first.plus_days(offset));
    return dates;
  };
  fair::Attendance attendance;
  EXPECT_EQ(std::tuple(attendance.streak(first), attendance.longest_streak()), std::tuple(0, 0));
  attendance.add(days({6, 2, 0, 2, 2}));
  attendance.add(days({1, 2, 3, 5}));
  EXPECT_EQ(attendance.longest_streak(), 4);
  EXPECT_EQ(attendance.most_in_a_day(), 2);
  for (const auto& [today, streak] : {std::pair{3, 4}, {4, 4}, {5, 1}, {7, 2}, {8, 0}})
    EXPECT_EQ(attendance.streak(first.plus_days(today)), streak) << today;
}

TEST(ShooterCareer, CountsEachModesOwnDeeds) {
  shooter::Career career;
  const shooter::Score score{.kills = 7, .deaths = 2, .head_kills = 3, .objectives = 4};
  career.count({*shooter::find_mode("domination"), score, true});
  career.count({*shooter::find_mode("bomb"), {.kills = 9, .objectives = 1}, false, true});
  career.count({*shooter::find_mode("invasion"), {.kills = 300, .head_kills = 90}, false, false, 11});
  EXPECT_EQ(career, (shooter::Career{.matches = 3,
                                     .wins = 1,
                                     .kills = 16,
                                     .deaths = 2,
                                     .online_matches = 1,
                                     .head_kills = 3,
                                     .most_kills = 9,
                                     .zones = 4,
                                     .bombs = 1,
                                     .best_wave = 11}));
}

}  // namespace
}  // namespace qm::lab
