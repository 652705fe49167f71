#include "games/mines/rules/career.hpp"

#include "games/mines/rules/replay.hpp"
#include "games/mines/rules/staging.hpp"

namespace qm::mines {
namespace {

using Kind = Move::Kind;
using Phase = Game::Phase;

constexpr Date today{2026, 6, 24};

Setup free_game(const Plan& plan = {}) { return {.plan = plan, .seed = "milho"}; }

void start(Career& career, const Setup& setup) {
  career.begin(setup);
  career.apply(Kind::dig, career.game().field().nearest(2, 2), today);
}

void finish(Career& career, bool winning) {
  for (const Cell cell : covered(career.game(), !winning))
    if (career.game().cover(cell) == Game::Cover::turf) career.apply(Kind::dig, cell, today);
}

void win(Career& career, const Setup& setup, int ms, bool hinted = false) {
  start(career, setup);
  career.pass(ms);
  if (hinted) career.apply(Kind::hint, career.game().field().cells().front(), today);
  finish(career, true);
  ASSERT_EQ(career.game().phase(), Phase::won);
}

std::array<int, 4> counts(const Career& career) {
  const Statistics& all = career.statistics();
  return {all.played, all.won, all.streak, all.best_streak};
}

Career reloaded(const Career& career) {
  return Json::parse(career.to_json().dump()).and_then(Career::from_json).value();
}

Career seasoned() {
  Career career;
  career.preferences = {"egg", classic(20, 10, 30), 5};
  win(career, free_game(), 9000);
  win(career, Setup::daily(today), 70'000, true);
  start(career, free_game());
  career.pass(1234);
  return career;
}

TEST(Career, TheClockRunsOnlyDuringPlay) {
  Career career;
  career.pass(500);
  start(career, free_game());
  for (const int ms : {300, -100, 400}) career.pass(ms);
  EXPECT_EQ(reloaded(career).clock_ms(), 700);
  finish(career, true);
  career.pass(500);
  EXPECT_EQ(career.clock_ms(), 700);
  start(career, free_game());
  for (int count = 0; count < 3; ++count) career.pass(std::numeric_limits<int>::max());
  EXPECT_EQ(career.clock_ms(), Game::longest_ms);
}

TEST(Career, BestTimesAreKeptByPlanWithHintedGamesApart) {
  Career career;
  for (const auto& [ms, best] : {std::pair{9000, true}, {9000, false}, {9500, false}, {8000, true}}) {
    win(career, free_game(), ms);
    EXPECT_EQ(career.set_best_time(), best) << ms;
  }
  win(career, free_game(), 1000, true);
  win(career, free_game(classic(9, 9, 10)), 2000);
  EXPECT_EQ(career.best_times().size(), 3U);
  EXPECT_EQ(career.best_time({}, false)->ms, 8000);
  EXPECT_EQ(career.best_time({}, true)->ms, 1000);
  EXPECT_EQ(career.best_time(classic(9, 9, 10), true), nullptr);
  EXPECT_EQ(restore_game(career.best_time({}, false)->game)->ms(), 8000);
  career.begin(free_game());
  EXPECT_FALSE(career.set_best_time());
}

TEST(Career, OnlyTheLatestCustomTimesAreKept) {
  Career career;
  win(career, free_game(), 9000);
  for (int extra = 0; extra <= Career::custom_times_kept; ++extra)
    win(career, free_game(classic(10 + extra, 9, 20)), 9000);
  EXPECT_EQ(std::ssize(career.best_times()), Career::custom_times_kept + 1);
  EXPECT_NE(career.best_time({}, false), nullptr);
  EXPECT_EQ(career.best_time(classic(10, 9, 20), false), nullptr);
}

TEST(Career, ABestGameOfAClickACellCanBeWatchedOnEveryStandardBoard) {
  for (const Shape& shape : shapes()) {
    for (const Size& size : sizes) {
      Career career;
      start(career, free_game(Plan::standard(size, shape, true)));
      for (const bool mined : {true, false}) {
        for (const Cell cell : covered(career.game(), mined)) {
          career.pass(1500);
          career.apply(mined ? Kind::flag : Kind::dig, cell, today);
        }
      }
      EXPECT_TRUE(restore_game(career.best_times().at(0).game)) << shape.id << " " << size.id;
    }
  }
}

TEST(Career, AGameThatIsTooLongToKeepStillSetsItsTime) {
  Career career;
  win(career, free_game(classic(60, 60, 300)), 9000);
  EXPECT_EQ(reloaded(career).best_times().front().ms, 9000);
  EXPECT_TRUE(career.best_times().front().game.is_null());
}

TEST(Career, LosingOrWalkingAwayEndsAStreak) {
  Career career;
  win(career, free_game(), 1);
  career.begin(free_game());
  win(career, free_game(), 1);
  EXPECT_EQ(counts(career), (std::array{2, 2, 2, 2}));
  start(career, free_game());
  win(career, free_game(), 1);
  EXPECT_EQ(counts(career), (std::array{4, 3, 1, 2}));
  start(career, free_game());
  finish(career, false);
  EXPECT_EQ(counts(career), (std::array{5, 3, 0, 2}));
}

TEST(Career, AGivenBoardCountsForNothing) {
  Career career;
  win(career, free_game(), 9000);
  const mines::Setup again = mines::Setup::given(career.game().board());
  win(career, again, 1);
  start(career, again);
  start(career, again);
  finish(career, false);
  EXPECT_EQ(counts(career), (std::array{1, 1, 1, 1}));
  EXPECT_EQ(career.best_time({}, false)->ms, 9000);
}

TEST(Career, ADayKeepsItsTriesAndItsFirstWin) {
  Career career;
  career.begin(mines::Setup::daily(today));
  EXPECT_EQ(career.daily(today), nullptr);
  start(career, mines::Setup::daily(today));
  finish(career, false);
  EXPECT_EQ(career.daily(today)->ms, std::nullopt);
  win(career, mines::Setup::daily(today), 9000, true);
  win(career, mines::Setup::daily(today), 1000);
  const DailyResult& day = *career.daily(today);
  EXPECT_EQ(std::tuple(day.tries, day.ms, day.hinted), std::tuple(2, 9000, true));
  EXPECT_TRUE(day.won_on_a_retry());
  EXPECT_TRUE(career.best_times().empty());
}

TEST(Career, WinningADaysBoardAgainCannotLengthenAStreak) {
  Career career;
  for (int count = 0; count < 3; ++count) win(career, mines::Setup::daily(today), 9000);
  EXPECT_FALSE(career.daily(today)->won_on_a_retry());
  EXPECT_EQ(counts(career), (std::array{1, 1, 1, 1}));
  start(career, mines::Setup::daily(today));
  start(career, mines::Setup::daily(today));
  finish(career, false);
  EXPECT_EQ(counts(career), (std::array{1, 1, 1, 1}));
}

TEST(Career, ADailyStreakLastsUntilADayIsMissed) {
  Career career;
  for (const int day : {-4, -2, -1, 0}) win(career, mines::Setup::daily(today.plus_days(day)), 9000);
  start(career, mines::Setup::daily(today.plus_days(1)));
  EXPECT_EQ(career.daily_streak(today), 3);
  EXPECT_EQ(career.daily_streak(today.plus_days(1)), 3);
  EXPECT_EQ(career.daily_streak(today.plus_days(2)), 0);
}

TEST(Career, ItIsSavedWhole) {
  for (const Career& career : {Career(), seasoned()}) {
    EXPECT_EQ(reloaded(career).to_json().dump(), career.to_json().dump());
    EXPECT_EQ(reloaded(career).game().hash(), career.game().hash());
    EXPECT_EQ(reloaded(career).preferences.plan, career.preferences.plan);
  }
}

TEST(Career, AnyAbsentKeyGetsItsDefault) {
  const Json whole = seasoned().to_json();
  for (const Json::Member& absent : whole.members()) {
    Json json = Json::object();
    for (const Json::Member& member : whole.members())
      if (member.key != absent.key) json.set(member.key, member.value);
    EXPECT_TRUE(Career::from_json(json)) << absent.key;
  }
  EXPECT_EQ(Career::from_json(Json::object()).value().to_json().dump(), Career().to_json().dump());
}

// Each value in turn, at any depth, is replaced.
std::vector<Json> damaged(const Json& json, const Json& wrong) {
  std::vector<Json> all{wrong};
  for (const Json::Member& member : json.members())
    for (const Json& value : damaged(member.value, wrong)) all.emplace_back(json).set(member.key, value);
  if (!json.items().empty())
    for (const Json& item : damaged(json.items().front(), wrong)) all.emplace_back(Json::array()).push(item);
  return all;
}

TEST(Career, ADamagedSaveIsRefusedWithACauseOrPlaysOn) {
  const Json whole = seasoned().to_json();
  int refused = 0;
  for (const Json& wrong : {Json(), Json(-1), Json(7), Json(1e18), Json("x"), Json(true), Json::array()}) {
    for (const Json& json : damaged(whole, wrong)) {
      Result<Career> career = Career::from_json(json);
      refused += !career && !career.error().empty();
      if (!career) continue;
      if (career->game().phase() == Phase::ready) start(*career, career->game().setup());
      finish(*career, true);
      EXPECT_EQ(reloaded(*career).game().phase(), Phase::won) << json.dump();
    }
  }
  EXPECT_GT(refused, 200);
}

// Every record holds the longest game that is kept, and every day is won.
Json full_records() {
  Career career;
  for (const Shape& shape : shapes()) {
    for (const Size& size : sizes) {
      for (int kind = 0; kind < 4; ++kind)
        win(career, free_game(Plan::standard(size, shape, kind < 2)), 1, kind % 2 == 0);
    }
  }
  for (int extra = 0; extra < Career::custom_times_kept; ++extra)
    win(career, free_game(classic(20 + extra, 20, 80)), 1);
  for (int day = 0; day <= Career::days_kept; ++day)
    win(career, Setup::daily(today.plus_days(day)), Game::longest_ms);
  EXPECT_EQ(career.daily(today), nullptr);
  Json json = career.to_json();
  Json times = Json::array();
  for (Json time : json["best_times"].items()) {
    time.set("game", std::string(Career::room_for_game(Plan::from_json(time["plan"]).value()), 'x'));
    times.push(time);
  }
  json.set("best_times", times);
  return json;
}

// Flags everywhere, idle clicks up to the limit, and then every flag pulled and every cell dug.
Game longest_game() {
  Game game = dealt(classic(max_side, max_side, 3000), 1);
  dig(game, 0, 0);
  const auto make = [&game](Kind kind, Cell cell) { game.apply({kind, cell, game.ms() + 2000}); };
  const auto toggle_flags = [&] {
    for (const bool mined : {true, false})
      for (const Cell cell : covered(game, mined)) make(Kind::flag, cell);
  };
  toggle_flags();
  while (std::ssize(game.moves()) < Game::free_moves) make(Kind::hint, game.field().cells().back());
  toggle_flags();
  for (const Cell cell : covered(game, false)) make(Kind::dig, cell);
  return game;
}

TEST(Career, TheLargestSaveLeavesRoomInAFile) {
  const Game game = longest_game();
  EXPECT_GT(std::ssize(game.moves()), 35'000);
  EXPECT_LT(make_replay(game).dump().size(), Replay::max_bytes / 4);
  Json json = full_records();
  json.set("game", store_game(game));
  EXPECT_LT(json.dump().size(), (1U << 20) * 2 / 3);
  EXPECT_TRUE(Career::from_json(json));
  RecordProperty("bytes", json.dump().size());
}

}  // namespace
}  // namespace qm::mines
