#pragma once

#include <algorithm>
#include <vector>

#include "core/maths.hpp"
#include "games/shooter/rules/lives.hpp"
#include "games/shooter/rules/match.hpp"
#include "games/shooter/rules/movement.hpp"
#include "games/shooter/rules/shapes.hpp"

namespace qm::shooter {

inline constexpr float facing_south = maths::pi;

// A floor at height 0, and whatever stands on it.
inline Map field(std::vector<Solid> solids = {}, float half_side = 40) {
  solids.push_back(
      {.box = {{-half_side, -1, -half_side}, {half_side, 0, half_side}}, .stops = Stops::everything});
  return {.bounds = {{-half_side, -1, -half_side}, {half_side, 40, half_side}}, .solids = solids};
}

// Across the way north from the origin, with its near face so far off.
inline Solid wall_ahead(float distance, float thickness, float height = 4, Stops stops = Stops::most) {
  return {.box = {{-10, 0, -distance - thickness}, {10, height, -distance}}, .stops = stops};
}

inline Loadout armed_with(WeaponId kind) {
  Loadout loadout;
  loadout[weapon(kind).slot] = kind;
  return loadout;
}

inline Command holding(Button button) {
  Command command;
  command.hold(button);
  return command;
}

inline Events only(const Events& events, EventKind kind) {
  Events found;
  for (const Event& event : events)
    if (event.kind == kind) found.push_back(event);
  return found;
}

// A match with a pig on each spawn, numbered as the spawns are. Each sends the same command until it is
// changed.
class Paddock {
 public:
  struct Setup {
    WeaponId weapon = WeaponId::rifle;
    std::vector<Spawn> spawns{{{}, 0}, {{0, 0, -10}, facing_south}};
    std::vector<Solid> solids;
    std::vector<PickupSpot> pickups;
    const char* mode = "deathmatch";
    int seconds = 0;
    bool steady = true;
    bool shielded = false;
  };

  explicit Paddock(const Setup& setup)
      : world(lay_out(setup)),
        match({.world = &world,
               .mode = find_mode(setup.mode),
               .seconds = setup.seconds,
               .steady = setup.steady}),
        commands(setup.spawns.size()),
        seats_(setup.spawns.size()) {
    for (std::size_t joined = 0; joined < seats_.size(); ++joined) {
      const Seat taken = *match.join(armed_with(setup.weapon));
      const Vec3 at = match.state().players[taken].fighter.body.position;
      const auto pig = std::ranges::find(setup.spawns, at, &Spawn::at) - setup.spawns.begin();
      seats_.at(pig) = taken;
      commands[pig].look({setup.spawns[pig].yaw, 0});
      commands[pig].take_out(weapon(setup.weapon).slot);
    }
    run(setup.shielded ? ticks(0.7) : shield_time);
    match.clear_events();
  }

  Seat seat(int pig) const { return seats_[pig]; }
  const Player& player(int pig) const { return match.state().players[seat(pig)]; }
  const Fighter& fighter(int pig) const { return player(pig).fighter; }
  Vec3 feet(int pig) const { return fighter(pig).body.position; }
  int health(int pig) const { return match.vitals(seat(pig)).health; }
  Events events(EventKind kind) const { return only(match.events(), kind); }

  void run(int count) {
    for (int tick = 0; tick < count; ++tick) {
      for (std::size_t pig = 0; pig < seats_.size(); ++pig) match.act(seats_[pig], commands[pig]);
      match.step();
    }
  }
  // Holds a button for so long, and lets go of it for a tick.
  void press(int pig, Button button, int count = 1) {
    commands[pig].hold(button);
    run(count);
    commands[pig].buttons &= ~holding(button).buttons;
    run(1);
  }
  void aim_at(int pig, Vec3 point) { commands[pig].look(angles_of(point - fighter(pig).eye())); }
  Vec3 belly(int pig) const { return belly_of(target_of(seat(pig), fighter(pig))); }
  // One click, and time for the recoil to settle.
  void shoot(int pig, Vec3 point) {
    aim_at(pig, point);
    press(pig, Button::fire);
    run(ticks(0.7));
  }

  World world;
  Match match;
  std::vector<Command> commands;

 private:
  static Map lay_out(const Setup& setup) {
    Map map = field(setup.solids);
    map.spawns = setup.spawns;
    map.pickups = setup.pickups;
    return map;
  }

  std::vector<Seat> seats_;
};

// Boxes and ramps of all sizes, some paper-thin, heaped through each other.
inline Map junkyard(Random& random) {
  std::vector<Solid> solids(random.between(10, 50));
  for (Solid& solid : solids) {
    for (int axis = 0; axis < 3; ++axis) {
      solid.box.low[axis] = axis != 1 ? random.range(-9, 7) : random.chance(0.6) ? 0 : random.range(0, 4);
      solid.box.high[axis] =
          solid.box.low[axis] + (random.chance(0.2) ? 0.02f : random.range(0.1f, axis == 1 ? 2.5f : 5));
    }
    solid.slope = random.chance(0.4) ? static_cast<Slope>(random.between(1, 4)) : Slope::none;
  }
  Map map = field(solids, 10);
  for (int i = 0; i < 4; ++i) map.spawns.push_back({{i * 3.f - 5, 8, 0}});
  return map;
}

// Mostly as before, so that buttons are held for a while.
inline Command flail(Random& random, Command command) {
  if (random.chance(0.15)) command.buttons ^= 1U << random.below(button_count + 1);
  if (random.chance(0.05)) command.forward = static_cast<std::int8_t>(random.next());
  if (random.chance(0.05)) command.right = static_cast<std::int8_t>(random.next());
  if (random.chance(0.1)) command.yaw = static_cast<std::uint16_t>(random.next());
  if (random.chance(0.1)) command.pitch = static_cast<std::int16_t>(random.next());
  if (random.chance(0.1)) command.seen = static_cast<std::int32_t>(random.next()) >> random.below(32);
  command.draw = random.chance(0.01) ? random.below(6) : 0;
  return command;
}

}  // namespace qm::shooter
