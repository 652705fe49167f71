#pragma once

#include <array>
#include <cstdint>

#include "games/shooter/rules/command.hpp"
#include "games/shooter/rules/events.hpp"
#include "games/shooter/rules/figure.hpp"
#include "games/shooter/rules/world.hpp"

// The part of a player that their own commands decide. The match and a predicting client both run `step`,
// and its timers count commands and not the match's ticks, so that the two agree to the bit.
namespace qm::shooter {

struct Body {
  Vec3 position;
  Vec3 velocity;
  float crouch = 0;
  bool grounded = true;
  // Ticks for which a jump is still allowed off a ledge, an early press of it is remembered, and a shove
  // keeps the feet from gripping.
  int ledge_ticks = 0;
  int jump_ticks = 0;
  int skid_ticks = 0;
};

// The hands keep time in thousandths of a tick, so that an interval which is no whole number of ticks can
// carry its remainder.
using Jiffies = int;
inline constexpr Jiffies jiffies_per_tick = 1000;

inline constexpr float shocked_pace = 0.35f;
inline constexpr int max_cups = 3;
inline constexpr int max_stakes = 2;

struct Ammunition {
  int loaded = 0;
  int spare = 0;
};

struct Hands {
  Loadout loadout;
  Slot slot = Slot::primary;
  std::array<Ammunition, slot_count> ammunition{};
  // The mode never runs out of spare rounds.
  bool bottomless = false;
  int cups = 0;
  int smokes = 0;
  int stakes = 0;
  float aim = 0;
  // Added to where the player looks, for the camera and the shots alike.
  Angles recoil;

  // Never `recovering`, which is `ready` with a cooldown.
  Activity activity = Activity::ready;
  Jiffies duration = 0;
  Jiffies remaining = 0;
  // By slot, so that changing weapons does not work a bolt.
  std::array<Jiffies, slot_count> cooldowns{};
  // What a quick swap goes back to.
  Slot last_gun = Slot::primary;
  // Ticks for which an early click is remembered.
  int click_ticks = 0;
  int burst_left = 0;
  // Shots since the recoil last settled, and ticks until it starts to.
  int streak = 0;
  int kick_ticks = 0;
  bool backhand = false;
  // Of the next shot's spread.
  int seed = 0;

  const Weapon& held() const { return weapon(loadout[slot]); }
  Ammunition& rounds() { return ammunition[static_cast<std::size_t>(slot)]; }
  const Ammunition& rounds() const { return ammunition[static_cast<std::size_t>(slot)]; }
  Jiffies& cooldown() { return cooldowns[static_cast<std::size_t>(slot)]; }
  Jiffies cooldown() const { return cooldowns[static_cast<std::size_t>(slot)]; }
};

struct Fighter {
  Body body;
  Hands hands;
  // As the last command had them. They stand still at a laptop and in a dance.
  Angles look;
  int shock_ticks = 0;
  int shield_ticks = 0;
  // While a round is prepared: it can look, crouch and handle its weapons, and no more.
  int frozen_ticks = 0;
  // The last command's, by which presses are told from holds.
  Buttons buttons = 0;

  Vec3 eye() const { return body.position + up(build::eye_height(body.crouch)); }
  // Where a shot would go now, before spread.
  Angles aim() const;
};

// Calls `visit` on every number, bool and enum of a Fighter, in a fixed order. The hash and the wire both
// go through it. `frozen_ticks` is apart, since a deathmatch's hash is recorded in replays without it.
template <typename Self, typename Visit>
void each_field(Self& fighter, Visit&& visit) {
  const auto all = [&](auto&... fields) { (visit(fields), ...); };
  auto& body = fighter.body;
  auto& hands = fighter.hands;
  all(body.position.x, body.position.y, body.position.z, body.velocity.x, body.velocity.y, body.velocity.z);
  all(body.crouch, body.grounded, fighter.look.yaw, fighter.look.pitch, fighter.shock_ticks,
      fighter.shield_ticks);
  for (auto& kind : hands.loadout.weapons) visit(kind);
  for (auto& ammunition : hands.ammunition) all(ammunition.loaded, ammunition.spare);
  all(hands.loadout.saber_colour, hands.slot, hands.bottomless, hands.cups, hands.smokes, hands.stakes);
  all(hands.aim, hands.recoil.yaw, hands.recoil.pitch);
  all(body.ledge_ticks, body.jump_ticks, body.skid_ticks, fighter.buttons);
  for (auto& cooldown : hands.cooldowns) visit(cooldown);
  all(hands.activity, hands.duration, hands.remaining, hands.last_gun, hands.click_ticks, hands.burst_left);
  all(hands.streak, hands.kick_ticks, hands.backhand, hands.seed);
}

// Full magazines, one of each thing to throw, and the primary on its way up.
Hands fresh_hands(const Loadout& loadout);

// Adds the predicted kinds of event, without their actor or tick.
void step(Fighter& fighter, const Command& given, const World& world, Events& events);

Figure figure_of(const Fighter& fighter);
// The half-angle of the cone that a shot would go into now.
float spread_of(const Fighter& fighter);
// Whether its enums are ones that exist and its numbers are finite: for a Fighter that came over a wire.
bool is_sound(const Fighter& fighter);

}  // namespace qm::shooter
