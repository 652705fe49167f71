#include "core/replay.hpp"

#include <gtest/gtest.h>

namespace qm {
namespace {

Replay sample() {
  Replay replay{.game = "dice", .rules_version = 3, .seed = "São João", .recorded = {7, 0xFEDCBA9876543210}};
  replay.commands.push(7);
  return replay;
}

std::string cause_with(std::string_view key, const Json& value) {
  Json json = *Json::parse(sample().dump());
  json.set(key, value);
  return Replay::parse(json.dump()).error_or("");
}

Result<ReplayResult> first_roll(const Replay& replay) {
  return ReplayResult{*replay.commands.items().front().number(), 1};
}

TEST(Replay, RoundTrips) { EXPECT_EQ(Replay::parse(sample().dump()), sample()); }

TEST(Replay, NamesWhatIsWrong) {
  EXPECT_EQ(cause_with("format", "other"), "not a Quermesse replay");
  EXPECT_EQ(cause_with("version", 2), "the replay was written by a newer Quermesse");
  for (const char* key : {"version", "game", "rules_version", "seed", "score", "hash", "commands"}) {
    EXPECT_TRUE(cause_with(key, {}).contains(key)) << key;
    EXPECT_TRUE(cause_with(key, true).contains(key)) << key;
  }
  EXPECT_EQ(cause_with("a later key", 1), "");
}

TEST(Replay, RefusesEveryTruncationAndAnOversizedFile) {
  const std::string text = sample().dump();
  for (std::size_t size = 0; size + 1 < text.size(); ++size)
    EXPECT_FALSE(Replay::parse(text.substr(0, size))) << size;
  EXPECT_EQ(Replay::parse(text + std::string(Replay::max_bytes, ' ')).error(),
            "a replay may be at most 4 MiB");
}

TEST(Replay, RunsOnlyUnderItsOwnRules) {
  EXPECT_EQ((ReplayRules{"dice", 3, first_roll}.rerun(sample())->score), 7);
  EXPECT_TRUE((ReplayRules{"dice", 4, first_roll}.rerun(sample()).error().contains("cannot be re-run")));
  EXPECT_FALSE((ReplayRules{"cards", 3, first_roll}.rerun(sample())));
}

}  // namespace
}  // namespace qm
