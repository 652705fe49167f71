#include "board_server.hpp"

namespace qm::server {
namespace {

using mines::Game;
using mines::Move;

class RankedMines : public BoardServer {};
ON_BOTH_DATABASES(RankedMines);

Replay lost(Game game) {
  const auto is_mine = [&game](mines::Cell cell) { return game.board().is_mine(cell); };
  game.apply({.cell = *std::ranges::find_if(game.field().cells(), is_mine)});
  return make_replay(game);
}

TEST_P(RankedMines, DealsEveryoneOneBoardThatTheDateDoesNotGiveAway) {
  std::vector<User> users;
  for (const char* nick : {"Ana", "Bia", "Caio", "Duda"}) users.push_back(add_user(nick));
  start();
  std::vector<std::future<Game>> racing;
  racing.reserve(users.size());
  for (const User& user : users)
    racing.push_back(std::async(std::launch::async, [this, user] { return begin_attempt(user); }));
  const Game game = racing.front().get();
  for (auto& other : std::span(racing).subspan(1)) EXPECT_EQ(other.get().setup(), game.setup());

  Game rehearsed(mines::Setup::daily(today()));
  rehearsed.apply({.cell = rehearsed.setup().start});
  EXPECT_EQ(game.setup().plan, rehearsed.setup().plan);
  EXPECT_NE(game.board(), rehearsed.board());
  EXPECT_TRUE(game.is_no_guess());
  const std::string secret = sql->value("SELECT secret FROM mines_boards").text();
  EXPECT_EQ(mines::deal_ranked(today(), secret), game.setup());
  EXPECT_FALSE(ask_to_start(users[0]).body.contains(secret));
  EXPECT_FALSE(ask("GET", "/api/daily/mines").body.contains("setup"));
  EXPECT_EQ(ask("POST", "/api/daily/mines/start").refusal(), "401 not_signed_in");
}

TEST_P(RankedMines, TimesTheAttemptItselfAndAnswersARepeatAlike) {
  const User ana = add_user("Ana");
  start();
  const Game game = begin_attempt(ana);
  milliseconds += 20'000;
  EXPECT_EQ(ask_to_start(ana).json()["elapsed_ms"], Json(20'000));
  EXPECT_EQ(ask(ana, "GET", "/api/daily/mines").json()["attempt"], Json("open"));
  milliseconds += 21'234;
  const Answer taken = send(ana, cleared(game));
  EXPECT_EQ(taken.json()["score"], Json(41'234));

  now += day;
  EXPECT_EQ(send(ana, cleared(game)).body, taken.body);
  now -= day;
  Game another = game;
  another.apply({.cell = game.setup().start});
  EXPECT_EQ(send(ana, cleared(another)).refusal(), "409 attempt_over");
  EXPECT_EQ(ask_to_start(ana).refusal(), "409 attempt_over");
  EXPECT_EQ(ask(ana, "GET", "/api/daily/mines").json()["attempt"], Json("won"));
}

// The test holds the database, so the request cannot be dealt with until the clock has moved on.
TEST_P(RankedMines, StopsTheClockWhenTheRequestArrives) {
  const User ana = add_user("Ana");
  std::atomic<int> readings = 0;
  options.unix_milliseconds = [&] {
    const std::int64_t time = now * 1000 + milliseconds;
    ++readings;
    return time;
  };
  start();
  const Replay replay = cleared(begin_attempt(ana));
  milliseconds += 5000;
  Transaction holding(*sql);
  sql->run("UPDATE mines_attempts SET hash = ''");
  const int before = readings;
  auto answer = std::async(std::launch::async, [&] { return send(ana, replay); });
  EXPECT_TRUE(eventually([&] { return readings > before; }));
  milliseconds += 3000;
  holding.commit();
  EXPECT_EQ(answer.get().json()["score"], Json(5000));
}

TEST_P(RankedMines, RanksTheQuickestFirstAndHintedWinsLast) {
  start();
  for (const auto& [nick, ms] : {std::pair("Hinted", 1000), {"Slow", 9000}, {"Quick", 8999}}) {
    const User user = add_user(nick);
    Game game = begin_attempt(user);
    if (ms == 1000) game.apply({Move::Kind::hint, game.setup().start});
    milliseconds += ms;
    EXPECT_EQ(send(user, cleared(game)).json()["tier"], Json(ms == 1000 ? 0 : 1));
  }
  EXPECT_EQ(nicks_on("mines"), "Quick Slow Hinted");
}

TEST_P(RankedMines, EndsTheAttemptAtALoss) {
  const User ana = add_user("Ana");
  start();
  const Game game = begin_attempt(ana);
  for (int repeat = 0; repeat < 2; ++repeat) EXPECT_EQ(send(ana, lost(game)).refusal(), "422 board_lost");
  EXPECT_EQ(send(ana, cleared(game)).refusal(), "409 attempt_over");
  EXPECT_EQ(ask(ana, "GET", "/api/daily/mines").json()["attempt"], Json("lost"));
  EXPECT_EQ(nicks_on("mines"), "");
}

TEST_P(RankedMines, RefusesAnyOtherGameAndLeavesTheAttemptOpen) {
  const User ana = add_user("Ana");
  const User bia = add_user("Bia");
  start();
  const Game game = begin_attempt(ana);
  EXPECT_EQ(ask_to_start(bia, R"({"resume": true})").refusal(), "409 not_started");
  EXPECT_EQ(send(bia, cleared(game)).refusal(), "409 not_started");
  EXPECT_EQ(send(ana, make_replay(game)).refusal(), "422 not_cleared");

  Game rehearsed(mines::Setup::daily(today()));
  mines::sweep(rehearsed);
  EXPECT_EQ(send(ana, make_replay(rehearsed)).refusal(), "422 wrong_setup");
  EXPECT_EQ(send(ana, cleared(Game(*mines::deal_ranked(today(), "a guess")))).refusal(), "422 wrong_setup");
  EXPECT_EQ(send(ana, cleared(Game(game.setup()))).refusal(), "422 wrong_setup") << "begun elsewhere";
  const Date eve = today().plus_days(-1);
  EXPECT_EQ(send(ana, cleared(Game(*mines::deal_ranked(eve, "x")))).refusal(), "409 wrong_day");

  Replay changed = cleared(game);
  --changed.recorded.score;
  EXPECT_EQ(send(ana, changed).refusal(), "422 altered_replay");
  ++changed.rules_version;
  EXPECT_EQ(send(ana, changed).refusal(), "409 wrong_rules_version");
  EXPECT_EQ(ask_to_start(ana, R"({"date": 7})").refusal(), "400 bad_request");
  EXPECT_EQ(ask_to_start(ana, R"({"date": "2026-06-25"})").refusal(), "409 wrong_day");
  EXPECT_EQ(send(ana, cleared(game)).status, 200);
}

TEST_P(RankedMines, LetsAnAttemptOutlastMidnightByTheOvertimeAlone) {
  const User ana = add_user("Ana");
  const User bia = add_user("Bia");
  const User late = add_user("Late");
  start();
  now = midnight - 1;
  const Game game = begin_attempt(ana);
  begin_attempt(bia);
  const std::string that_day = R"({"date": "2026-06-24"})";
  const std::string replay_path = "/api/daily/mines/replay?date=2026-06-24&nick=Ana";

  now = midnight + mines::overtime_seconds - 1;
  EXPECT_EQ(ask_to_start(late, that_day).refusal(), "409 wrong_day");
  EXPECT_EQ(ask_to_start(ana, that_day).json()["elapsed_ms"], Json(1000 * mines::overtime_seconds));
  EXPECT_EQ(send(ana, cleared(game)).json()["date"], Json("2026-06-24"));
  EXPECT_EQ(ask("GET", replay_path).refusal(), "403 day_not_over");

  ++now;
  EXPECT_EQ(send(bia, cleared(game)).refusal(), "409 wrong_day");
  EXPECT_EQ(ask("GET", replay_path).body, cleared(game).dump());
  EXPECT_NE(begin_attempt(ana).board(), game.board());
}

}  // namespace
}  // namespace qm::server
