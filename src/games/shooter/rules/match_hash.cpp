#include "games/shooter/rules/match.hpp"
#include "games/shooter/rules/streaks/dispatcher.hpp"

namespace qm::shooter {

std::uint64_t Match::hash() const {
  Hasher hasher;
  hasher.add(state_.tick, state_.ticks_left, state_.ended, state_.winner, random_.state(), things_made_,
             shots_made_);
  for (Seat seat = 0; seat < max_players; ++seat) {
    const Player& player = state_.players[seat];
    const Score& score = player.score;
    const Record& record = records_[seat];
    hasher.add(player.present, player.alive, score.kills, score.deaths, score.head_kills, score.points);
    each_field(player.fighter, [&](const auto& field) { hasher.add(field); });
    hasher.add(record.health, record.damage, record.born_at, record.respawn_at, record.change_at,
               record.egg_until, record.heals_at.value_or(-1), record.next_loadout.saber_colour);
    for (const WeaponId kind : record.next_loadout.weapons) hasher.add(kind);
  }
  for (const Thing& thing : state_.things)
    hasher.add(thing.id, thing.kind, thing.owner, thing.position, thing.velocity, thing.age, thing.resting,
               thing.count, thing.popped_at, thing.power, thing.shot);
  for (const int wait : state_.pickup_waits) hasher.add(wait);
  // A deathmatch has none of the rest, and its replays record a hash without it.
  if (setup_.mode->lineup != Lineup::each_alone || !state_.creatures.empty()) hash_mode(hasher);
  if (dispatcher_) dispatcher_->hash(hasher);
  return hasher.value();
}

void Match::hash_mode(Hasher& hasher) const {
  hasher.add(state_.team_scores.red, state_.team_scores.blue, state_.objectives, state_.intermission);
  for (const Player& player : state_.players)
    hasher.add(player.team, player.score.objectives, player.fighter.frozen_ticks);
  for (const Creature& creature : state_.creatures)
    hasher.add(creature.present, creature.kind, creature.id, creature.body.position, creature.body.velocity,
               creature.yaw, creature.stoop, creature.act, creature.act_ticks, creature.health,
               creature.shock_ticks);
  std::visit(
      [&](const auto& kind) { each_objective_field(kind, [&](const auto& field) { hasher.add(field); }); },
      state_.objective);
}

}  // namespace qm::shooter
