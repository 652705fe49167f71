#include "games/shooter/rules/fighter.hpp"

#include <type_traits>

#include "games/shooter/rules/handling.hpp"
#include "games/shooter/rules/hands.hpp"
#include "games/shooter/rules/movement.hpp"
#include "games/shooter/rules/sights.hpp"

namespace qm::shooter {
namespace {

float speed_of(const Fighter& fighter) {
  const Weapon& held = fighter.hands.held();
  const float aiming = mix(1.f, handling(held.kind).aimed_pace, fighter.hands.aim);
  return build::run_speed * held.pace * aiming * (fighter.shock_ticks > 0 ? shocked_pace : 1);
}

Vec3 wanted_velocity(const Fighter& fighter, const Command& command) {
  if (command.forward == 0 && command.right == 0) return {};
  Vec2 stick =
      Vec2{static_cast<float>(command.right), static_cast<float>(command.forward)} / Command::full_stride;
  if (dot(stick, stick) > 1) stick = normalised(stick);
  const Vec3 ahead = heading_of(fighter.look.yaw);
  return (ahead * stick.y + cross(ahead, up()) * stick.x) * speed_of(fighter);
}

Command frozen(Command command) {
  Command allowed;
  for (const Button button : {Button::crouch, Button::reload, Button::inspect, Button::quick_swap})
    allowed.hold(button);
  command.buttons &= allowed.buttons;
  command.forward = command.right = 0;
  return command;
}

bool is_rooted(const Hands& hands) {
  return hands.activity == Activity::operating || hands.activity == Activity::dancing;
}

void work_legs(Fighter& fighter, const Command& command, const World& world, Events& events) {
  Stride stride{.velocity = wanted_velocity(fighter, command),
                .jump = command.held(Button::jump) && !Command{fighter.buttons}.held(Button::jump),
                .crouch = command.held(Button::crouch)};
  if (is_rooted(fighter.hands))
    stride = {.crouch = stride.crouch && fighter.hands.activity == Activity::operating};
  const Footwork footwork = move(fighter.body, stride, world);
  const auto tell = [&](EventKind kind, float power) {
    events.push_back(
        {.kind = kind, .weapon = fighter.hands.held().kind, .power = power, .at = fighter.eye()});
  };
  if (footwork.jumped) tell(EventKind::jumped, 0);
  if (footwork.landed > 0) tell(EventKind::landed, footwork.landed);
}

}  // namespace

Angles Fighter::aim() const {
  return {look.yaw + hands.recoil.yaw, std::clamp(look.pitch + hands.recoil.pitch, -max_pitch, max_pitch)};
}

// The hands go first, so that a shot leaves from where the player saw themselves to be.
void step(Fighter& fighter, const Command& given, const World& world, Events& events) {
  const Command command = fighter.frozen_ticks > 0 ? frozen(given) : given;
  fighter.frozen_ticks = std::max(0, fighter.frozen_ticks - 1);
  if (!is_rooted(fighter.hands)) fighter.look = command.angles();
  work_hands(fighter, command, world, events);
  steady_sights(fighter, command.held(Button::aim));
  work_legs(fighter, command, world, events);
  fighter.shock_ticks = std::max(0, fighter.shock_ticks - 1);
  fighter.shield_ticks = std::max(0, fighter.shield_ticks - 1);
  fighter.buttons = command.buttons;
}

Figure figure_of(const Fighter& fighter) {
  const Hands& hands = fighter.hands;
  Figure figure{.position = fighter.body.position,
                .velocity = fighter.body.velocity,
                .angles = fighter.aim(),
                .crouch = fighter.body.crouch,
                .grounded = fighter.body.grounded,
                .weapon = hands.held().kind,
                .saber_colour = hands.loadout.saber_colour,
                .activity = hands.activity,
                .progress = progress_of(hands),
                .aim = hands.aim,
                .loaded = hands.rounds().loaded > 0 || hands.held().magazine == 0,
                .backhand = hands.backhand,
                .shocked = fighter.shock_ticks > 0,
                .shielded = fighter.shield_ticks > 0};
  if (hands.activity == Activity::ready && hands.cooldown() > 0) {
    figure.activity = Activity::recovering;
    figure.progress = clamp01(1 - static_cast<float>(hands.cooldown()) / jiffies(pause_after_shot(hands)));
  }
  return figure;
}

bool is_sound(const Fighter& fighter) {
  constexpr int largest = 1'000'000;
  bool bounded = true;
  each_field(fighter, [&]<typename Field>(const Field& field) {
    if constexpr (std::is_same_v<Field, float>) bounded = bounded && std::abs(field) <= largest;
    if constexpr (std::is_same_v<Field, int>)
      bounded = bounded && field >= -jiffies_per_tick && field <= largest;
  });
  const Hands& hands = fighter.hands;
  const auto is_share = [](float value) { return value >= 0 && value <= 1; };
  return bounded && hands.loadout.valid() && hands.slot <= Slot::melee && hands.last_gun <= Slot::melee &&
         hands.activity <= Activity::dancing && is_share(hands.aim) && is_share(fighter.body.crouch) &&
         length(fighter.body.velocity) <= 2 * top_speed;
}

}  // namespace qm::shooter
