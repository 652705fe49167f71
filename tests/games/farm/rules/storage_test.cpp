#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <fstream>
#include <iterator>

#include "core/bytes.hpp"
#include "games/farm/bots/playthrough.hpp"
#include "games/farm/rules/replay.hpp"
#include "games/farm/rules/staging.hpp"

namespace qm::farm {
namespace {

Story reloaded(const Story& story) {
  Story copy = Story::from_json(Json::parse(story.to_json().dump()).value()).value();
  // The hash leaves out what decides nothing, and that must come back too.
  EXPECT_EQ(copy.to_json().dump(), story.to_json().dump());
  return copy;
}

std::string cause_with(std::string_view key, std::string_view value) {
  Json json = Story(1).to_json();
  json.set(key, Json::parse(value).value());
  const Result<Story> story = Story::from_json(json);
  return story ? "" : story.error();
}

Story part_way_through(Story story, int steps) {
  EXPECT_TRUE(story.begin_day());
  Bot bot(skill::casual, 1);
  for (int i = 0; i < steps; ++i) story.step(bot.next(*story.day()));
  return story;
}

RC_GTEST_PROP(Commands, RoundTrip, (const std::vector<std::tuple<std::int16_t, std::int16_t, bool>>& input)) {
  std::vector<Command> commands;
  commands.reserve(input.size());
  for (const auto& [x, y, stomp] : input) commands.push_back(Command::at({x / 9.f, y / 9.f}, stomp));
  RC_ASSERT(decode_commands(encode_commands(commands)).value() == commands);
}

TEST(Commands, StayOnTheBoardAndKeepTheirBytes) {
  EXPECT_EQ(Command::at({std::nanf(""), 1e30f}).cursor(), (Vec2{0, board_size}));
  EXPECT_EQ(encode_commands(std::array{Command::at({281, 279.75f}, true), Command::at({281, 300})}),
            "EQEAogE=");
  EXPECT_EQ(decode_commands(bytes::to_base64("\x01")).error(), "is cut short");
  EXPECT_EQ(decode_commands(bytes::to_base64("\x01\xFF\x7F")).error(), "leaves the board");
  EXPECT_EQ(decode_commands(encode_commands(std::vector<Command>(max_day_ticks + 1))).error(),
            "is longer than any day");
}

TEST(Save, RoundTripsOnEveryDayOfAStory) {
  Story story(2);
  for (int day = 0; day < 45; ++day) {
    ASSERT_TRUE(day != 40 || story.replant());
    visit_shed(story, skill::good);
    play_day(story, skill::good);
    const Story copy = reloaded(story);
    ASSERT_EQ(copy.hash(), story.hash()) << day;
    ASSERT_EQ(copy.to_json(), story.to_json()) << day;
  }
  EXPECT_EQ(story.state().place.harvest, 1);
}

TEST(Save, ResumesADayExactly) {
  const Story start = story_after(20, skill::good, 4);
  for (const int steps : {0, 1, 777, max_day_ticks}) {
    Story story = part_way_through(start, steps);
    Story copy = reloaded(story);
    ASSERT_EQ(copy.hash(), story.hash()) << steps;
    play_day(story, skill::good);
    play_day(copy, skill::good);
    EXPECT_EQ(copy.hash(), story.hash()) << steps;
  }
}

TEST(Save, RestartsADayFromOtherRules) {
  Json json = part_way_through(Story(1), 200).to_json();
  json.set("day", Json::object({{"rules_version", rules_version + 1}, {"input", "in a form yet to come"}}));
  EXPECT_EQ(Story::from_json(json).value().hash(), part_way_through(Story(1), 0).hash());
}

TEST(Save, NamesTheKeyThatIsWrong) {
  EXPECT_EQ(cause_with("coins", "-1"), R"("coins" must be a number from 0 to 1e+150)");
  EXPECT_EQ(cause_with("upgrades", R"({"hens":-1})"),
            R"("upgrades.hens" must be a whole number from 0 to 9999)");
  EXPECT_EQ(cause_with("seed", "null"), R"("seed" is missing)");
  EXPECT_TRUE(cause_with("letters", R"({"welcome":"lost"})").contains("letters.welcome"));
  EXPECT_TRUE(cause_with("day", Json::object({{"rules_version", rules_version}, {"input", "!"}}).dump())
                  .contains("day.input"));
  const Json whole = part_way_through(Story(1), 5).to_json();
  for (const auto& [key, value] : whole.members())
    for (const char* wrong : {"[]", "-1", "1e200", "\"x\""})
      EXPECT_TRUE(cause_with(key, wrong).contains(key)) << key << wrong;
  EXPECT_FALSE(Story::from_json(Json::array()));
}

TEST(Save, LevelsAboveALoweredTopComeDownToIt) {
  EXPECT_EQ(story_with(R"("upgrades":{"hens":70})").level(upgrade("hens")), upgrade("hens").top_level);
}

TEST(Save, IgnoresUnknownKeysAndDefaultsAbsentOnes) {
  EXPECT_EQ(story_with(R"("arcade":[1],"upgrades":{"tractor":3},"letters":{"postcard":1})").hash(),
            Story(1).hash());
}

TEST(Save, FromTheFirstReleaseStillLoads) {
  std::ifstream file("tests/games/farm/fixtures/story-v1.json");
  const Story story =
      Story::from_json(Json::parse(std::string(std::istreambuf_iterator(file), {})).value()).value();
  const StoryState& state = story.state();
  EXPECT_EQ(state.seed, 0xC0FFEEU);
  EXPECT_EQ(state.place, (Place{.field = 2, .harvest = 1}));
  EXPECT_TRUE(state.progress == 120 && state.days == 44 && state.harvest_days == 9);
  EXPECT_TRUE(state.coins == 1234.5 && state.seeds == 3 && state.seed_bank_unseen && state.ending_pending);
  EXPECT_TRUE(story.level(upgrade("hens")) == 2 && story.level(upgrade("goat")) == 1);
  EXPECT_TRUE(story.goal(PlantKind::weed).pulled == 1600 && story.goal(PlantKind::weed).claimed == 11);
  EXPECT_EQ(story.pending_letter()->id, "first_replant");
  EXPECT_EQ(state.lifetime.best_stomp, 19);
  EXPECT_TRUE(story.day());
}

// Loading refuses anything negative, infinite or NaN, so a save that reloads holds none.
TEST(Save, StaysFiniteAtAnyDepth) {
  for (const int depth : {50, 400, 900, 2000, largest_count}) {
    Json json =
        story_with(R"("coins":1e150,"seeds":1e150,"lifetime":{"infestations":1},"seed_bank":{"nest_egg":6},
        "upgrades":{"sharp_hoe":9,"callus":9999,"fertile_soil":9999,"nose":3})")
            .to_json();
    json.set("harvest_fields", depth);
    json.set("replants", depth);
    Story story = Story::from_json(json).value();
    for (int day = 0; day < 4; ++day) {
      play_day(story, skill::good);
      while (story.claim_goal(PlantKind::weed)) ASSERT_GT(story.state().coins, 0);
      ASSERT_EQ(reloaded(story).hash(), story.hash()) << depth;
    }
    for (const Upgrade& each : all_upgrades())
      EXPECT_TRUE(std::isfinite(story.cost(each) + story.preview(each).front().after));
    ASSERT_TRUE(story.replant());
    EXPECT_EQ(reloaded(story).hash(), story.hash()) << depth;
  }
}

Replay two_harvests() {
  Story story(seed_from_text("milho"));
  StoryLog log;
  play_story(story, skill::good, {.log = &log});
  EXPECT_TRUE(story.replant());
  log.replant();
  play_story(story, skill::casual, {.max_days = 2, .log = &log});
  return log.replay("milho", story);
}

TEST(StoryReplay, EndsAsRecordedOnlyIfNothingIsChanged) {
  const Replay replay = Replay::parse(two_harvests().dump()).value();
  EXPECT_EQ(replay_rules.rerun(replay), replay.recorded);
  Replay other_seed = replay;
  other_seed.seed = "canjica";
  EXPECT_NE(replay_rules.rerun(other_seed).value().hash, replay.recorded.hash);
  Replay refused_extra = replay;
  refused_extra.commands.push(Json::object({{"do", "buy"}, {"id", "gold_hoe"}}));
  EXPECT_NE(replay_rules.rerun(refused_extra).value().hash, replay.recorded.hash);
}

TEST(StoryReplay, NamesAMalformedCommand) {
  for (const char* entry : {"7", R"({"do":"dance"})", R"({"do":"buy","id":"tractor"})",
                            R"({"do":"claim_goal"})", R"({"do":"day"})", R"({"do":"day","input":"?"})"}) {
    Replay replay = StoryLog().replay("1", Story(1));
    replay.commands.push(Json::parse(entry).value());
    EXPECT_TRUE(replay_rules.rerun(replay).error_or("").starts_with("the replay's command 1 ")) << entry;
  }
}

}  // namespace
}  // namespace qm::farm
