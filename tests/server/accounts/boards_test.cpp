#include "board_server.hpp"

namespace qm::server {
namespace {

class Boards : public BoardServer {};
ON_BOTH_DATABASES(Boards);

TEST_P(Boards, KeepEachAccountsBestWithTiesToTheEarlier) {
  const User ana = add_user("Ana");
  const User bia = add_user("Bia");
  const User caio = add_user("Caio");
  start();
  const Replay good = farm_attempt(today());
  const Replay poor = farm_attempt(today(), farm::skill::casual);
  ASSERT_GT(good.recorded.score, poor.recorded.score);

  const Json first = send(ana, poor).json();
  EXPECT_EQ(first["score"], Json(poor.recorded.score));
  EXPECT_EQ(first["rank"], Json(1));
  for (const User& user : {caio, bia, ana, caio}) {
    ++milliseconds;
    EXPECT_EQ(send(user, good).status, 200);
  }
  EXPECT_EQ(nicks_on("farm"), "Caio Bia Ana");

  const Json worse = send(bia, poor).json();
  EXPECT_EQ(worse["score"], Json(poor.recorded.score));
  EXPECT_EQ(worse["best"], Json(good.recorded.score));
  EXPECT_EQ(worse["improved"], Json(false));
  EXPECT_EQ(worse["rank"], Json(2));
  EXPECT_EQ(worse["total"], Json(3));

  const Json seen = ask(ana, "GET", "/api/daily/farm").json();
  EXPECT_EQ(seen["me"], seen["entries"].items().back());
  EXPECT_EQ(seen["seconds_left"], Json(day / 2));
  EXPECT_TRUE(board("farm")["me"].is_null());
  EXPECT_EQ(nicks_on("orbita"), "");
}

TEST_P(Boards, RankOrbitaByStopsAndThenByTotalsOfAnySize) {
  const User ana = add_user("Ana");
  start();
  const Replay run = orbita_run(orbita::daily_setup(today()), 2);
  const Json taken = send(ana, run).json();
  EXPECT_EQ(taken["score"], Json(run.recorded.score));
  EXPECT_EQ(taken["tier"], Json(2));

  const Board stored{*sql, *find_board_game("orbita"), today()};
  stored.enter(add_user("Rich").account, {{1, 1e300}}, 0);
  stored.enter(add_user("Near").account, {{40, std::nextafter(1e300, 0)}}, 0);
  stored.enter(add_user("Top").account, {{40, 1e300}}, 1);
  EXPECT_EQ(nicks_on("orbita"), "Top Near Ana Rich");
  EXPECT_EQ(board("orbita")["entries"].items()[1]["score"], Json(std::nextafter(1e300, 0)));
  EXPECT_EQ(ask(ana, "GET", "/api/daily/orbita").json()["me"]["rank"], Json(3));
}

TEST_P(Boards, RefuseWhatIsNotTodaysTrueGame) {
  const User ana = add_user("Ana");
  start();
  const auto refusal = [&](Replay replay, const std::function<void(Replay&)>& change = {}) {
    const std::string path = "/api/daily/" + replay.game;
    if (change) change(replay);
    return ask(ana, "POST", path, replay.dump()).refusal();
  };
  const Replay attempt = farm_attempt(today());
  for (const Replay& replay : {attempt, orbita_run(orbita::daily_setup(today()), 1)}) {
    SCOPED_TRACE(replay.game);
    EXPECT_EQ(refusal(replay, [](Replay& it) { ++it.recorded.score; }), "422 altered_replay");
    EXPECT_EQ(refusal(replay, [](Replay& it) { ++it.recorded.hash; }), "422 altered_replay");
    EXPECT_EQ(refusal(replay, [](Replay& it) { it.commands = Json::array(); }), "422 altered_replay");
    EXPECT_EQ(refusal(replay, [](Replay& it) { it.commands.push("dance"); }), "400 bad_replay");
    EXPECT_EQ(refusal(replay, [](Replay& it) { ++it.rules_version; }), "409 wrong_rules_version");
    EXPECT_EQ(refusal(replay, [](Replay& it) { it.seed = "lucky"; }), "422 wrong_setup");
    EXPECT_EQ(refusal(replay, [](Replay& it) { it.game = "shooter"; }), "400 wrong_game");
    EXPECT_EQ(ask("POST", "/api/daily/" + replay.game, replay.dump()).refusal(), "401 not_signed_in");
  }
  for (const int days : {-1, 1}) {
    EXPECT_EQ(refusal(farm_attempt(today().plus_days(days))), "409 wrong_day");
    EXPECT_EQ(refusal(orbita_run(orbita::daily_setup(today().plus_days(days)), 1)), "409 wrong_day");
  }
  EXPECT_EQ(refusal(attempt, [](Replay& it) { it.setup.set("mode", "story"); }), "422 wrong_setup");
  for (int change = 0; change < 5; ++change) {
    orbita::Setup setup = orbita::daily_setup(today());
    if (change == 0) ++setup.globe;
    if (change == 1) ++setup.difficulty;
    if (change == 2) --setup.shelves;
    if (change == 3) setup.amulets = {0};
    if (change == 4) setup.guardian = 0;
    EXPECT_EQ(refusal(orbita_run(setup, 1)), "422 wrong_setup") << change;
  }
  farm::Attempt unplayed(today());
  unplayed.stop();
  EXPECT_EQ(refusal(farm::Recording::of(unplayed).to_replay()), "422 nothing_played");
  EXPECT_EQ(refusal(orbita_run(orbita::daily_setup(today()), 0)), "422 nothing_played");
  EXPECT_EQ(rows_in("daily_entries"), 0);
}

TEST_P(Boards, RefuseBadRequests) {
  const User ana = add_user("Ana");
  start();
  for (const std::string game : {"farm", "orbita", "mines"}) {
    const std::size_t limit = find_board_game(game)->max_bytes;
    const std::string path = "/api/daily/" + game;
    EXPECT_EQ(ask(ana, "POST", path, std::string(limit + 1, ' ')).refusal(), "413 replay_too_large");
    EXPECT_EQ(ask(ana, "POST", path, std::string(limit, '[')).refusal(), "400 bad_replay");
    EXPECT_EQ(ask(ana, "POST", path).refusal(), "400 bad_replay");
  }
  EXPECT_EQ(ask("GET", "/api/daily/shooter").refusal(), "404 no_such_game");
  EXPECT_EQ(ask(ana, "POST", "/api/daily/farm/start").status, 404);
  EXPECT_EQ(ask("GET", "/api/daily/farm?date=yesterday").refusal(), "400 bad_request");
  EXPECT_EQ(ask("GET", "/api/daily/farm?date=2026-06-25").refusal(), "404 no_such_day");
  EXPECT_EQ(ask("GET", "/api/daily/farm/replay?date=2026-06-23").refusal(), "400 bad_request");
  for (const std::string nick : {"%27%20OR%201=1--", "%FF"})
    EXPECT_EQ(ask("GET", "/api/daily/farm/replay?date=2026-06-23&nick=" + nick).status, 404);
}

TEST_P(Boards, TakeWhatArrivedBeforeMidnightHoweverLongItQueued) {
  const User ana = add_user("Ana");
  start();
  const Replay attempt = farm_attempt(today());
  now = midnight;
  // Only arrivals are read from the finer clock.
  milliseconds = -1;
  EXPECT_EQ(send(ana, attempt).json()["date"].text(), "2026-06-24");
}

TEST_P(Boards, TurnAtMidnightInBrasiliaAndOnlyThenShowReplays) {
  const User ana = add_user("Aná B");
  start();
  const Replay attempt = farm_attempt(today());
  Replay with_a_message = attempt;
  with_a_message.setup.set("note", "<b>hello</b>");
  const std::string path = "/api/daily/farm/replay?date=2026-06-24&nick=An%C3%A1%20B";
  now = midnight - 1;
  EXPECT_EQ(send(ana, farm_attempt(today(), farm::skill::casual)).status, 200);
  EXPECT_EQ(send(ana, with_a_message).status, 200);
  EXPECT_EQ(send(ana, farm_attempt(today(), farm::skill::idle)).status, 200);
  EXPECT_EQ(ask(ana, "GET", path).refusal(), "403 day_not_over");
  EXPECT_EQ(board("farm")["replays"], Json(false));

  now = midnight;
  EXPECT_EQ(send(ana, attempt).refusal(), "409 wrong_day");
  EXPECT_EQ(ask("GET", path).body, attempt.dump());
  EXPECT_EQ(nicks_on("farm"), "");
  EXPECT_EQ(nicks_on("farm?date=2026-06-24"), "Aná B");
  EXPECT_EQ(board("farm?date=2026-06-24")["replays"], Json(true));
}

TEST_P(Boards, ForgetReplaysAndThenEntries) {
  const User ana = add_user("Ana");
  start();
  send(ana, farm_attempt(today()));
  begin_attempt(ana);
  const std::string path = "/api/daily/farm/replay?date=2026-06-24&nick=ana";
  now += days_of_replays * day;
  forget_old_boards(*sql, now);
  EXPECT_EQ(ask("GET", path).status, 200);

  now += day;
  EXPECT_EQ(ask("GET", path).refusal(), "404 no_such_replay");
  EXPECT_TRUE(eventually([this] { return rows_in("mines_boards") == 0; }));
  EXPECT_EQ(rows_in("daily_replays") + rows_in("mines_attempts"), 0);
  EXPECT_EQ(nicks_on("farm?date=2026-06-24"), "Ana");

  add_crowd(1200);
  forget_old_boards(*sql, now + (days_of_boards + 1) * day);
  EXPECT_EQ(rows_in("daily_entries"), 0);
}

TEST_P(Boards, LoseAllThatADeletedAccountHad) {
  const User ana = add_user("Ana");
  start();
  send(ana, farm_attempt(today()));
  send(ana, cleared(begin_attempt(ana)));
  EXPECT_EQ(rows_in("daily_replays"), 2);
  EXPECT_LT(ask(ana, "DELETE", "/api/me").status, 300);
  EXPECT_EQ(rows_in("daily_entries") + rows_in("daily_replays") + rows_in("mines_attempts"), 0);
}

TEST_P(Boards, ShowAHundredAndTheCallersRankFarBelowThem) {
  const User ana = add_user("Ana");
  add_crowd(2500);
  start();
  EXPECT_EQ(board("farm")["total"], Json(2500));
  EXPECT_EQ(send(ana, farm_attempt(today())).json()["rank"], Json(2501));
  const Json seen = ask(ana, "GET", "/api/daily/farm").json();
  ASSERT_EQ(seen["entries"].items().size(), 100U);
  EXPECT_EQ(seen["entries"].items().back()["nick"], Json("p100"));
  EXPECT_EQ(seen["me"]["rank"], Json(2501));
  EXPECT_EQ(seen["total"], Json(2501));
  now += 10;
  EXPECT_EQ(board("farm")["total"], Json(2501));
}

}  // namespace
}  // namespace qm::server
