// What released versions wrote. The files are never edited.
#include "core/hash.hpp"
#include "games/mines/bots/sweeper.hpp"
#include "games/mines/rules/career.hpp"
#include "games/mines/rules/replay.hpp"
#include "games/mines/rules/staging.hpp"

namespace qm::mines {
namespace {

std::string fixture(const std::string& name) { return contents_of("tests/games/mines/fixtures/" + name); }

void expect_whole_and_playable(const std::string& name) {
  SCOPED_TRACE(name);
  const Json data = Json::parse(fixture(name)).value()["data"];
  const Career career = Career::from_json(data).value();
  const Json again = career.to_json();
  for (const Json::Member& member : data.members()) EXPECT_EQ(again[member.key].dump(), member.value.dump());
  EXPECT_EQ(career.daily_streak({2026, 6, 24}), 2);
  ASSERT_EQ(career.best_times().size(), 2U);
  for (const BestTime& time : career.best_times()) EXPECT_EQ(restore_game(time.game).value().ms(), time.ms);

  Game game = career.game();
  EXPECT_EQ(game.phase(), Game::Phase::playing);
  EXPECT_EQ(to_hex(game.hash()), "18fcd8d9f69c6059");
  sweep(game);
  EXPECT_EQ(game.phase(), Game::Phase::won);
}

TEST(Released, ASaveOpensWholeAndPlaysOn) {
  for (int version = 1; version <= save_version; ++version)
    expect_whole_and_playable("game-v" + std::to_string(version) + ".json");
}

// Saved games and records name a shape and a size, so a redrawn one needs a new id.
TEST(Released, NoShapeChangesItsCellsOrItsMines) {
  Hasher hasher;
  for (const char* id : {"pen", "lake", "barn", "pig", "horseshoe", "trail", "racket", "snooker", "fan"}) {
    for (const Size& size : sizes) hasher.add(Plan::standard(size, *find_shape(id), true).mines);
    for (const int width : {5, 9, 12, 13, 16, 23, 30, 57, 100}) {
      for (const int height : {5, 9, 12, 16, 41, 100}) {
        const Field field = find_shape(id)->field(width, height);
        for (const Cell cell : field.cells()) hasher.add(field.column(cell), field.row(cell));
      }
    }
  }
  EXPECT_EQ(to_hex(hasher.value()), "4822ae040f97867b");
}

TEST(Released, AReplayOpensAndItsOwnRulesGiveItsResult) {
  const Replay replay = Replay::parse(fixture("replay-v1.json")).value();
  EXPECT_EQ(replay.seed, "daily-2026-06-24");
  EXPECT_EQ(replay.recorded.score, 49925);
  if (replay_rules.can_run(replay)) {
    EXPECT_TRUE(replay_rules.rerun(replay) == replay.recorded);
  }
}

}  // namespace
}  // namespace qm::mines
