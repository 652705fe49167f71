#include "games/shooter/bots/gunner.hpp"

#include "games/shooter/bots/ranges.hpp"
#include "games/shooter/rules/flight.hpp"
#include "games/shooter/rules/hands.hpp"

namespace qm::shooter {
namespace {

// The shares of the way to where it wants to look that it turns in a tick.
constexpr float keen = 0.3f;
constexpr float idle = 0.1f;
// Easing leaves the aim this far behind a moving target.
constexpr float easing_lag = (1 / keen - 1) * tick_seconds;
// On a new target the error is this much greater, and then this much of the excess is left after each tick.
constexpr float first_error = 2;
constexpr float settling = 0.95f;
constexpr float error_drift = 0.12f;
constexpr float upright_error = 0.6f;
constexpr float sights_from = 13;
constexpr int lull = ticks(1.2);

}  // namespace

void Gunner::begin_life() {
  look_ = self_.fighter().look;
  slot_ = Slot::primary;
  target_ = nobody;
  throw_.reset();
  next_throw_at_ = self_.soon(ticks(2), ticks(6));
}

void Gunner::choose_weapon(const Foe* foe) {
  const Hands& hands = self_.hands();
  const bool fighting = foe && self_.now() - foe->known_at < lull;
  const float gap = foe ? distance(foe->pig.position, self_.body().position) : 0;
  const Slot best = fighting ? slot_for(hands, gap, self_.skill.cunning > 0) : slot_at_rest(hands);
  if (best != slot_ && self_.now() >= next_change_at_ && !throw_) {
    slot_ = best;
    next_change_at_ = self_.now() + ticks(0.8) + self_.skill.reaction_ticks;
  }
  const int missing = hands.held().magazine - hands.rounds().loaded;
  reloads_ = !(foe && foe->visible) && missing * (fighting ? 3 : 10) > hands.held().magazine * 2;
}

void Gunner::think(const Foe* foe, bool retreating) {
  choose_weapon(foe);
  if (!foe || throw_ || self_.now() < next_throw_at_) return;
  throw_ = plan_throw(self_, *foe, retreating);
  next_throw_at_ = throw_ ? self_.soon(ticks(4), ticks(9)) : self_.soon(ticks(0.4), ticks(1));
}

void Gunner::waver() {
  if (self_.now() >= next_waver_at_) {
    next_error_.x = self_.random.range(-1, 1);
    next_error_.y = self_.random.range(-upright_error, upright_error);
    next_waver_at_ = self_.soon(ticks(0.2), ticks(0.45));
  }
  error_ = mix(error_, next_error_, error_drift);
  unsettled_ = unsettled_ > 0.01f ? unsettled_ * settling : 0;
}

// From its last glance at the enemy, run on to now and for as long as the shot will fly.
Vec3 Gunner::line_of_fire(const Foe& foe) const {
  const Weapon& held = self_.hands().held();
  const Nature* missile = held.delivery == Delivery::projectile ? missile_of(held.kind) : nullptr;
  const Vec3 chest = mix(belly_of(foe.pig), head_of(foe.pig), 0.3f);
  const bool at_feet = missile && missile->blast.radius > 0 && self_.eye().y > foe.pig.position.y + 1;
  const Vec3 point = foe.peeping ? head_of(foe.pig) : at_feet ? foe.pig.position + up(0.3f) : chest;
  const Vec3 offset = point + foe.velocity * ((self_.now() - foe.known_at) * tick_seconds) - self_.eye();
  const Vec3 lagless = offset + (foe.velocity - level(self_.body().velocity)) * easing_lag;
  if (!missile) return lagless;
  const Vec3 led = lagless + foe.velocity * (length(offset) / missile->speed);
  return arc_toward(led, missile->speed, missile->gravity).value_or(led);
}

float Gunner::turn_toward(Angles wanted, float eagerness) {
  const Vec2 gap{turn_between(look_.yaw, wanted.yaw), wanted.pitch - look_.pitch};
  const float size = length(gap);
  const Vec2 turn = move_toward({}, gap, std::min(size * eagerness, self_.skill.turn_rate * tick_seconds));
  look_ = {turn_between(0, look_.yaw + turn.x), std::clamp(look_.pitch + turn.y, -max_pitch, max_pitch)};
  return size;
}

bool Gunner::is_safe_to_fire() const {
  const Weapon& held = self_.hands().held();
  if (held.family != Family::explosive) return true;
  return !self_.world().trace(self_.eye(), direction_of(look_ + self_.hands().recoil),
                              ranges_of(held.kind).least);
}

bool Gunner::pull_trigger(bool on_target) {
  const Hands& hands = self_.hands();
  const Weapon& held = hands.held();
  const int now = self_.now();
  if (held.draw_seconds > 0)
    return !on_target || hands.activity != Activity::drawing || progress_of(hands) < 1;
  if (!on_target) return false;
  if (now < burst_ends_at_) return true;
  if (now < next_click_at_ || hands.cooldown() > jiffies_per_tick || !is_safe_to_fire()) return false;
  burst_ends_at_ = held.automatic ? self_.soon(ticks(0.4), ticks(1.1)) : now;
  next_click_at_ = burst_ends_at_ + self_.skill.click_ticks;
  return true;
}

// With its pull against the recoil.
Angles Gunner::aim_error() {
  waver();
  const Angles recoil = self_.hands().recoil;
  const Vec2 error = error_ * (self_.skill.aim_error * (1 + unsettled_));
  const float control = self_.skill.recoil_control;
  return {error.x - recoil.yaw * control, error.y - recoil.pitch * control};
}

bool Gunner::can_reach(const Craft& aircraft) const {
  const Weapon& held = self_.hands().held();
  return held.delivery == Delivery::bullet && held.pellets == 1 &&
         distance(aircraft.position, self_.eye()) < held.range;
}

void Gunner::engage(const Craft& aircraft, Command& command) {
  if (target_ != max_seats) unsettled_ = first_error;
  target_ = max_seats;
  const Angles off = aim_error();
  const float to_turn = turn_toward(angles_of(aircraft.position - self_.eye()) + off, keen);
  const bool scoped = self_.hands().held().scoped;
  wants_stillness_ = scoped;
  command.hold(Button::aim, self_.body().grounded);
  command.hold(Button::fire, pull_trigger(to_turn < 0.1f && (!scoped || self_.hands().aim == 1)));
}

void Gunner::engage(const Foe& foe, Command& command) {
  if (target_ != foe.pig.seat) unsettled_ = first_error;
  target_ = foe.pig.seat;
  const Hands& hands = self_.hands();
  const Weapon& held = hands.held();
  const Angles off = aim_error();
  const float to_turn = turn_toward(angles_of(line_of_fire(foe)) + off, keen);

  const float gap = distance(foe.pig.position, self_.body().position);
  const Ranges ranges = ranges_of(held.kind);
  const bool scopes = held.scoped && gap > ranges.least;
  const bool sights = scopes || (held.delivery == Delivery::bullet && held.pellets == 1 && gap > sights_from);
  const bool in_range = gap <= ranges.most && (gap >= ranges.least || held.scoped);
  const bool on_target =
      in_range && to_turn < 0.06f + 0.8f / std::max(gap, 0.5f) && (!scopes || hands.aim == 1);
  // A cut and then a stab is the quickest way to kill with a knife.
  const bool stabs = held.stab.damage > 0 && on_target && hands.backhand;
  wants_stillness_ = scopes && hands.aim > 0;
  // Aiming would slow a jump and drop it short.
  command.hold(Button::aim, (sights && self_.body().grounded) || stabs);
  command.hold(Button::fire, pull_trigger(on_target));
}

void Gunner::make_throw(Command& command) {
  constexpr float lined_up = 0.06f;
  const bool winding = self_.hands().activity == Activity::winding_up;
  wants_stillness_ = winding;
  if (turn_toward(throw_->angles, keen) > lined_up && !winding) return;
  command.hold(throw_->button);
  if (--throw_->hold_ticks <= 0) throw_.reset();
}

void Gunner::work(const Foe* foe, const Craft* aircraft, Vec3 view, Command& command) {
  wants_stillness_ = false;
  if (throw_) {
    make_throw(command);
  } else if (foe && foe->visible && self_.now() >= foe->noticed_at) {
    engage(*foe, command);
  } else if (aircraft != nullptr && can_reach(*aircraft)) {
    engage(*aircraft, command);
  } else {
    target_ = nobody;
    if (const Vec3 offset = view - self_.eye(); dot(level(offset), level(offset)) > 1)
      turn_toward(angles_of(offset), foe ? keen : idle);
    // A string that is already drawn stays so.
    command.hold(Button::fire, self_.hands().activity == Activity::drawing);
    command.hold(Button::reload, reloads_);
  }
  if (slot_ != self_.hands().slot) command.take_out(slot_);
  command.look(look_);
}

}  // namespace qm::shooter
