#include "core/maths.hpp"
#include "games/shooter/rules/paths/ways.hpp"
#include "games/shooter/rules/referees/referee.hpp"

namespace qm::shooter {
namespace {

// Less one for each player inside.
constexpr int capture_seconds = 26;
constexpr float decay_per_tick = 0.1f * tick_seconds;
// Well under a tick's progress.
constexpr float rounding = 2e-4f;
constexpr int capture_points = 200;
// Nobody is born this near the zone while there is anywhere else.
constexpr float spawn_clearance = 16;

// The share of a ring round a spot that is on its floor, in play and in its sight.
float roominess(const Ways& ways, Vec3 centre) {
  constexpr int points = 12;
  int clear = 0;
  for (int i = 0; i < points; ++i) {
    const Vec3 rim = centre + heading_of(i * 2 * maths::pi / points) * (Zone::radius * 0.8f);
    const SpotId spot = ways.spot_at(rim);
    clear += ways.in_play(spot) && std::abs(ways[spot].at.y - centre.y) < 0.2f &&
             ways.world().clear_between(centre + up(1), rim + up(1));
  }
  return static_cast<float>(clear) / points;
}

class Domination final : public Referee {
 public:
  explicit Domination(Levers levers) : Referee(levers), zone_(match_.state().objective.emplace<Zone>()) {
    zone_.at = next_place(std::nullopt);
  }

  void tick() override {
    zone_.inside = {};
    for (const Player& player : match_.state().players)
      if (is_inside(player)) ++zone_.inside[player.team];
    if (zone_.contested()) return;
    const Team present = zone_.inside.leader();
    if (present == Team::none) return lose(decay_per_tick);
    const float gain = tick_seconds / (capture_seconds - zone_.inside[present]);
    if (zone_.holder == rival_of(present)) return lose(gain);
    zone_.holder = present;
    zone_.progress += gain;
    if (zone_.progress >= 1 - rounding) capture();
  }

  std::optional<Seat> verdict() const override { return verdict_by_score(Zone::captures_to_win); }

  float cost_of(const Spawn& spawn) const override {
    return 4 * std::max(0.f, spawn_clearance - distance(spawn.at, zone_.at));
  }

 private:
  bool is_inside(const Player& player) const {
    return player.alive && zone_.contains(player.fighter.body.position);
  }

  void lose(float share) {
    zone_.progress -= share;
    if (zone_.progress > rounding) return;
    zone_.progress = 0;
    zone_.holder = Team::none;
  }

  void capture() {
    MatchState& state = match_.state();
    for (Seat seat = 0; seat < max_players; ++seat)
      if (is_inside(state.players[seat])) reward(seat, capture_points);
    ++state.team_scores[zone_.holder];
    ++state.objectives;
    match_.announce(News::zone_taken, static_cast<int>(zone_.holder), nobody, zone_.at);
    zone_ = {.at = next_place(zone_.at)};
  }

  // The first random spot that is roomy and far enough from the last, or else the best of many.
  Vec3 next_place(std::optional<Vec3> last) const {
    constexpr int tries = 400;
    constexpr float roomy_enough = 0.9f;
    const Ways& ways = match_->ways();
    const Box& bounds = ways.world().map().bounds;
    const float far_enough = length(level(bounds.size())) / 3;
    Vec3 best = level(bounds.centre());
    float best_worth = 0;
    for (int tried = 0; tried < tries && best_worth < 1; ++tried) {
      const SpotId spot = match_.random().below(std::ssize(ways.spots()));
      if (!ways.in_play(spot) || !ways[spot].open) continue;
      const Vec3 at = ways[spot].at;
      const float apart = last ? std::min(distance(*last, at) / far_enough, 1.f) : 1;
      const float worth = apart * std::min(roominess(ways, at) / roomy_enough, 1.f);
      if (worth <= best_worth) continue;
      best = at;
      best_worth = worth;
    }
    return best;
  }

  Zone& zone_;
};

}  // namespace

std::unique_ptr<Referee> referee_domination(Levers levers) { return std::make_unique<Domination>(levers); }

}  // namespace qm::shooter
