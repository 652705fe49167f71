#include "games/shooter/bots/throws.hpp"

#include "games/shooter/bots/ranges.hpp"
#include "games/shooter/rules/flight.hpp"
#include "games/shooter/rules/hands.hpp"

namespace qm::shooter {
namespace {

constexpr Ranges cup_range{.least = 8, .most = 30};
constexpr Ranges stake_range{.least = 4, .most = 13};
constexpr float smoke_from = 9;
constexpr float smoke_pitch = -0.45f;
constexpr float close_enough = 4;

// It tries a few lines, as a player does by watching the one on the screen.
std::optional<Throw> plan_cup(const Self& self, Vec3 target, float yaw) {
  Fighter trial = self.fighter();
  trial.hands.recoil = {};
  trial.hands.activity = Activity::winding_up;
  trial.hands.duration = jiffies(cup_charge_seconds);
  std::optional<Throw> best;
  float least_miss = close_enough;
  for (const float pitch : {0.1f, 0.55f}) {
    for (const int hold : {ticks(0.15), ticks(0.45), ticks(0.75), ticks(1.1)}) {
      trial.look = {yaw, pitch};
      trial.hands.remaining = trial.hands.duration - (hold - 1) * jiffies_per_tick;
      const Vec3 end = cup_path(trial, self.world()).back();
      if (distance(end, target) >= least_miss || distance(end, self.eye()) < cup_range.least) continue;
      least_miss = distance(end, target);
      best = {Button::cup, trial.look, hold};
    }
  }
  return best;
}

}  // namespace

std::optional<Throw> plan_throw(Self& self, const Foe& foe, bool retreating) {
  const Hands& hands = self.hands();
  if (self.fighter().shock_ticks > 0 || self.now() < foe.noticed_at) return std::nullopt;
  const Vec3 offset = foe.pig.position - self.eye();
  const float gap = length(offset);
  const float yaw = angles_of(offset).yaw + self.random.range(-1, 1) * self.skill.aim_error;
  const bool reloading = hands.activity == Activity::reloading;

  const bool exposed = foe.visible && foe.hurt_me_at && (retreating || reloading);
  if (hands.smokes > 0 && exposed && gap > smoke_from && self.random.chance(0.4))
    return Throw{Button::smoke, {yaw, smoke_pitch}};
  if (hands.stakes > 0 && foe.visible && stake_range.suits(gap) && self.random.chance(0.1))
    return Throw{Button::stake, {yaw, angles_of(offset).pitch + gap * 0.025f - 0.1f}};
  if (hands.cups > 0 && cup_range.suits(gap) && !reloading && self.random.chance(foe.visible ? 0.04 : 0.25))
    return plan_cup(self, foe.pig.position, yaw);
  return std::nullopt;
}

}  // namespace qm::shooter
