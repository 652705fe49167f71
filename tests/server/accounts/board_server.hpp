#pragma once

#include "account_server.hpp"
#include "games/farm/bots/challenges.hpp"
#include "games/mines/bots/sweeper.hpp"
#include "games/mines/rules/daily_entry.hpp"
#include "games/mines/rules/replay.hpp"
#include "games/orbita/bots/playthrough.hpp"
#include "games/orbita/rules/replay.hpp"
#include "server/boards/board.hpp"

namespace qm::server {

// An AccountServer whose milliseconds stand still too, with bots to play for its users.
class BoardServer : public AccountServer {
 protected:
  static constexpr std::int64_t midnight = midsummer + day / 2;

  BoardServer() {
    options.unix_milliseconds = [this] { return now * 1000 + milliseconds; };
    options.limits.requests_per_second = 10'000;
  }

  Date today() const { return brasilia_date(now); }

  static Replay farm_attempt(Date date, const farm::Skill& skill = farm::skill::good) {
    return farm::Recording::of(farm::play_attempt(date, skill)).to_replay();
  }

  // It is given up once it has passed so many stops.
  static Replay orbita_run(const orbita::Setup& setup, int stops) {
    orbita::Run run(setup);
    std::vector<orbita::Action> log;
    const auto far_enough = [stops](const orbita::Run& at) { return at.state().stops_passed() >= stops; };
    play_run(run, orbita::Policy::greedy, 1, {.until = far_enough, .log = &log});
    return make_replay(setup, log, run);
  }

  Answer send(const User& user, const Replay& replay) const {
    return ask(user, "POST", "/api/daily/" + replay.game, replay.dump());
  }
  Json board(const std::string& game_and_query) const {
    return ask("GET", "/api/daily/" + game_and_query).json();
  }
  std::string nicks_on(const std::string& game_and_query) const {
    std::string nicks;
    const Json shown = board(game_and_query);
    for (const Json& entry : shown["entries"].items())
      nicks.append(nicks.empty() ? "" : " ").append(entry["nick"].text().value());
    return nicks;
  }

  Answer ask_to_start(const User& user, const std::string& body = "") const {
    return ask(user, "POST", "/api/daily/mines/start", body);
  }
  // With its opening cell dug.
  mines::Game begin_attempt(const User& user) const {
    const Json dealt = ask_to_start(user).json();
    mines::Game game(mines::Setup::from_json(dealt["seed"].text().value(), dealt["setup"]).value());
    game.apply({.cell = game.setup().start});
    return game;
  }
  static Replay cleared(mines::Game game) {
    for (const mines::Cell cell : game.field().cells())
      if (!game.board().is_mine(cell) && game.cover(cell) == mines::Game::Cover::turf)
        game.apply({.cell = cell, .ms = game.ms() + 1});
    return make_replay(game);
  }

  std::int64_t rows_in(const std::string& table) const {
    return sql->value("SELECT COUNT(*) FROM " + table).integer();
  }

  // Accounts p1, p2…, each with a farm entry of today that is worse than the one before.
  void add_crowd(int size) const {
    sql->script("WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < " +
                std::to_string(size) +
                ") INSERT INTO accounts (id, nick, nick_key, password_hash, created) "
                "SELECT i, 'p' || i, 'p' || i, '', 0 FROM n");
    sql->run(
        "INSERT INTO daily_entries SELECT $1, 'farm', id, 0, id - 1e7, 0 FROM accounts WHERE created = 0",
        {today().days()});
  }

  std::atomic<std::int64_t> milliseconds = 0;
};

}  // namespace qm::server
