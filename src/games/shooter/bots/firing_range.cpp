#include "games/shooter/bots/firing_range.hpp"

#include "core/maths.hpp"
#include "games/shooter/rules/flight.hpp"
#include "games/shooter/rules/hands.hpp"
#include "games/shooter/rules/lives.hpp"
#include "games/shooter/rules/match.hpp"

namespace qm::shooter {
namespace {

constexpr int most_shots = 100;
// Longer than any flight, and than any wait between two shots.
constexpr int longest_wait = ticks(7);

// Two pillars, high over nothing so that a miss does no harm. The part to be hit is level with the eye.
Map lay_out_range(float distance, bool head) {
  const float lift = head ? 0 : build::eye_height(0) - belly_of({}).y;
  const Vec3 mark{0, lift, -distance - (head ? build::head_radius : build::radius)};
  Map map{.bounds = Box{mark, mark}.joined({}).grown({5, 5, 5}), .spawns = {{{}, 0}, {mark, maths::pi}}};
  for (const Spawn& spawn : map.spawns)
    map.solids.push_back(
        {.box = Box::around(spawn.at - up(0.5f), {0.01f, 1, 0.01f}), .stops = Stops::bodies});
  return map;
}

Vec3 line_to(const Weapon& gun, float distance) {
  const Vec3 offset{0, 0, -distance};
  const Nature* missile = missile_of(gun.kind);
  return missile ? arc_toward(offset, missile->speed, missile->gravity).value_or(offset) : offset;
}

struct Trial {
  float first_damage = 0;
  bool killed = false;
  int shots = 0;
  int first_shot_at = 0;
  int last_shot_at = 0;
};

Command next_command(const Fighter& fighter, Angles line, Slot slot, bool firing) {
  const Hands& hands = fighter.hands;
  const Weapon& gun = hands.held();
  const bool taut =
      hands.activity == Activity::drawing && progress_of(hands) + tick_seconds / gun.draw_seconds > 0.999f;
  const bool clicks = !gun.automatic && gun.draw_seconds == 0;
  Command command;
  command.take_out(slot);
  command.look({line.yaw - hands.recoil.yaw, line.pitch - hands.recoil.pitch});
  command.hold(Button::fire, firing && !taut && !(clicks && Command{fighter.buttons}.held(Button::fire)));
  return command;
}

// Fires so many shots and no more, and waits for them to land.
Trial try_shots(const World& world, const Weapon& gun, Angles line, int shots) {
  Match match({.world = &world, .mode = find_mode("deathmatch"), .steady = true});
  Loadout loadout;
  loadout[gun.slot] = gun.kind;
  for (int seats = 0; seats < 2; ++seats) match.join(loadout);
  const auto& players = match.state().players;
  const Seat marksman = players[0].fighter.body.position == Vec3{} ? 0 : 1;
  const Seat mark = 1 - marksman;
  Command stand_still;
  stand_still.look(players[mark].fighter.look);

  Trial trial{.last_shot_at = shield_time};
  while (players[mark].alive && match.state().tick < trial.last_shot_at + longest_wait) {
    match.act(mark, stand_still);
    const bool firing = match.state().tick >= shield_time;
    // Putting the weapon away stops even a burst.
    const Slot slot = trial.shots < shots ? gun.slot : gun.slot == Slot::melee ? Slot::primary : Slot::melee;
    match.act(marksman, next_command(players[marksman].fighter, line, slot, firing && trial.shots < shots));
    match.step();
    for (const Event& event : match.events()) {
      if (event.kind != EventKind::fired && event.kind != EventKind::swung) continue;
      if (trial.shots++ == 0) trial.first_shot_at = event.tick;
      trial.last_shot_at = event.tick;
    }
    match.clear_events();
    if (trial.first_damage == 0) trial.first_damage = match.damage_by(marksman);
  }
  trial.killed = !players[mark].alive;
  return trial;
}

}  // namespace

std::optional<RangeResult> measure_weapon(WeaponId kind, float distance, bool head) {
  // At no distance at all, the eye would be inside the pig.
  distance = std::max(distance, 0.01f);
  const Weapon& gun = weapon(kind);
  const World world(lay_out_range(distance, head));
  const Angles line = angles_of(line_to(gun, distance));
  for (int shots = 1; shots <= most_shots; ++shots) {
    const Trial trial = try_shots(world, gun, line, shots);
    if (trial.first_damage == 0) break;
    if (trial.killed)
      return RangeResult{trial.first_damage / gun.pellets, shots, trial.last_shot_at - trial.first_shot_at};
  }
  return std::nullopt;
}

}  // namespace qm::shooter
