#include "games/shooter/rules/paths/ways.hpp"
#include "games/shooter/rules/referees/referee.hpp"
#include "games/shooter/rules/streaks/dispatcher.hpp"
#include "games/shooter/rules/supplies.hpp"

namespace qm::shooter {
namespace {

using Phase = Round::Phase;
using Ending = Round::Ending;

constexpr int work_points = 300;
constexpr int checkpoint = Round::defusing_ticks / 2;
// Slower than this is standing still.
constexpr float stillness = 0.5f;

// Holding the key, and doing nothing else with their hands.
bool is_working(const Player& player) {
  const Hands& hands = player.fighter.hands;
  const bool busy = hands.cooldown() > 0 || is_unarmed(hands.activity) ||
                    hands.activity == Activity::drawing || hands.activity == Activity::winding_up ||
                    hands.activity == Activity::throwing;
  return player.alive && Command{player.fighter.buttons}.held(Button::use) && !busy;
}

class Bomb final : public Referee {
 public:
  explicit Bomb(Levers levers)
      : Referee(levers), state_(levers.state()), round_(state_.objective.emplace<Round>()) {
    state_.intermission = true;
  }

  void tick() override {
    --round_.ticks_left;
    switch (round_.phase) {
      case Phase::preparing: return prepare();
      case Phase::live: return attack();
      case Phase::planted: return defend();
      case Phase::over:
        if (round_.ticks_left == 0) begin_next_round();
        return;
    }
  }

  std::optional<Seat> verdict() const override { return verdict_by_score(Round::rounds_to_win); }

  std::span<const Spawn> spawns(Seat seat) const override {
    const Map& map = match_.world().map();
    return state_.players[seat].team == round_.attackers ? map.attack_spawns : map.defence_spawns;
  }

  void joined(Seat seat) override {
    if (round_.phase == Phase::preparing) state_.players[seat].fighter.frozen_ticks = round_.ticks_left;
  }
  void leaving(Seat seat) override { let_go(seat); }
  void lifted(Seat seat) override { let_go(seat); }
  void fell(const Event& death) override { let_go(death.target); }

 private:
  void enter(Phase phase, int ticks_long) {
    round_.phase = phase;
    round_.ticks_left = ticks_long;
    round_.worker = nobody;
    round_.work_ticks = 0;
    state_.intermission = phase == Phase::preparing;
  }

  void prepare() {
    for (Player& player : state_.players) player.fighter.frozen_ticks = player.alive ? round_.ticks_left : 0;
    hand_out_bomb();
    if (round_.ticks_left > 0) return;
    enter(Phase::live, Round::live_ticks);
    match_.announce(News::round_live);
  }

  // The attackers take turns to carry it.
  void hand_out_bomb() {
    if (round_.carrier != nobody || round_.lying) return;
    std::vector<Seat> attackers;
    for (Seat seat = 0; seat < max_players; ++seat)
      if (state_.players[seat].alive && state_.players[seat].team == round_.attackers)
        attackers.push_back(seat);
    if (attackers.empty()) return;
    round_.carrier = attackers[attackers.size() - 1 - (round_.number - 1) % attackers.size()];
    footing_ = state_.players[round_.carrier].fighter.body.position;
  }

  void let_go(Seat seat) {
    if (round_.worker == seat) rest();
    if (round_.carrier != seat) return;
    round_.carrier = nobody;
    if (round_.phase == Phase::preparing) return;
    round_.lying = true;
    round_.bomb = footing_;
    match_.announce(News::bomb_dropped, 0, seat, round_.bomb);
  }

  void rest() {
    round_.worker = nobody;
    round_.work_ticks = round_.phase == Phase::planted && round_.work_ticks >= checkpoint ? checkpoint : 0;
  }

  // True once it is done.
  bool work(Seat seat, int ticks_needed) {
    round_.worker = seat;
    state_.players[seat].fighter.shield_ticks = 0;
    if (++round_.work_ticks < ticks_needed) return false;
    reward(seat, work_points);
    ++state_.objectives;
    return true;
  }

  void attack() {
    hand_out_bomb();
    for (Seat seat = 0; seat < max_players && round_.lying; ++seat) {
      const Player& player = state_.players[seat];
      if (player.team != round_.attackers || !can_reach(player, round_.bomb, match_.world())) continue;
      round_.lying = false;
      round_.carrier = seat;
      match_.announce(News::bomb_taken, 0, seat, round_.bomb);
    }
    if (round_.carrier != nobody) carry(round_.carrier);
    if (round_.phase == Phase::live && round_.ticks_left == 0) end_round(Ending::timed_out);
  }

  void carry(Seat seat) {
    const Body& body = state_.players[seat].fighter.body;
    const Ways& ways = match_->ways();
    const SpotId spot = ways.spot_at(body.position);
    if (ways.in_play(spot)) footing_ = ways[spot].at;
    const int site = site_at(match_.world().map(), body.position);
    const bool still = body.grounded && length(body.velocity) < stillness;
    if (site < 0 || !still || !is_working(state_.players[seat])) return rest();
    if (!work(seat, Round::planting_ticks)) return;
    enter(Phase::planted, Round::fuse_ticks);
    round_.carrier = nobody;
    round_.lying = true;
    round_.bomb = footing_;
    round_.site = site;
    match_.announce(News::planted, site, seat, round_.bomb);
  }

  bool is_defusing(Seat seat) const {
    const Player& player = state_.players[seat];
    return player.team == round_.defenders() && is_working(player) &&
           round_.within_reach(player.fighter.eye(), match_.world());
  }

  void defend() {
    if (round_.worker != nobody && !is_defusing(round_.worker)) rest();
    Seat worker = round_.worker;
    for (Seat seat = 0; seat < max_players && worker == nobody; ++seat)
      if (is_defusing(seat)) worker = seat;
    if (worker != nobody && work(worker, Round::defusing_ticks)) return end_round(Ending::defused, worker);
    if (round_.ticks_left == 0) blow_up();
  }

  void blow_up() {
    end_round(Ending::blew_up);
    round_.lying = false;
    for (Seat seat = 0; seat < max_players; ++seat) {
      const Vec3 feet = state_.players[seat].fighter.body.position;
      if (distance(feet, round_.bomb) > Round::blast_radius) continue;
      match_.inflict({.news = {.target = seat, .cause = Cause::bomb, .at = feet, .toward = round_.bomb},
                      .damage = full_health,
                      .certain = true});
    }
  }

  void end_round(Ending ending, Seat hero = nobody) {
    enter(Phase::over, Round::over_ticks);
    round_.ending = ending;
    ++state_.team_scores[round_.winners()];
    match_.announce(News::round_over, static_cast<int>(ending), hero, round_.bomb);
  }

  void begin_next_round() {
    const bool half_time = round_.number == Round::rounds_in_a_half;
    round_ = {.number = round_.number + 1, .attackers = half_time ? round_.defenders() : round_.attackers};
    state_.intermission = true;
    state_.things.clear();
    for (Seat seat = 0; seat < max_players && match_.dispatcher() != nullptr; ++seat)
      match_.dispatcher()->recall(seat);
    for (int& wait : state_.pickup_waits) wait = std::min(wait, 0);
    // So that where anyone stood is held against no spawn.
    for (Player& player : state_.players) player.alive = false;
    for (Seat seat = 0; seat < max_players; ++seat)
      if (state_.players[seat].present) match_.spawn(seat);
    match_.announce(News::round_began, round_.number);
    prepare();
  }

  MatchState& state_;
  Round& round_;
  // The last place that the carrier stood which anyone can walk to. The bomb never lies anywhere else.
  Vec3 footing_;
};

}  // namespace

std::unique_ptr<Referee> referee_bomb(Levers levers) { return std::make_unique<Bomb>(levers); }

}  // namespace qm::shooter
