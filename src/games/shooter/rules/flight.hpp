#pragma once

#include <optional>
#include <span>

#include "games/shooter/rules/shapes.hpp"
#include "games/shooter/rules/things.hpp"

// How each kind of thing flies, and what it does when it gets there.
namespace qm::shooter {

// What a thing does on meeting something.
enum class Landing : std::uint8_t { ends, bounces, sticks, pops };

struct Blast {
  float radius = 0;
  // At the centre, unless its weapon says. It falls to `edge` of that at the radius.
  float damage = 0;
  float edge = 0.2f;
  float own_share = 0;
  float shove = 0;
};

struct Nature {
  ThingKind kind = ThingKind::rocket;
  Cause cause = Cause::weapon;
  // For those that are fired: from what, and how fast.
  WeaponId weapon = WeaponId::rifle;
  float speed = 0;
  float gravity = 0;
  int lifetime = 0;
  Landing landing = Landing::ends;
  // The shares of its speed that a bounce keeps, away from the surface and along it.
  float spring = 0;
  float slip = 0;
  // It ends at this many bounces or pops; 0 for never.
  int most = 0;
  // How near it must pass to hit a pig; 0 if it goes through them.
  float radius = 0;
  Blast blast;
  int blinds_ticks = 0;

  float full_damage() const { return cause == Cause::weapon ? shooter::weapon(weapon).damage : blast.damage; }
};

const Nature& nature_of(ThingKind kind);
// Null for a weapon that fires no thing.
const Nature* missile_of(WeaponId kind);
// What a `threw` event lets go, or one pellet of a `fired` event.
Thing thing_from(const Event& deed, int pellet = 0);

// What happened to a thing in one tick.
struct Flight {
  std::optional<Contact> wall;
  std::optional<Hit> pig;
  // The speed at which it met the wall.
  float impact = 0;
  bool went_off = false;
  bool over = false;
};

Flight advance(Thing& thing, const World& world, std::span<const Target> targets);

// The direction of the flatter arc that takes a missile to a point, if one does.
std::optional<Vec3> arc_toward(Vec3 offset, float speed, float pull);

}  // namespace qm::shooter
