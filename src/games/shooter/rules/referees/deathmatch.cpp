#include "games/shooter/rules/referees/referee.hpp"

namespace qm::shooter {
namespace {

class Deathmatch final : public Referee {
 public:
  using Referee::Referee;

  std::optional<Seat> verdict() const override {
    const MatchState& state = match_.state();
    Seat leader = nobody;
    int most = -1;
    for (Seat seat = 0; seat < max_players; ++seat) {
      const Player& player = state.players[seat];
      if (!player.present || player.score.kills < most) continue;
      leader = player.score.kills > most ? seat : nobody;
      most = player.score.kills;
    }
    const int limit = match_->setup().endless ? 0 : match_->setup().mode->kills_to_win;
    if (state.ticks_left == 0 || (limit > 0 && most >= limit)) return leader;
    return std::nullopt;
  }
};

}  // namespace

std::unique_ptr<Referee> referee_deathmatch(Levers levers) { return std::make_unique<Deathmatch>(levers); }

}  // namespace qm::shooter
