#include "games/shooter/rules/referee.hpp"

namespace qm::shooter {

bool are_enemies(const Mode& /*mode*/, Seat one, Seat other) { return one != other; }

std::optional<Seat> verdict(const MatchSetup& setup, const MatchState& state) {
  Seat leader = nobody;
  int most = -1;
  for (Seat seat = 0; seat < max_players; ++seat) {
    const Player& player = state.players[seat];
    if (!player.present || player.score.kills < most) continue;
    leader = player.score.kills > most ? seat : nobody;
    most = player.score.kills;
  }
  const int limit = setup.endless ? 0 : setup.mode->kills_to_win;
  if (state.ticks_left == 0 || (limit > 0 && most >= limit)) return leader;
  return std::nullopt;
}

}  // namespace qm::shooter
