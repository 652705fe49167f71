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
};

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
};

struct Fighter {
  Body body;
  Hands hands;
  // As the last command had them.
  Angles look;
  int shock_ticks = 0;
  int shield_ticks = 0;
};

// Calls `visit` on every number, bool and enum of a Fighter, in a fixed order. The hash and the wire both
// go through it, so a new field is declared here and nowhere else.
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
}

// Adds the predicted kinds of event, without their actor or tick.
void step(Fighter& fighter, const Command& command, const World& world, Events& events);

Figure figure_of(const Fighter& fighter);
// The half-angle of the cone that a shot would go into now.
float spread_of(const Fighter& fighter);
// Whether its enums are ones that exist and its numbers are finite: for a Fighter that came over a wire.
bool is_sound(const Fighter& fighter);

}  // namespace qm::shooter
