#include "server/boards/games.hpp"

#include <algorithm>
#include <format>

#include "games/farm/rules/daily_entry.hpp"
#include "games/farm/rules/replay.hpp"
#include "games/mines/rules/daily_entry.hpp"
#include "games/mines/rules/replay.hpp"
#include "games/orbita/rules/daily_entry.hpp"
#include "games/orbita/rules/replay.hpp"

namespace qm::server {
namespace {

constexpr BoardGame board_games[] = {
    {&farm::replay_rules, farm::max_entry_bytes, farm::judge_entry},
    {&orbita::replay_rules, orbita::max_entry_bytes, orbita::judge_entry},
    {.rules = &mines::replay_rules,
     .max_bytes = mines::max_entry_bytes,
     .timed = true,
     .overtime_seconds = mines::overtime_seconds},
};

struct Refusal {
  int status;
  std::string_view code;
};

// In the order of Objection::Kind.
constexpr Refusal refusals[] = {
    {400, "bad_replay"},  {400, "wrong_game"},     {409, "wrong_rules_version"}, {409, "wrong_day"},
    {422, "wrong_setup"}, {422, "altered_replay"}, {422, "nothing_played"},      {422, "not_cleared"},
};

}  // namespace

const BoardGame* find_board_game(std::string_view id) {
  const auto* found = std::ranges::find(board_games, id, &BoardGame::id);
  return found == std::end(board_games) ? nullptr : found;
}

std::expected<Replay, Objection> open_entry(const BoardGame& game, std::string_view bytes) {
  using enum Objection::Kind;
  Result<Replay> replay = Replay::parse(bytes);
  if (!replay) return objection(damaged, replay.error());
  if (replay->game != game.id()) return objection(other_game, "it is of another game");
  if (!game.rules->can_run(*replay))
    return objection(other_rules, std::format("its rules are version {}, and this server's are version {}",
                                              replay->rules_version, game.rules->version));
  return *std::move(replay);
}

Response refusal(const Objection& objection) {
  const Refusal& how = refusals[std::to_underlying(objection.kind)];
  return error_response(how.status, how.code, "The replay is refused: " + objection.cause + ".");
}

}  // namespace qm::server
