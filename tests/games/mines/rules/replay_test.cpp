#include "games/mines/rules/replay.hpp"

#include "games/mines/bots/sweeper.hpp"
#include "games/mines/rules/staging.hpp"

namespace qm::mines {
namespace {

// Free, classic, daily and given games in turn.
Game varied(int number) {
  if (number % 4 == 2) return Game(Setup::daily(Date{2026, 6, 1}.plus_days(number)));
  if (number % 4 == 3) return Game(Setup::given(board_of("-----.. -..*... ..*..-. *....*. -------")));
  return dealt(Plan::standard(sizes[0], shapes()[number % 9], number % 4 == 0), number);
}

Json parsed(const std::string& text) { return Json::parse(text).value(); }

Json with(Json json, std::string_view key, const std::string& value) {
  json.set(key, parsed(value));
  return json;
}

std::string cause(const Result<Game>& game) { return game ? "accepted" : game.error(); }

void expect_same(const Result<Game>& copy, const Game& game) {
  ASSERT_TRUE(copy) << copy.error();
  EXPECT_EQ(copy->hash(), game.hash());
  EXPECT_TRUE(copy->moves() == game.moves() && copy->setup().plan == game.setup().plan);
  EXPECT_EQ(copy->is_no_guess(), game.is_no_guess());
  EXPECT_EQ(copy->mines_left(), game.mines_left());
}

TEST(Replay, AnyGameReRunsToItsResult) {
  for (int number = 0; number < amount(40, 1000); ++number) {
    Random random(number, 0);
    Game game = varied(number);
    for (int moves = 0; moves < number * 10 && !game.over(); ++moves) game.apply(wander(game, random));
    const Replay replay = Replay::parse(make_replay(game).dump()).value();
    EXPECT_EQ(replay.recorded.score, game.ms());
    EXPECT_TRUE(replay_rules.rerun(replay) == replay.recorded);
    expect_same(play_replay(replay), game);
  }
}

TEST(Replay, AChangedMoveIsRefusedOrChangesTheResult) {
  Game game = varied(0);
  sweep(game);
  const Replay honest = make_replay(game);
  const auto then = [&honest](const std::string& command) {
    Replay replay = honest;
    replay.commands = parsed("[[0,4,4,0],[1,0,0,50]," + command + "]");
    return cause(play_replay(replay));
  };
  EXPECT_EQ(then("[2,0,0,50]"), "accepted");
  for (const char* command : {"null", "[0,0,0]", "[0,0,0,60,0]", "[3,0,0,60]", "[0,-1,0,60]", "[0,0.5,0,60]",
                              "[0,\"0\",0,60]", "[0,0,0,1e18]", "[0,4294967296,0,60]"})
    EXPECT_EQ(then(command), "move 3 must be [kind, x, y, milliseconds]") << command;
  for (const char* command : {"[0,9,0,60]", "[0,0,0,49]", "[0,0,0,86400001]"})
    EXPECT_EQ(then(command), "move 3 cannot be made") << command;

  Replay overrun = honest;
  overrun.commands.push(honest.commands.items().back());
  EXPECT_FALSE(play_replay(overrun));
  Replay reseeded = honest;
  reseeded.seed = "another";
  EXPECT_FALSE(replay_rules.rerun(reseeded) == honest.recorded);
}

TEST(Replay, ASetupThatNoGameHasIsRefused) {
  const Replay honest = make_replay(varied(0));
  for (const auto& [key, value] : {std::pair{"width", "4"},
                                   {"height", "101"},
                                   {"mines", "0"},
                                   {"mines", "81"},
                                   {"mines", "null"},
                                   {"shape", "\"moon\""},
                                   {"origin", "7"},
                                   {"no_guess", "1"},
                                   {"start", R"({"x":9,"y":0})"},
                                   {"board", "\"*.\""}}) {
    Replay replay = honest;
    replay.setup.set(key, parsed(value));
    EXPECT_TRUE(cause(play_replay(replay)).contains(key)) << key << ": " << cause(play_replay(replay));
  }
}

TEST(Replay, ADailyOneMustBeOfThatDaysBoard) {
  Game game(mines::Setup::daily({2026, 6, 24}));
  sweep(game);
  const Replay honest = make_replay(game);
  EXPECT_EQ(make_replay(restore_game(store_game(game)).value()), honest);
  for (const Json& setup : {with(honest.setup, "mines", "1"), with(honest.setup, "no_guess", "false"),
                            with(honest.setup, "start", "null"), store_game(game)["setup"]}) {
    Replay replay = honest;
    replay.setup = setup;
    EXPECT_TRUE(cause(play_replay(replay)).starts_with("setup: ")) << setup.dump();
  }
  for (const char* seed : {"daily-2026-06-25", "daily-2026-02-30", "milho"}) {
    Replay replay = honest;
    replay.seed = seed;
    EXPECT_TRUE(cause(play_replay(replay)).starts_with("setup: ")) << seed;
  }
}

TEST(Stored, AGameThatIsRestoredAfterEveryMovePlaysOnAlike) {
  for (int number = 0; number < amount(12, 120) && !HasFailure(); ++number) {
    Random random(number, 0);
    Game game = varied(number);
    Result<Game> copy = game;
    while (!HasFailure()) {
      copy = restore_game(parsed(store_game(*copy).dump()));
      expect_same(copy, game);
      if (game.over() || !copy || std::ssize(game.moves()) == amount(200, 2000)) break;
      const Move move = wander(game, random);
      EXPECT_EQ(copy->apply(move).opened, game.apply(move).opened);
    }
  }
}

TEST(Stored, ItKeepsItsBoardWhateverTheSeedWouldDeal) {
  Game game = varied(0);
  sweep(game, 5);
  expect_same(restore_game(with(store_game(game), "seed", "\"another\"")), game);
}

TEST(Stored, ItsReplayHoldsTheBoardIfTheSeedNoLongerDealsIt) {
  Game game = varied(0);
  sweep(game);
  const Replay replay = make_replay(restore_game(with(store_game(game), "seed", "\"another\"")).value());
  EXPECT_EQ(play_replay(replay).value().hash(), game.hash());
}

TEST(Stored, DamageIsNamed) {
  Game game = varied(0);
  sweep(game, 5);
  const Json stored = store_game(game);
  for (const char* moves : {"null", "\"?\"", "\"AA==\"", "\"/////w8A\"", "\"AQA=\"", "\"////////////\""})
    EXPECT_TRUE(cause(restore_game(with(stored, "moves", moves))).contains("move")) << moves;
  EXPECT_TRUE(cause(restore_game(with(stored, "setup", with(stored["setup"], "mines", "11").dump())))
                  .contains("board"));
  const Json given = store_game(varied(3));
  EXPECT_EQ(
      cause(restore_game(with(given, "setup", with(given["setup"], "start", R"({"x":3,"y":1})").dump()))),
      "start is a mine");
}

}  // namespace
}  // namespace qm::mines
