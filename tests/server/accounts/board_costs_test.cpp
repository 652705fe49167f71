// The figures in docs/daily-boards.md. Times are printed and never judged.
#include <iostream>

#include "board_server.hpp"
#include "games/orbita/rules/daily_entry.hpp"
#include "support/full_sweep.hpp"

namespace qm::server {
namespace {

class BoardCosts : public BoardServer {
 protected:
  void SetUp() override {
    if (!full_sweep()) GTEST_SKIP();
  }

  static void time(const std::string& what, int times, const std::function<void()>& work) {
    std::vector<double> each(times);
    for (double& ms : each) {
      const double began = steady_seconds();
      work();
      ms = 1000 * (steady_seconds() - began);
    }
    std::ranges::sort(each);
    std::cout << what << ": median " << each[times / 2] << " ms, most " << each.back() << " ms\n";
  }

  void time_entry(const std::string& what, const User& user, const Replay& replay) const {
    const std::string body = replay.dump();
    time(what + " (" + std::to_string(body.size()) + " bytes)", 9,
         [&] { EXPECT_EQ(ask(user, "POST", "/api/daily/" + replay.game, body).status, 200); });
  }
};
ON_BOTH_DATABASES(BoardCosts);

// A whole run, and then amulets moved to and fro up to the limit on actions.
Replay longest_run(Date date) {
  const orbita::Setup setup = orbita::daily_setup(date);
  orbita::Run run(setup);
  std::vector<orbita::Action> log;
  const auto pad = [&log](const orbita::Run& at, const orbita::Action&) {
    if (at.state().amulets.size() < 2 || at.refusal(orbita::Action::move(0, 1))) return;
    while (std::ssize(log) < orbita::max_replay_actions - 500)
      log.insert(log.end(), 2, orbita::Action::move(0, 1));
  };
  play_run(run, orbita::Policy::planner, 1, {.endless = true, .log = &log, .watch = pad});
  return make_replay(setup, log, run);
}

TEST_P(BoardCosts, OfTheWorstReplays) {
  const User ana = add_user("Ana");
  now += 3 * day;
  ASSERT_EQ(today().weekday(), 6);
  start();
  time_entry("farm, a bot", ana, farm_attempt(today()));
  farm::Attempt frantic(today());
  for (int tick = 0; !frantic.over(); ++tick)
    frantic.step(farm::Command::at(Vec2{1, 1} * (tick % 2 * farm::board_size), true));
  time_entry("farm, corner to corner", ana, farm::Recording::of(frantic).to_replay());
  time_entry("orbita, a bot", ana, orbita_run(orbita::daily_setup(today()), 99));
  time_entry("orbita, padded", ana, longest_run(today()));

  mines::Game game = begin_attempt(ana);
  mines::Game swept = game;
  mines::sweep(swept);
  time_entry("mines, a bot", ana, make_replay(swept));
  const User bia = add_user("Bia");
  begin_attempt(bia);
  while (game.moves().size() < 9500) game.apply({.cell = game.setup().start});
  time_entry("mines, padded", bia, cleared(game));

  // Reading an object's keys is quadratic in their number, so this costs more than any game.
  std::string keys = "{";
  for (std::size_t key = 1; key < Json::max_members; ++key)
    keys += "\"" + std::to_string(key + 1000) + "\":0,";
  std::string junk = "[";
  while (junk.size() + keys.size() + 9 < orbita::max_entry_bytes) junk += keys + "\"\":0},";
  time("orbita, nothing but keys", 9,
       [&] { EXPECT_EQ(ask(ana, "POST", "/api/daily/orbita", junk + "0]").status, 400); });
}

TEST_P(BoardCosts, OfAHundredThousandEntries) {
  const User last = add_user("Last");
  add_crowd(100'000);
  sql->script(GetParam() == "postgres" ? "VACUUM ANALYZE" : "SELECT 1");
  start();
  EXPECT_EQ(send(last, farm_attempt(today())).json()["rank"], Json(100'001));
  time("a guest's view", 100, [this] { EXPECT_EQ(ask("GET", "/api/daily/farm").status, 200); });
  time("the last player's view", 100, [&] { EXPECT_EQ(ask(last, "GET", "/api/daily/farm").status, 200); });
}

}  // namespace
}  // namespace qm::server
