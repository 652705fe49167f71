#include "games/shooter/rules/referees/referee.hpp"

namespace qm::shooter {

Seat Referee::best_of(Team team) const {
  const auto& players = match_.state().players;
  const auto worth = [&](Seat seat) {
    return std::pair(merit_of(players[seat].score, *match_->setup().mode), players[seat].score.points);
  };
  Seat best = nobody;
  for (Seat seat = 0; seat < max_players; ++seat)
    if (are_mates(team, players[seat].team) && (best == nobody || worth(seat) > worth(best))) best = seat;
  return best;
}

std::optional<Seat> Referee::verdict_by_score(int to_win) const {
  const MatchState& state = match_.state();
  const Team leader = state.team_scores.leader();
  const bool reached = !match_->setup().endless && state.team_scores[leader] >= to_win;
  if (reached || state.ticks_left == 0) return best_of(leader);
  return std::nullopt;
}

// For an objective.
void Referee::reward(Seat seat, int points) const {
  Score& score = match_.state().players[seat].score;
  ++score.objectives;
  score.points += points;
}

}  // namespace qm::shooter
