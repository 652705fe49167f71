#include "games/shooter/bots/aviator.hpp"

#include "games/shooter/rules/shapes.hpp"

namespace qm::shooter {
namespace {

// A gunsight magnifies, which leaves this share of its error on the ground.
constexpr float steadiness = 0.35f;
constexpr float easing = 0.3f;
constexpr float lined_up = 0.04f;
constexpr float hottest = 0.85f;

}  // namespace

std::optional<Vec3> Aviator::sight(const Craft& craft, Seat seat) const {
  const MatchState& state = self_.match.state();
  const std::optional<Target> pig = state.target_at(seat);
  if (!pig || !state.are_enemies(self_.seat, seat)) return std::nullopt;
  const Vec3 belly = belly_of(*pig);
  const bool seen =
      self_.world().clear_between(craft.port(), belly) && !smoke_between(state.things, craft.port(), belly);
  return seen ? std::optional(belly) : std::nullopt;
}

// The last one while they stay in sight, or else the nearest to where it is looking.
void Aviator::pick_quarry(const Craft& craft) {
  if (sight(craft, quarry_)) return;
  quarry_ = nobody;
  float least = 0;
  for (Seat seat = 0; seat < max_players; ++seat) {
    const std::optional<Vec3> place = sight(craft, seat);
    if (!place || (quarry_ != nobody && distance(*place, mark_) >= least)) continue;
    quarry_ = seat;
    least = distance(*place, mark_);
  }
  noticed_at_ = self_.now() + self_.skill.reaction_ticks;
}

// The heaviest shell that is loaded, and the sniper's rifle while the minigun cools.
int Aviator::gun_for(const Craft& craft) const {
  if (craft.kind == Streak::chopper) return craft.heat > (craft.gun == 0 ? hottest : 0.1f) ? 1 : 0;
  int gun = rule_of(craft.kind).gun_count - 1;
  while (gun > 0 && craft.waits[gun] > 0) --gun;
  return gun;
}

Command Aviator::fly(const Craft& craft) {
  if (craft_id_ != craft.id) {
    craft_id_ = craft.id;
    look_ = craft.aim;
    mark_ = level(self_.world().map().bounds.centre());
    quarry_ = nobody;
  }
  if ((self_.now() + self_.seat) % thought_ticks == 0) {
    pick_quarry(craft);
    const float across = self_.random.range(-1, 1);
    error_ = mix(error_, Vec2{across, self_.random.range(-1, 1)}, 0.5f);
  }
  const std::optional<Vec3> place = self_.now() >= noticed_at_ ? sight(craft, quarry_) : std::nullopt;
  mark_ = place.value_or(mark_);

  const Angles wanted = angles_of(mark_ - craft.port());
  const Vec2 gap = Vec2{turn_between(look_.yaw, wanted.yaw), wanted.pitch - look_.pitch} +
                   error_ * (self_.skill.aim_error * steadiness);
  const Vec2 turn =
      move_toward({}, gap, std::min(length(gap) * easing, self_.skill.turn_rate * tick_seconds));
  look_ = {turn_between(0, look_.yaw + turn.x), look_.pitch + turn.y};

  Command command;
  command.look(look_);
  command.hold(Button::aim);
  command.hold(Button::fire, place && length(gap) < lined_up);
  if (craft.kind != Streak::missile) command.draw = gun_for(craft) + 1;
  return command;
}

}  // namespace qm::shooter
