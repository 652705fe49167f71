#include <gtest/gtest.h>

#include "games/shooter/bots/crew.hpp"
#include "games/shooter/rules/flight.hpp"
#include "games/shooter/rules/paddock.hpp"

namespace qm::shooter {
namespace {

// One bot, and one person who does only what a test says.
struct Duel {
  Duel(Map map, Difficulty difficulty, WeaponId kind, std::uint64_t seed = 1)
      : world(std::move(map)),
        match({.world = &world, .mode = find_mode("deathmatch"), .seed = seed}),
        crew(match) {
    crew.add(difficulty);
    match.choose(bot, armed_with(kind), true);
    match.join({});
    command.look(match.state().players[person].fighter.look);
    for (int tick = 0; tick < shield_time; ++tick) {
      match.act(bot, {.yaw = yaw_of(bot)});
      match.act(person, command);
      match.step();
    }
    match.clear_events();
  }

  std::uint16_t yaw_of(Seat seat) const {
    Command facing;
    facing.look(match.state().players[seat].fighter.look);
    return facing.yaw;
  }

  void run(int count) {
    for (int tick = 0; tick < count; ++tick) {
      match.act(person, command);
      crew.act();
      match.step();
      crew.listen();
      events.insert(events.end(), match.events().begin(), match.events().end());
      match.clear_events();
    }
  }

  Events by_bot(EventKind kind) const {
    Events found = only(events, kind);
    std::erase_if(found, [](const Event& event) { return event.actor != bot; });
    return found;
  }

  static constexpr Seat bot = 0;
  static constexpr Seat person = 1;
  World world;
  Match match;
  Crew crew;
  Command command;
  Events events;
};

Map face_to_face(float distance, std::vector<Solid> solids = {}) {
  Map map = field(std::move(solids), 14);
  map.spawns = {{{0, 0, distance / 2}, 0}, {{0, 0, -distance / 2}, facing_south}};
  return map;
}

// Each in a pen too small to walk in, so that what the bot does is down to its eyes and ears.
Map penned(float yaw) {
  Map map = face_to_face(20);
  for (Spawn& spawn : map.spawns) {
    spawn.yaw += yaw;
    for (const Vec3 side : {Vec3{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}})
      map.solids.push_back({.box = Box::around(spawn.at + side, {1, 20, 1}), .stops = Stops::bodies});
  }
  return map;
}

TEST(Bot, KillsWithEveryPrimaryAndNeverWithItsOwnBlast) {
  for (const Weapon& arm : weapons()) {
    if (arm.slot != Slot::primary) continue;
    Duel duel(face_to_face(20), Difficulty::boar, arm.kind);
    duel.run(ticks(12));
    const Events deaths = only(duel.events, EventKind::died);
    ASSERT_EQ(deaths.size(), 1U) << arm.id;
    EXPECT_EQ(deaths[0].target, Duel::person);
    EXPECT_EQ(duel.match.vitals(Duel::bot).health, full_health) << arm.id;
  }
}

TEST(Bot, TakesItsReactionTimeToFire) {
  for (const auto& [difficulty, reaction] : {std::pair{Difficulty::piglet, 0.9},
                                             {Difficulty::hog, 0.5},
                                             {Difficulty::boar, 0.3},
                                             {Difficulty::tusker, 0.2}}) {
    Duel duel(penned(0), difficulty, WeaponId::rifle);
    duel.run(ticks(2));
    const double waited = (duel.by_bot(EventKind::fired).at(0).tick - shield_time) / 60.0;
    EXPECT_GE(waited, reaction);
    EXPECT_LT(waited, reaction + 0.5);
  }
}

TEST(Bot, DoesNotSeeBehindItAndHearsOnlyAtTheHigherLevelsButAlwaysFeels) {
  const auto fights_back = [](Difficulty difficulty, std::optional<float> shot_pitch) {
    Duel duel(penned(maths::pi), difficulty, WeaponId::rifle);
    const auto& players = duel.match.state().players;
    duel.command.look({angles_of(players[Duel::bot].fighter.eye() - players[Duel::person].fighter.eye()).yaw,
                       shot_pitch.value_or(0)});
    duel.command.hold(Button::fire, shot_pitch.has_value());
    duel.run(14);
    duel.command.buttons = 0;
    duel.run(ticks(3));
    return !duel.by_bot(EventKind::fired).empty();
  };
  EXPECT_FALSE(fights_back(Difficulty::tusker, std::nullopt));
  EXPECT_FALSE(fights_back(Difficulty::hog, 1));
  EXPECT_TRUE(fights_back(Difficulty::tusker, 1));
  EXPECT_TRUE(fights_back(Difficulty::hog, -0.05f));
}

TEST(Bot, DoesNotSeeThroughAWall) {
  Duel duel(face_to_face(10, {{.box = {{-15, 0, -0.1f}, {15, 9, 0.1f}}}}), Difficulty::tusker,
            WeaponId::cannon);
  duel.run(ticks(10));
  EXPECT_TRUE(duel.by_bot(EventKind::fired).empty());
}

TEST(Bot, DoesNotSeeThroughSmokeUntilItClears) {
  Duel duel(penned(0), Difficulty::hog, WeaponId::rifle);
  duel.command.hold(Button::smoke);
  for (int tick = 0; tick < ticks(2); ++tick) {
    duel.match.act(Duel::person, duel.command);
    duel.match.step();
  }
  duel.run(ticks(9));
  EXPECT_TRUE(duel.by_bot(EventKind::fired).empty());
  duel.run(ticks(4));
  EXPECT_FALSE(duel.by_bot(EventKind::fired).empty());
}

TEST(Bot, DoesNotSeeThroughEgg) {
  Duel duel(penned(0), Difficulty::tusker, WeaponId::rifle);
  duel.match.choose(Duel::person, armed_with(WeaponId::slingshot), true);
  const auto& players = duel.match.state().players;
  const Vec3 offset = players[Duel::bot].fighter.eye() - players[Duel::person].fighter.eye();
  const Nature& egg = nature_of(ThingKind::egg);
  for (int tick = 0; tick < ticks(3) && duel.match.vitals(Duel::bot).egg_ticks == 0; ++tick) {
    duel.command = {.draw = 2};
    duel.command.look(angles_of(*arc_toward(offset, egg.speed, egg.gravity)));
    duel.command.hold(Button::fire, tick < ticks(1));
    duel.match.act(Duel::person, duel.command);
    duel.match.step();
  }
  duel.run(ticks(1.9));
  EXPECT_TRUE(duel.by_bot(EventKind::fired).empty());
  duel.run(ticks(3));
  EXPECT_FALSE(duel.by_bot(EventKind::fired).empty());
}

TEST(Bot, LeadsARunningTargetWithAMissile) {
  int hits = 0;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Duel duel(face_to_face(12), Difficulty::tusker, WeaponId::disc, seed);
    duel.command.right = 127;
    duel.run(ticks(1.8));
    hits += duel.by_bot(EventKind::hurt).empty() ? 0 : 1;
  }
  EXPECT_GE(hits, 6);
}

TEST(Crew, RemovesOnlyItsOwnAndFillsTheSeatAgain) {
  Duel duel(face_to_face(20), Difficulty::hog, WeaponId::rifle);
  for (const Seat seat : {Duel::person, Duel::bot, nobody}) duel.crew.remove(seat);
  duel.run(10);
  EXPECT_TRUE(duel.match.state().players[Duel::person].present);
  EXPECT_EQ(duel.crew.add(Difficulty::boar), Duel::bot);
}

TEST(Bot, ReturnsFireAtAPigWhoseHeadIsHidden) {
  Map map = penned(0);
  map.solids.push_back({.box = {{-9, 1.2f, -8.4f}, {9, 9, -8.3f}}});
  Duel duel(map, Difficulty::hog, WeaponId::rifle);
  duel.run(ticks(2));
  ASSERT_TRUE(duel.by_bot(EventKind::fired).empty());
  duel.command.hold(Button::fire);
  duel.run(1);
  duel.command.buttons = 0;
  duel.run(ticks(3));
  EXPECT_FALSE(duel.by_bot(EventKind::fired).empty());
}

}  // namespace
}  // namespace qm::shooter
