#include "games/mines/rules/daily_entry.hpp"

#include "games/mines/rules/replay.hpp"

namespace qm::mines {

std::optional<Setup> deal_ranked(Date day, std::string_view secret) {
  Setup open = Setup::daily(day);
  open.seed = secret;
  Game dealing(open);
  if (!dealing.apply({.cell = open.start}).accepted()) return std::nullopt;
  Setup setup = Setup::given(dealing.board(), open.start);
  setup.seed = Setup::ranked_seed(day);
  return setup;
}

Tier tier_of(const Game& finished) {
  if (finished.phase() != Game::Phase::won) return lost_tier;
  return finished.hints() > 0 ? hinted_tier : unaided_tier;
}

Judgement judge_entry(const Replay& replay, const Setup& dealt) {
  using enum Objection::Kind;
  // Compared as written, so that no board of the sender's choosing is ever dealt or solved.
  const Json wanted = dealt.to_json();
  const Json& sent = replay.setup;
  if (replay.seed != dealt.seed || sent["origin"] != wanted["origin"] || sent["board"] != wanted["board"] ||
      sent["start"]["x"] != wanted["start"]["x"] || sent["start"]["y"] != wanted["start"]["y"])
    return objection(other_setup, "it is not of the board that was dealt");
  const Result<Game> game = play_replay(replay);
  if (!game) return objection(damaged, game.error());
  DailyEntry entry{{.tier = tier_of(*game)}, make_replay(*game)};
  if (entry.replay.recorded != replay.recorded)
    return objection(altered, "its commands do not give its recorded result");
  if (!game->over()) return objection(unfinished, "it does not clear the board");
  if (game->moves().front().cell != dealt.start)
    return objection(other_setup, "it does not begin at the opening cell");
  return entry;
}

}  // namespace qm::mines
