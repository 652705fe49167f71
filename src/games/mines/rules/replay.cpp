#include "games/mines/rules/replay.hpp"

#include <utility>

#include "core/bytes.hpp"
#include "core/json_reader.hpp"

namespace qm::mines {
namespace {

constexpr int rules_version = 1;
constexpr std::uint32_t move_kinds = 3;
// Keeps a command's numbers well within an int.
constexpr std::int64_t largest_number = 1 << 30;

// Every stored move was accepted once, so one that is not now has been tampered with.
Result<> redo(Game& game, std::int64_t kind, std::int64_t x, std::int64_t y, std::int64_t ms) {
  const std::string where = "move " + std::to_string(game.moves().size() + 1);
  if (std::max({kind, x, y, ms}) > largest_number || std::min({kind, x, y, ms}) < 0 || kind >= move_kinds)
    return failure(where + " must be [kind, x, y, milliseconds]");
  const Move move{static_cast<Move::Kind>(kind), game.field().at(x, y), static_cast<int>(ms)};
  if (!game.apply(move).accepted() || game.moves().back() != move) return failure(where + " cannot be made");
  return {};
}

// Two varints a move: its cell and kind, and the time since the last.
std::string pack_moves(const Game& game) {
  const Field& field = game.field();
  std::string packed;
  int before = 0;
  for (const Move& move : game.moves()) {
    const int index = field.row(move.cell) * field.width() + field.column(move.cell);
    bytes::put_varint(packed, index * move_kinds + static_cast<int>(move.kind));
    bytes::put_varint(packed, move.ms - before);
    before = move.ms;
  }
  return bytes::to_base64(packed);
}

Result<> redo_packed(Game& game, std::string_view packed) {
  while (!packed.empty()) {
    const std::optional<std::uint32_t> what = bytes::take_varint(packed);
    const std::optional<std::uint32_t> wait = bytes::take_varint(packed);
    if (!what || !wait) return failure("moves are cut short");
    const std::uint32_t index = *what / move_kinds;
    const std::uint32_t width = game.field().width();
    if (Result<> done =
            redo(game, *what % move_kinds, index % width, index / width, std::int64_t{*wait} + game.ms());
        !done)
      return done;
  }
  return {};
}

// A restored game may have been dealt by an earlier generator, so that its seed now gives other mines.
Setup setup_to_replay(const Game& game) {
  Setup setup = game.setup();
  if (setup.origin == Setup::Origin::given) return setup;
  if (!std::exchange(setup.board, std::nullopt) || game.moves().empty()) return setup;
  Game dealt(setup);
  dealt.apply(game.moves().front());
  return dealt.board() == game.board() ? setup : Setup::given(game.board(), game.moves().front().cell);
}

ReplayResult result_of(const Game& game) { return {static_cast<double>(game.ms()), game.hash()}; }

Result<ReplayResult> rerun(const Replay& replay) { return play_replay(replay).transform(result_of); }

}  // namespace

Replay make_replay(const Game& game) {
  const Setup setup = setup_to_replay(game);
  Replay replay{.game = std::string(game_id),
                .rules_version = rules_version,
                .seed = setup.seed,
                .setup = setup.to_json(),
                .recorded = result_of(game)};
  for (const Move& move : game.moves()) {
    Json& command = replay.commands.push(Json::array());
    for (const int number :
         {static_cast<int>(move.kind), game.field().column(move.cell), game.field().row(move.cell), move.ms})
      command.push(number);
  }
  return replay;
}

Result<Game> play_replay(const Replay& replay) {
  Result<Setup> setup = Setup::from_json(replay.seed, replay.setup);
  if (!setup) return failure("setup: " + setup.error());
  if (setup->board && setup->origin != Setup::Origin::given)
    return failure("setup: only a given board may be written out");
  if (setup->date() && *setup != Setup::daily(*setup->date()))
    return failure("setup: this is not that day's board");
  Game game(*std::move(setup));
  for (const Json& command : replay.commands.items()) {
    const auto number = [&items = command.items()](std::size_t at) {
      return items.size() == 4 ? items[at].integer().value_or(-1) : -1;
    };
    if (const Result<> done = redo(game, number(0), number(1), number(2), number(3)); !done)
      return failure(done.error());
  }
  return game;
}

const ReplayRules replay_rules{game_id, rules_version, rerun};

Json store_game(const Game& game) {
  Setup setup = game.setup();
  if (game.phase() != Game::Phase::ready) setup.board = game.board();
  return Json::object({{"seed", setup.seed}, {"setup", setup.to_json()}, {"moves", pack_moves(game)}});
}

Result<Game> restore_game(const Json& json) {
  const JsonReader in(json);
  std::string seed;
  in.read("seed", seed, Replay::max_seed_bytes);
  const std::optional<std::string> packed = json["moves"].text().and_then(bytes::from_base64);
  if (!packed) in.reject("moves", "must be base64");
  return in.result()
      .and_then([&] { return Setup::from_json(seed, json["setup"]); })
      .and_then([&](Setup setup) {
        Game game(std::move(setup));
        return redo_packed(game, *packed).transform([&game] { return std::move(game); });
      });
}

}  // namespace qm::mines
