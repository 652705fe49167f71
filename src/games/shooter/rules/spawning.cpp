#include <utility>

#include <limits>
#include "games/shooter/rules/flight.hpp"
#include "games/shooter/rules/lives.hpp"
#include "games/shooter/rules/match.hpp"
#include "games/shooter/rules/movement.hpp"
#include "games/shooter/rules/referees/referee.hpp"
#include "games/shooter/rules/supplies.hpp"

namespace qm::shooter {
namespace {

// A spawn's worth is its distance from the nearest enemy, up to `far_enough`. Luck keeps it from being
// guessed, and being hidden is worth any distance but the shortest.
constexpr float far_enough = 30;
constexpr float luck = 1.25f;
constexpr float cost_of_being_seen = 28;
constexpr float cost_of_crowding = 10;
constexpr int seed_count = 1 << 16;

bool threatens(const Thing& thing, Vec3 place) {
  const Nature& nature = nature_of(thing.kind);
  return nature.cause != Cause::smoke && distance(thing.position, place) < nature.blast.radius;
}

}  // namespace

const Spawn& Match::safest_spawn(Seat seat) {
  static constexpr Spawn origin;
  const Targets enemies = targets_for(seat, 0);
  const Spawn* best = &origin;
  float best_worth = std::numeric_limits<float>::lowest();
  for (const Spawn& spawn : referee_->spawns(seat)) {
    const Vec3 eye = spawn.at + up(build::eye_height(0));
    float worth = far_enough;
    for (const Target& enemy : enemies) worth = std::min(worth, distance(enemy.position, spawn.at));
    worth *= random_.range(1, luck);
    worth -= referee_->cost_of(spawn);
    for (const Player& other : state_.players) {
      const bool mate = &other != &state_.players[seat] && are_mates(other.team, state_.players[seat].team);
      if (mate && other.alive && distance(other.fighter.body.position, spawn.at) < 1)
        worth -= cost_of_crowding;
    }
    if (worth <= best_worth) continue;
    const auto sees = [&](const Target& enemy) { return setup_.world->clear_between(head_of(enemy), eye); };
    const auto near = [&](const Thing& thing) { return threatens(thing, spawn.at); };
    if (std::ranges::any_of(enemies, sees) || std::ranges::any_of(state_.things, near))
      worth -= cost_of_being_seen;
    if (worth <= best_worth) continue;
    best = &spawn;
    best_worth = worth;
  }
  return *best;
}

void Match::spawn(Seat seat) {
  const Spawn& place = safest_spawn(seat);
  Player& player = state_.players[seat];
  Record& record = records_[seat];
  const bool may_rearm = setup_.mode->arming != Arming::in_intermissions || state_.intermission;
  const Loadout loadout = may_rearm ? record.next_loadout : player.fighter.hands.loadout;
  player.alive = true;
  player.fighter = {.body = {.position = stand_at(place.at, *setup_.world)},
                    .hands = fresh_hands(loadout),
                    .look = {place.yaw, 0},
                    .shield_ticks = shield_time};
  confiscate(player.fighter.hands, setup_.permits);
  player.fighter.hands.bottomless = setup_.mode->practice;
  player.fighter.hands.seed = random_.below(seed_count);
  record.health = full_health;
  record.born_at = state_.tick;
  record.egg_until = 0;
  record.heals_at.reset();
  record.trail.begin(state_.tick, target_of(seat, player.fighter));
  tell({.kind = EventKind::spawned, .actor = seat, .power = place.yaw, .at = player.fighter.body.position});
}

void Match::board(Seat seat) {
  state_.players[seat].alive = false;
  state_.players[seat].aboard = true;
  referee_->lifted(seat);
}

// Where they left the ground, as they were, and under a shield.
void Match::set_down(Seat seat) {
  Player& player = state_.players[seat];
  Fighter& fighter = player.fighter;
  player.alive = true;
  player.aboard = false;
  if (setup_.mode->arming == Arming::at_any_time && fighter.hands.loadout != records_[seat].next_loadout)
    rearm(seat);
  fighter.body.velocity = {};
  fighter.shock_ticks = 0;
  fighter.shield_ticks = shield_time;
  records_[seat].born_at = state_.tick;
  records_[seat].trail.begin(state_.tick, target_of(seat, fighter));
  tell({.kind = EventKind::spawned, .actor = seat, .power = fighter.look.yaw, .at = fighter.body.position});
}

// New weapons and nothing else. The first that has changed comes to hand.
void Match::rearm(Seat seat) {
  Hands& hands = state_.players[seat].fighter.hands;
  const Loadout& loadout = records_[seat].next_loadout;
  const auto changed = std::ranges::mismatch(loadout.weapons, hands.loadout.weapons).in1;
  const Hands before = std::exchange(hands, fresh_hands(loadout));
  // Nobody should begin a round with a blade in hand for having chosen one.
  const bool shown =
      changed != loadout.weapons.end() && (!state_.intermission || changed == loadout.weapons.begin());
  hands.slot = shown ? weapon(*changed).slot : before.slot;
  hands.last_gun = hands.slot == Slot::melee ? before.last_gun : hands.slot;
  hands.bottomless = before.bottomless;
  hands.cups = before.cups;
  hands.smokes = before.smokes;
  hands.stakes = before.stakes;
  hands.seed = before.seed;
}

}  // namespace qm::shooter
