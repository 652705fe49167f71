#include "games/shooter/view/controls/aim_assist.hpp"

#include "games/shooter/rules/shapes.hpp"

namespace qm::shooter {
namespace {

// Help begins when the aim passes this near a pig's middle, and fades in toward it.
constexpr float halo = 1.5f;
constexpr float widest_angle = 0.25f;
constexpr float furthest = 60;
constexpr float least_friction = 0.5f;
constexpr float share_followed = 0.45f;
constexpr float pull_per_second = 1.6f;

Angles between(Angles from, Angles to) { return {turn_between(from.yaw, to.yaw), to.pitch - from.pitch}; }

}  // namespace

Assistance assist_aim(const Moment& moment, const World& world, Angles look, bool player_is_steering) {
  Assistance help;
  const std::optional<Figure>& self = moment.figures[moment.self];
  float closest = 0;
  if (!self) return help;
  for (const Target& other : moment.targets_of(moment.self)) {
    const Vec3 chest = mix(other.position, head_of(other), 0.7f);
    const Vec3 toward = chest - self->eye();
    const Angles off = between(look, angles_of(toward));
    const float closeness =
        1 - length(Vec2{off.yaw, off.pitch}) / std::min(widest_angle, halo / length(toward));
    if (closeness <= closest || length(toward) > furthest ||
        !in_plain_sight(moment, world, self->eye(), chest))
      continue;
    closest = closeness;
    const float strength = clamp01(closeness * 2);
    help.friction = mix(1, least_friction, strength);
    if (!player_is_steering) continue;
    const Vec3 velocity = is_player(other.seat) ? moment.figures[other.seat]->velocity
                                                : moment.creatures[other.seat - max_players].body.velocity;
    const Vec3 next = toward + (velocity - self->velocity) * tick_seconds;
    const Angles moving = between(angles_of(toward), angles_of(next));
    const float follow = share_followed * ticks_per_second;
    help.drift = {(moving.yaw * follow + off.yaw * pull_per_second) * strength,
                  (moving.pitch * follow + off.pitch * pull_per_second) * strength};
  }
  return help;
}

}  // namespace qm::shooter
