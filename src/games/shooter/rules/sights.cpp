#include "games/shooter/rules/sights.hpp"

#include "games/shooter/rules/handling.hpp"
#include "games/shooter/rules/hands.hpp"

namespace qm::shooter {
namespace {

// Recoil fades slowly while shots keep coming, which sets how high a string climbs, and then quickly.
constexpr int kick_hold = ticks(0.13);
constexpr float fade_while_firing = 0.04f;
constexpr float fade_after = 0.11f;
constexpr float least_recovery = 0.0004f;
constexpr float aimed_kick = 0.75f;
constexpr float unscoped_kick = 1.6f;
constexpr float tremble = 0.012f;

constexpr int shots_to_full_bloom = 6;
constexpr float crouched_spread = 0.75f;
// Being in the air counts as this many times a run.
constexpr float airborne_unrest = 1.5f;

bool can_aim(const Hands& hands) {
  const Weapon& held = hands.held();
  if (held.zoom == 0 || (hands.activity != Activity::ready && hands.activity != Activity::drawing))
    return false;
  // The bolt closes a scope, which is open again just as the next shot is ready.
  return !held.scoped || hands.cooldown() <= jiffies(handling(held.kind).aim_seconds) + jiffies_per_tick;
}

void recover(Hands& hands) {
  const bool firing = hands.kick_ticks > 0;
  if (firing) --hands.kick_ticks;
  const Vec2 recoil{hands.recoil.yaw, hands.recoil.pitch};
  const float recovery = length(recoil) * (firing ? fade_while_firing : fade_after);
  const Vec2 left = move_toward(recoil, {}, firing ? recovery : recovery + least_recovery);
  hands.recoil = {left.x, left.y};
  if (!firing && left == Vec2{}) hands.streak = 0;
}

}  // namespace

void kick(Hands& hands) {
  const Weapon& held = hands.held();
  const Angles full = handling(held.kind).kick(hands.streak);
  const float share = held.scoped ? mix(unscoped_kick, 1.f, hands.aim) : mix(1.f, aimed_kick, hands.aim);
  hands.recoil = hands.recoil + Angles{full.yaw * share, full.pitch * share};
  hands.streak = hands.streak % max_streak + 1;
  hands.kick_ticks = kick_hold;
}

void steady_sights(Fighter& fighter, bool aiming) {
  Hands& hands = fighter.hands;
  if (aiming || hands.aim > 0) {
    const float change = tick_seconds / std::max(handling(hands.held().kind).aim_seconds, tick_seconds);
    hands.aim = clamp01(hands.aim + (aiming && can_aim(hands) ? change : -2 * change));
  }
  recover(hands);
  if (const int shock = fighter.shock_ticks; shock > 0)
    hands.recoil =
        hands.recoil + Angles{shock % 4 < 2 ? tremble : -tremble, shock % 6 < 3 ? tremble : -tremble};
}

float spread_of(const Fighter& fighter) {
  const Hands& hands = fighter.hands;
  const Body& body = fighter.body;
  const Weapon& held = hands.held();
  const Handling& feel = handling(held.kind);
  const float speed = length(level(body.velocity));
  const bool still = body.grounded && speed < still_speed;
  const float unrest = body.grounded ? std::min(speed / build::run_speed, 1.f) : airborne_unrest;

  const float bloom = feel.bloom * std::min(hands.streak, shots_to_full_bloom) / shots_to_full_bloom;
  const float aimed = held.scoped && still ? 0 : feel.aimed_spread + bloom / 2;
  const float braced = body.grounded && held.pellets == 1 ? mix(1.f, crouched_spread, body.crouch) : 1;
  const float sighted = held.scoped ? clamp01(hands.aim / scope_at_eye) : hands.aim;
  return mix(aimed, feel.spread + bloom, 1 - sighted) * mix(1.f, feel.moving, unrest) * braced;
}

}  // namespace qm::shooter
