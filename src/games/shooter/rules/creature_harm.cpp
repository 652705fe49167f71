#include "core/maths.hpp"
#include "games/shooter/rules/lives.hpp"
#include "games/shooter/rules/movement.hpp"
#include "games/shooter/rules/referees/referee.hpp"
#include "games/shooter/rules/wound.hpp"

namespace qm::shooter {

std::optional<Seat> Match::raise(CreatureKind kind, const Spawn& place, float health) {
  Creatures& all = state_.creatures;
  const std::size_t index = std::ranges::find(all, false, &Creature::present) - all.begin();
  if (index == max_creatures) return std::nullopt;
  all.resize(std::max(all.size(), index + 1));
  hides_.resize(all.size());
  all[index] = {.present = true,
                .kind = kind,
                .id = ++creatures_made_,
                .body = {.position = stand_at(place.at, *setup_.world)},
                .yaw = place.yaw,
                .act = Act::rising};
  hides_[index] = {.whole_health = health};
  hides_[index].trail.begin(state_.tick, target_of(seat_of_creature(index), all[index]));
  return seat_of_creature(index);
}

// Its `hurt` tells the whole blow, and not only what health there was to lose, since that is shown as a
// number.
void Match::harm_creature(const Wound& wound) {
  Event news = wound.news;
  Creature& creature = state_.creatures[news.target - max_players];
  Hide& hide = hides_[news.target - max_players];
  if (!creature.present) return;
  const bool heavy = species(creature.kind).heavy;
  if (!heavy && !setup_.steady) shove(creature.body, wound.shove);
  const bool shock = news.cause == Cause::stake;
  if (shock) creature.shock_ticks = shock_time;

  const float before = creature.health * hide.whole_health;
  const float damage = news.has(Mark::backstab) && !heavy ? std::max(wound.damage, before) : wound.damage;
  const float left = std::max(before - damage, shock ? std::min(before, 1.f) : 0.f);
  creature.health = left / hide.whole_health;
  credit(news, wound, hide.scored_shots);
  news.kind = EventKind::hurt;
  news.creature = static_cast<std::uint8_t>(creature.kind);
  news.amount = maths::round_to_int(damage);
  tell(news);
  if (shown_health(left) > 0) return;

  creature.present = false;
  news.at = creature.body.position;
  credit_kill(news);
  tell(news);
  note_death(news);
}

void Match::follow_creatures() {
  for (std::size_t i = 0; i < state_.creatures.size(); ++i) {
    Creature& creature = state_.creatures[i];
    if (!creature.present) continue;
    creature.shock_ticks = std::max(0, creature.shock_ticks - 1);
    if (creature.act != Act::walking && ++creature.act_ticks >= timing_of(creature.act).ticks)
      creature.begin(Act::walking);
    hides_[i].trail.extend(state_.tick, target_of(seat_of_creature(i), creature));
  }
}

}  // namespace qm::shooter
