// What released versions wrote. The files are never edited.
#include <gtest/gtest.h>

#include <fstream>
#include <iterator>

#include "games/orbita/bots/playthrough.hpp"
#include "games/orbita/rules/career.hpp"
#include "games/orbita/rules/replay.hpp"

namespace qm::orbita {
namespace {

std::string fixture(const std::string& name) {
  std::ifstream file("tests/games/orbita/fixtures/" + name);
  return {std::istreambuf_iterator(file), {}};
}

TEST(Released, SavesOpenWholeAndPlayOn) {
  for (const char* name : {"stop-v1.json", "shop-v1.json"}) {
    const Json data = Json::parse(fixture(name)).value()["data"];
    const Career career = Career::from_json(data).value();
    const Json again = career.to_json();
    for (const char* key :
         {"statistics", "hardest_wins", "amulets", "guardians", "history", "dailies", "preferences"})
      EXPECT_EQ(again[key].dump(), data[key].dump()) << name;
    EXPECT_EQ(again["journey"]["run"].dump(), data["journey"]["run"].dump()) << name;

    orbita::Run run = career.journey()->run;
    play_run(run, Policy::greedy, 1);
    EXPECT_GT(run.state().tallies.hands, career.journey()->run.state().tallies.hands);
  }
}

TEST(Released, ARunFromOtherRulesGoesOnWithoutItsLog) {
  Json data = Json::parse(fixture("stop-v1.json")).value()["data"];
  Json journey = data["journey"];
  for (const int version : {replay_rules.version, replay_rules.version + 1}) {
    journey.set("rules_version", version);
    data.set("journey", journey);
    const Career career = Career::from_json(data).value();
    EXPECT_EQ(career.journey()->log_is_whole, version == replay_rules.version);
    EXPECT_EQ(career.journey()->log.empty(), version != replay_rules.version);
    EXPECT_EQ(career.journey()->run.state().stop, 6);
  }
}

TEST(Released, AReplayOpensAndItsOwnRulesGiveItsResult) {
  const Replay replay = Replay::parse(fixture("replay-v1.json")).value();
  EXPECT_EQ(replay.seed, "DAILY-2026-06-24");
  EXPECT_EQ(replay.recorded.score, 121924);
  if (replay_rules.can_run(replay)) {
    EXPECT_TRUE(replay_rules.rerun(replay) == replay.recorded);
  }
}

}  // namespace
}  // namespace qm::orbita
