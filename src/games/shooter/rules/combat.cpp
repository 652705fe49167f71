#include <utility>

#include "games/shooter/rules/lives.hpp"
#include "games/shooter/rules/match.hpp"
#include "games/shooter/rules/movement.hpp"
#include "games/shooter/rules/referees/referee.hpp"
#include "games/shooter/rules/shapes.hpp"
#include "games/shooter/rules/streaks/dispatcher.hpp"
#include "games/shooter/rules/wound.hpp"

namespace qm::shooter {
namespace {

constexpr int hit_points = 10;
constexpr int kill_points = 100;
constexpr int head_kill_points = 150;
constexpr int regeneration_wait = ticks(5);
// A shove lifts its victim by this share of itself, so that they fly and do not slide.
constexpr float shove_lift = 0.35f;
// Cosines: of half a blade's sweep, and of half the arc behind a pig.
constexpr float blade_sweep = 0.72f;
constexpr float back_arc = 0.5f;
constexpr float reach_slack = 0.002f;
constexpr float bacon_hop = 5.5f;
constexpr float bacon_carry = 0.55f;

Event news_of(const Event& deed, Seat victim, Vec3 wound) {
  return {.actor = deed.actor, .target = victim, .weapon = deed.weapon, .at = wound, .toward = deed.at};
}

void gather_bullet(std::vector<Wound>& wounds, const Event& fired, const BulletPath& path, int shot) {
  const Weapon& gun = weapon(fired.weapon);
  Event passed;
  for (const Strike& strike : path.strikes) {
    if (strike.solid) {
      passed.mark(Mark::through_wall);
      continue;
    }
    const bool head = strike.kind == Strike::Kind::head;
    Wound wound{.news = news_of(fired, strike.seat, strike.point),
                .damage = gun.damage * fired.power * strike.share * (head ? gun.head_factor : 1),
                .shove = (normalised(level(fired.toward)) + up(shove_lift)) * (gun.shove * strike.share),
                .shot = shot};
    wound.news.marks = passed.marks;
    wound.news.mark(Mark::head, head);
    gather(wounds, wound);
    passed.mark(Mark::collateral);
  }
}

// The nearest part of a pig that is within a blade's sweep, or failing that on its very line.
std::optional<Hit> cut_on(const Target& target, const Event& swung, float reach, const World& world) {
  std::optional<Hit> cut = hit_on(target, swung.at, swung.toward, reach);
  if (cut && !world.clear_between(swung.at, cut->point)) cut.reset();
  for (const Hit& part : {nearest_on_trunk(target, swung.at), nearest_on_head(target, swung.at)}) {
    if (part.distance > (cut ? cut->distance : reach) || dot(-part.normal, swung.toward) < blade_sweep)
      continue;
    if (world.clear_between(swung.at, part.point)) cut = part;
  }
  return cut;
}

bool is_behind(const Target& target, Vec3 attacker) {
  return dot(heading_of(target.yaw), normalised(level(target.position - attacker))) > back_arc;
}

}  // namespace

Targets Match::targets_for(Seat attacker, std::int32_t seen) const {
  Targets targets;
  targets.reserve(max_players + state_.creatures.size());
  for (Seat seat = 0; seat < max_players; ++seat) {
    const Player& player = state_.players[seat];
    if (!player.alive || !state_.are_enemies(attacker, seat)) continue;
    targets.push_back(seen == 0 ? target_of(seat, player.fighter) : records_[seat].trail.at(seen));
  }
  for (std::size_t i = 0; i < state_.creatures.size() && is_player(attacker); ++i) {
    const Creature& creature = state_.creatures[i];
    if (creature.present)
      targets.push_back(seen == 0 ? target_of(seat_of_creature(i), creature) : hides_[i].trail.at(seen));
  }
  return targets;
}

void Match::shoot(const Event& fired, std::int32_t seen) {
  std::vector<Wound> wounds;
  for (const BulletPath& path :
       bullet_paths(fired, *setup_.world, targets_for(fired.actor, seen), setup_.mode->collateral)) {
    gather_bullet(wounds, fired, path, shots_made_);
    if (dispatcher_) dispatcher_->catch_bullet(fired, path, seen);
  }
  for (Wound& wound : wounds) {
    wound.news.rewound = rewinding(state_.tick, seen);
    inflict(wound);
  }
}

void Match::swing(const Event& swung, std::int32_t seen) {
  const Weapon& blade = weapon(swung.weapon);
  const bool heavy = swung.has(Mark::heavy);
  float reach = (heavy ? blade.stab.range : blade.range) + reach_slack;
  std::optional<Wound> wound;
  for (const Target& target : targets_for(swung.actor, seen)) {
    const auto cut = cut_on(target, swung, reach, *setup_.world);
    if (!cut) continue;
    reach = cut->distance;
    const bool backstab = blade.stab.damage > 0 && is_behind(target, swung.at);
    wound = Wound{.news = news_of(swung, target.seat, cut->point),
                  .damage = backstab ? full_health
                            : heavy  ? blade.stab.damage
                                     : blade.damage,
                  .shot = shots_made_};
    wound->news.rewound = rewinding(state_.tick, seen);
    wound->news.mark(Mark::heavy, heavy);
    wound->news.mark(Mark::backstab, backstab);
  }
  if (wound) inflict(*wound);
}

void Match::inflict(const Wound& wound) {
  Event news = wound.news;
  if (is_creature(news.target)) return harm_creature(wound);
  Player& victim = state_.players[news.target];
  Record& record = records_[news.target];
  const bool sheltered = victim.fighter.shield_ticks > 0 || victim.fighter.frozen_ticks > 0;
  if (!victim.alive || (sheltered && !wound.certain)) return;
  if (!setup_.steady) shove(victim.fighter.body, wound.shove);
  if (wound.blinds_ticks > 0) record.egg_until = state_.tick + wound.blinds_ticks;
  const bool shock = news.cause == Cause::stake;
  if (shock) victim.fighter.shock_ticks = shock_time;

  const float before = record.health;
  record.health = std::max(before - wound.damage, shock ? std::min(before, 1.f) : 0.f);
  record.heals_at.reset();
  if (news.actor != news.target) {
    record.heals_at = state_.tick + regeneration_wait;
    credit(news, wound, record.scored_shots);
  }
  news.kind = EventKind::hurt;
  news.amount = shown_health(before) - shown_health(record.health);
  tell(news);
  if (shown_health(record.health) == 0) fell(news);
}

void Match::credit(Event& news, const Wound& wound, std::span<int> scored_shots) {
  if (!is_player(news.actor)) return;
  records_[news.actor].damage += wound.damage;
  if (std::exchange(scored_shots[news.actor], wound.shot) == wound.shot || news.cause == Cause::hawk) return;
  state_.players[news.actor].score.points += hit_points;
  news.power = hit_points;
}

void Match::credit_kill(Event& news) {
  news.kind = EventKind::died;
  news.power = 0;
  if (!is_player(news.actor) || news.actor == news.target) return;
  Score& score = state_.players[news.actor].score;
  const int points = news.cause == Cause::hawk ? hawk_kill_points
                     : news.has(Mark::head)    ? head_kill_points
                                               : kill_points;
  score.points += points;
  news.power = points;
  if (!referee_->counts_as_kill(news)) return;
  ++score.kills;
  score.head_kills += news.has(Mark::head) ? 1 : 0;
}

void Match::fell(Event news) {
  Player& victim = state_.players[news.target];
  Record& record = records_[news.target];
  victim.alive = false;
  ++victim.score.deaths;
  record.health = 0;
  record.respawn_at = state_.tick + setup_.mode->respawn_ticks;

  news.at = victim.fighter.body.position;
  credit_kill(news);
  tell(news);
  add({.kind = ThingKind::bacon,
       .owner = news.target,
       .position = belly_of(target_of(news.target, victim.fighter)),
       .velocity = level(victim.fighter.body.velocity) * bacon_carry + up(bacon_hop)});
  note_death(news);
}

void Match::note_death(const Event& death) {
  if (is_player(death.actor) && death.actor != death.target && death.cause == Cause::weapon)
    ++state_.players[death.actor].kills_with[static_cast<std::size_t>(death.weapon)];
  if (dispatcher_) dispatcher_->note_death(death);
  referee_->fell(death);
}

}  // namespace qm::shooter
