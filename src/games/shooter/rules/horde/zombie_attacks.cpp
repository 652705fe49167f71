#include "games/shooter/rules/flight.hpp"
#include "games/shooter/rules/horde/zombie.hpp"

namespace qm::shooter {
namespace {

constexpr float arms_length = 1.5f;
// A blow that has begun lands on whoever has got no further than this beyond its reach.
constexpr float lunge = 0.5f;
constexpr float spit_range = 22;
constexpr float spit_speed = 18;
// Any zombie spits at someone whom it can see and has had no way to for so long.
constexpr int temper = ticks(2);
constexpr int boss_rest = ticks(5);
constexpr float slam_shove = 9;
constexpr float charge_shove = 13;

}  // namespace

float Zombie::reach() const { return arms_length + build::radius * 2 * (kind().size - 1); }

bool Zombie::can_touch(Seat player, float within) const {
  const Fighter& fighter = pack_.match.state().players[player].fighter;
  const Vec3 feet = self().body.position;
  const Vec3 offset = fighter.body.position - feet;
  return dot(level(offset), level(offset)) <= within * within && std::abs(offset.y) < 1.6f &&
         pack_.match.world().clear_between(feet + up(1.2f), fighter.eye());
}

void Zombie::begin_attack(bool in_sight) {
  Creature& own = self();
  const Vec3 toward = prey().position - own.body.position;
  const bool ready = in_sight && now() >= next_special_at_;
  const bool boss = own.kind == CreatureKind::pumpkin;
  if (boss && ready && can_touch(quarry_, slam_radius * 0.7f)) {
    own.begin(Act::slamming);
    next_special_at_ = now() + boss_rest;
  } else if (boss && ready && rush_) {
    own.begin(Act::pawing);
    own.yaw += turn_between(own.yaw, angles_of(toward).yaw);
    next_special_at_ = now() + boss_rest;
    trampled_ = 0;
  } else if (can_touch(quarry_, reach())) {
    own.begin(Act::striking);
  } else if (ready && length(toward) <= spit_range &&
             (own.kind == CreatureKind::spitter || baffled_ticks_ > temper)) {
    own.begin(Act::spitting);
    next_special_at_ = now() + pack_.cunning.spit_ticks;
  }
}

void Zombie::hit(Seat player, float shove) {
  const Creature& own = self();
  const Fighter& victim = pack_.match.state().players[player].fighter;
  pack_.match.inflict(
      {.news = {.actor = seat_,
                .target = player,
                .cause = Cause::creature,
                .at = victim.eye(),
                .toward = mouth(),
                .creature = static_cast<std::uint8_t>(own.kind)},
       .damage = kind().damage * pack_.vigour.damage,
       .shove = (normalised(level(victim.body.position - own.body.position)) + up(0.5f)) * shove});
}

void Zombie::spit() {
  const Vec3 from = self().body.position + up(build::eye_height(self().stoop));
  Vec3 offset = prey().position + up(1.1f) - from;
  offset += level(prey().velocity) * (pack_.cunning.lead * length(offset) / spit_speed);
  const Vec3 line =
      arc_toward(offset, spit_speed, nature_of(ThingKind::spit).gravity).value_or(normalised(offset));
  const float error = pack_.match.random().range(-1, 1) * pack_.cunning.spit_error;
  pack_.match.add({.kind = ThingKind::spit,
                   .owner = seat_,
                   .position = from,
                   .velocity = direction_of(angles_of(line) + Angles{error, 0}) * spit_speed,
                   .power = kind().damage * pack_.vigour.damage,
                   .maker = self().kind});
}

void Zombie::carry_on_attack() {
  Creature& own = self();
  const auto& players = pack_.match.state().players;
  if (own.act == Act::pawing && own.act_ticks == timing_of(own.act).ticks - 1) own.begin(Act::charging);
  for (Seat seat = 0; seat < max_players && own.act == Act::charging; ++seat) {
    if (!players[seat].alive || (trampled_ >> seat & 1) != 0 || !can_touch(seat, charge_width)) continue;
    trampled_ |= 1U << seat;
    hit(seat, charge_shove);
  }
  const int blow = timing_of(own.act).blow;
  if (blow == 0 || own.act_ticks != blow) return;
  if (own.act == Act::slamming) {
    pack_.match.announce(News::slammed, 0, nobody, own.body.position);
    // It runs along the ground, so a jump clears it.
    for (Seat seat = 0; seat < max_players; ++seat)
      if (players[seat].alive && players[seat].fighter.body.grounded && can_touch(seat, slam_radius))
        hit(seat, slam_shove);
  }
  if (quarry_ == nobody || own.shock_ticks > 0) return;
  if (own.act == Act::spitting) spit();
  if (own.act == Act::striking && can_touch(quarry_, reach() + lunge)) hit(quarry_, 0);
}

}  // namespace qm::shooter
