#include <utility>

#include "core/maths.hpp"
#include "games/shooter/rules/hands.hpp"
#include "games/shooter/rules/movement.hpp"
#include "games/shooter/rules/shapes.hpp"
#include "games/shooter/rules/streaks/dispatcher.hpp"

namespace qm::shooter {
namespace {

constexpr float missile_speed = 24;
constexpr float boosted_speed = 65;
constexpr float missile_turn = 2.6f * tick_seconds;
constexpr float missile_girth = 0.4f;
// A blast this far short of a surface is in the open, and sees over a low wall.
constexpr float burst_clearance = 0.6f;
// For so long after going up or coming down, a pilot's commands may still be from before they knew.
constexpr int settling_ticks = ticks(0.5);
constexpr int earliest_exit = ticks(1);

constexpr int leaving_ticks = ticks(4);
constexpr int falling_ticks = ticks(5);
constexpr float leaving_thrust = 9;
constexpr float leaving_climb = 5;
constexpr float falling_pull = 11;
constexpr float falling_spin = 5;
constexpr float crash_radius = 6;

}  // namespace

void Dispatcher::send_up(Seat seat, Streak kind) {
  const StreakRule& rule = rule_of(kind);
  const Fighter& owner = state_.players[seat].fighter;
  Craft craft{.id = ++crafts_made_,
              .kind = kind,
              .owner = seat,
              .piloted = kind != Streak::hawk,
              .ticks_left = rule.ticks,
              .health = rule.health};
  if (kind == Streak::missile) {
    craft.position = airspace_.launch_point(owner.look.yaw);
    craft.aim = {owner.look.yaw, missile_launch_pitch};
    craft.yaw = owner.look.yaw;
  } else {
    // From behind its owner, so that it faces what they faced.
    craft.bearing = owner.look.yaw + static_cast<float>(maths::pi / 2);
    craft = airspace_.placed(craft, 0);
    craft.aim = angles_of(airspace_.centre() - craft.port());
    if (!rule.boarded) craft.waits.fill(Airspace::arrival_ticks);
  }
  state_.crafts.push_back(craft);
  if (rule.boarded) match_.board(seat);
}

void Dispatcher::pilot(Seat seat, const Command& command, const Command& pressed) {
  const Craft* flown = craft_flown_by(state_.crafts, seat);
  if (flown == nullptr) return;
  Craft& craft = state_.crafts[flown - state_.crafts.data()];
  if (craft.age < settling_ticks) return;
  if (craft.kind != Streak::missile) {
    if (pressed.held(Button::streak) && craft.age >= earliest_exit) return dismiss(craft, Passage::leaving);
    return man_guns(craft, command);
  }
  if (command.held(Button::cancel)) return;
  const Vec3 wanted = direction_of(pilots_aim(craft.kind, command.angles()));
  const Vec3 present = direction_of(craft.aim);
  craft.aim =
      angles_of(mix(present, wanted, missile_turn / std::max(distance(present, wanted), missile_turn)));
  craft.yaw = command.angles().yaw;
  craft.boosted |= command.held(Button::fire);
}

void Dispatcher::circle(Craft& craft) {
  const Vec3 before = craft.position;
  craft = airspace_.placed(craft, craft.age);
  craft.velocity = (craft.position - before) / tick_seconds;
  if (craft.ticks_left <= 0) return dismiss(craft, Passage::leaving);
  if (craft.kind == Streak::hawk) hunt(craft);
}

// Without its pilot it flies straight on.
void Dispatcher::dive(Craft& missile) {
  const Player& owner = state_.players[missile.owner];
  missile.piloted &= owner.alive && owner.fighter.hands.activity == Activity::operating;
  const Vec3 direction = direction_of(missile.aim);
  float reach = (missile.boosted ? boosted_speed : missile_speed) * tick_seconds;
  bool struck = missile.ticks_left <= 0 || missile.position.y < burst_clearance;
  if (const auto wall = match_.world().trace(missile.position, direction, reach + burst_clearance)) {
    reach = std::max(0.f, wall->distance - burst_clearance);
    struck = true;
  }
  for (const Target& target : match_.targets_for(missile.owner))
    struck |= hit_on(target, missile.position, direction, reach, missile_girth).has_value();
  missile.position += direction * reach;
  if (!struck) return;
  missile.ticks_left = 0;
  release(missile);
  match_.set_off({.kind = ThingKind::warhead, .owner = missile.owner, .position = missile.position});
}

void Dispatcher::depart(Craft& craft) {
  const bool falling = craft.passage == Passage::falling;
  const Vec3 push = falling ? up(-falling_pull) : heading_of(craft.yaw) * leaving_thrust + up(leaving_climb);
  craft.velocity += push * tick_seconds;
  const Vec3 next = craft.position + craft.velocity * tick_seconds;
  const bool grounded = next.y < 0 || !match_.world().clear_between(craft.position, next);
  if (falling && (grounded || craft.ticks_left <= 0)) {
    craft.ticks_left = 0;
    return match_.tell({.kind = EventKind::exploded,
                        .cause = rule_of(craft.kind).cause,
                        .power = crash_radius,
                        .at = craft.position});
  }
  craft.position = next;
  if (falling && craft.kind != Streak::grill)
    craft.yaw = turn_between(0, craft.yaw + falling_spin * tick_seconds);
}

void Dispatcher::dismiss(Craft& craft, Passage passage) {
  craft.passage = passage;
  craft.ticks_left = passage == Passage::falling ? falling_ticks : leaving_ticks;
  release(craft);
}

void Dispatcher::release(Craft& craft) {
  if (!std::exchange(craft.piloted, false)) return;
  occupy(state_.players[craft.owner].fighter.hands, Activity::raising, settling_ticks * tick_seconds);
  if (rule_of(craft.kind).boarded) match_.set_down(craft.owner);
}

}  // namespace qm::shooter
