#include <gtest/gtest.h>

#include <fstream>
#include <iterator>

#include "core/bytes.hpp"
#include "games/farm/bots/challenges.hpp"
#include "games/farm/bots/playthrough.hpp"
#include "games/farm/rules/career.hpp"

namespace qm::farm {
namespace {

constexpr Date wednesday{2026, 6, 24};

Json fixture(const std::string& name) {
  std::ifstream file("tests/games/farm/fixtures/" + name);
  return Json::parse(std::string(std::istreambuf_iterator(file), {})).value();
}

Career reloaded(const Career& career) {
  return Career::from_json(Json::parse(career.to_json().dump()).value()).value();
}

std::string cause_with(const char* key, const char* json) {
  Json data = Career{Story(1)}.to_json();
  data.set(key, Json::parse(json).value());
  return Career::from_json(data).error_or("");
}

TEST(Career, OfTheFirstVersionHasItsStoryAndNothingElse) {
  const Json story = fixture("story-v1.json");
  const Career career = Career::from_json(Json::object({{"story", story}})).value();
  EXPECT_EQ(career.story.hash(), Story::from_json(story)->hash());
  EXPECT_FALSE(career.tried_other_modes());
  EXPECT_EQ(career.arcade.frontier(), 1);
}

TEST(Career, OfTheSecondVersionStillLoadsWhole) {
  const Json data = fixture("farm-v2.json")["data"];
  const Career career = Career::from_json(data).value();
  EXPECT_TRUE(career.arcade.cleared() == 5 && career.arcade.stars(3) == 1 &&
              career.arcade.total_stars() == 12);
  EXPECT_TRUE(career.daily.streak(wednesday) == 2 && !career.daily.shows_ghost);
  EXPECT_EQ(career.arcade.best_ticks(2), 400);
  EXPECT_EQ(career.daily.best_ever()->best, 9500);
  EXPECT_EQ(career.daily.attempt()->challenge().date, wednesday);
  const Json now = career.to_json();
  EXPECT_TRUE(now["arcade"] == data["arcade"] && now["daily"]["days"] == data["daily"]["days"]);
}

TEST(Career, AnAttemptResumesOnItsTickAndCountsForTheDayItBegan) {
  const Attempt whole = play_attempt(wednesday, skill::good);
  Career career{Story(1)};
  career.daily.begin(wednesday);
  EXPECT_EQ(reloaded(career).daily.attempt(), nullptr) << "one that has not begun holds no date";
  for (const Command command : whole.commands().first(1000)) career.daily.step(command);
  career = reloaded(career);
  for (const Command command : whole.commands().subspan(1000)) career.daily.step(command);
  EXPECT_EQ(career.daily.finish()->recording, Recording::of(whole));
  EXPECT_EQ(reloaded(career).daily.records().front(), *career.daily.record(wednesday));
}

TEST(Career, AWrongValueIsRefusedByName) {
  EXPECT_TRUE(cause_with("arcade", R"({"stars":"3214"})").contains("stars"));
  EXPECT_TRUE(cause_with("arcade", R"({"stars":"303"})").contains("stars"));
  EXPECT_TRUE(cause_with("arcade", R"({"stars":[3]})").contains("stars"));
  EXPECT_TRUE(cause_with("arcade", R"({"stars":"3","times":"?"})").contains("times"));
  EXPECT_TRUE(cause_with("arcade", R"({"stars":"3","times":"AQE="})").contains("times"));
  EXPECT_TRUE(cause_with("arcade", R"({"stars":"3","times":"//8D"})").contains("times"));
  EXPECT_TRUE(cause_with("arcade", "7").contains("arcade"));
  EXPECT_TRUE(cause_with("daily", "7").contains("daily"));
  EXPECT_TRUE(cause_with("daily", R"({"days":{}})").contains("days"));
  EXPECT_TRUE(cause_with("daily", R"({"days":[{"date":"2026-02-30"}]})").contains("date"));
  EXPECT_TRUE(cause_with("daily", R"({"days":[{"date":"2026-02-03","best":-1}]})").contains("best"));
  EXPECT_TRUE(
      cause_with("daily", R"({"days":[{"date":"2026-02-03"},{"date":"2026-02-03"}]})").contains("order"));
  EXPECT_TRUE(
      cause_with("daily", R"({"days":[{"date":"2026-02-03","replay":{"input":"?"}}]})").contains("input"));
  EXPECT_TRUE(cause_with("daily", R"({"attempt":{"input":""}})").contains("date"));
}

// Leaves room in an export, which has one limit for all the games.
TEST(Career, AtItsLargestTakesThreeQuartersOfWhatAFileMayHold) {
  Json data = Career{story_after(20, skill::good, 1)}.to_json();
  std::string times;
  for (int stage = 0; stage < ArcadeRecord::last_stage; ++stage) bytes::put_varint(times, ticks(20));
  data.set("arcade", Json::object({{"stars", std::string(ArcadeRecord::last_stage, '3')},
                                   {"times", bytes::to_base64(times)}}));
  Career career = Career::from_json(data).value();
  EXPECT_EQ(career.arcade.frontier(), ArcadeRecord::last_stage);
  for (int day = DailyBook::most_records; day >= 0; --day) {
    career.daily.begin(wednesday.plus_days(-day));
    const int length = day <= DailyBook::recordings_kept + 1 ? longest_attempt : 1;
    for (int tick = 0; tick < length; ++tick) career.daily.step(Command::at(Vec2{560, 560} * (tick % 2)));
  }
  EXPECT_LT(career.to_json().dump().size(), 3U << 18);
  EXPECT_EQ(reloaded(career).to_json(), career.to_json());
}

}  // namespace
}  // namespace qm::farm
