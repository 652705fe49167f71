#include <gtest/gtest.h>

#include <limits>

#include "core/hash.hpp"
#include "games/shooter/rules/paddock.hpp"

namespace qm::shooter {
namespace {

// One fighter with a weapon ready, and no match.
struct Drill {
  explicit Drill(WeaponId kind) : fighter{.hands = fresh_hands(armed_with(kind))} {
    Command draw;
    draw.take_out(weapon(kind).slot);
    run(60, draw);
    events.clear();
  }

  void run(int count, const Command& command = {}) {
    for (int i = 0; i < count; ++i, ++tick) {
      Events made;
      step(fighter, command, world, made);
      for (const Event& event : made) events.emplace_back(event).tick = tick;
    }
  }
  void click(int then_wait = 1) {
    run(1, holding(Button::fire));
    run(then_wait);
  }
  Events shots() const { return only(events, EventKind::fired); }
  Activity activity() const { return figure_of(fighter).activity; }
  Ammunition rounds() const { return fighter.hands.rounds(); }

  World world{field()};
  Fighter fighter;
  Events events;
  int tick = 0;
};

TEST(Trigger, AnAutomaticCarriesTheRemainderOfItsInterval) {
  Drill drill(WeaponId::p90);
  drill.run(ticks(3.6), holding(Button::fire));
  const Events shots = drill.shots();
  ASSERT_EQ(shots.size(), 50U);
  for (int i = 0; i < 50; ++i) EXPECT_NEAR(shots[i].tick - shots[0].tick, i * 0.07 * 60 + 0.45, 0.5);
}

TEST(Trigger, ASemiAutomaticFiresOnceAClickAndRemembersAnEarlyOne) {
  Drill drill(WeaponId::pistol);
  drill.run(60, holding(Button::fire));
  drill.run(1);
  EXPECT_EQ(drill.shots().size(), 1U);
  drill.click(3);
  drill.click(30);
  ASSERT_EQ(drill.shots().size(), 3U);
  EXPECT_EQ(drill.shots()[2].tick - drill.shots()[1].tick, 10);

  Drill bolt(WeaponId::sniper);
  bolt.click(10);
  bolt.click(120);
  EXPECT_EQ(bolt.shots().size(), 1U);
}

TEST(Trigger, OneClickFiresABurstThatClimbsStraightUp) {
  Drill drill(WeaponId::burst);
  drill.click(60);
  const Events shots = drill.shots();
  ASSERT_EQ(shots.size(), 3U);
  EXPECT_EQ(shots[2].tick - shots[0].tick, 8);
  EXPECT_EQ(shots[0].toward, direction_of({}));
  EXPECT_GT(shots[2].toward.y, shots[1].toward.y);
  EXPECT_EQ(shots[2].toward.x, 0);
}

TEST(Trigger, ChangingWeaponsDoesNotWorkABolt) {
  Drill drill(WeaponId::cannon);
  drill.click();
  for (int swap = 0; swap < 2; ++swap) {
    drill.run(1, holding(Button::quick_swap));
    drill.run(1);
  }
  while (drill.shots().size() < 2) drill.click();
  EXPECT_EQ(drill.shots()[1].tick - drill.shots()[0].tick, ticks(1.85));
}

TEST(Trigger, AStringFiresOnReleaseWithTheForceOfItsDraw) {
  const auto force = [](WeaponId kind, int held) {
    Drill drill(kind);
    drill.run(held, holding(Button::fire));
    EXPECT_TRUE(drill.shots().empty());
    drill.run(1);
    return drill.shots().at(0).power;
  };
  EXPECT_NEAR(force(WeaponId::bow, 1), 0.35f, 0.025f);
  EXPECT_NEAR(force(WeaponId::bow, 21), 0.825f, 0.001f);
  EXPECT_FLOAT_EQ(force(WeaponId::bow, 200), 1.3f);
  EXPECT_NEAR(force(WeaponId::slingshot, 1), 0.7f, 0.01f);
  EXPECT_FLOAT_EQ(force(WeaponId::slingshot, 33), 1);
}

TEST(Reload, StartsByItselfAndStopsWhenTheReserveIsSpent) {
  Drill drill(WeaponId::smg);
  drill.run(ticks(20), holding(Button::fire));
  EXPECT_EQ(drill.shots().size(), 120U);
  EXPECT_EQ(only(drill.events, EventKind::began_reload).size(), 3U);
  drill.run(1);
  drill.click();
  EXPECT_EQ(only(drill.events, EventKind::dry_fired).size(), 1U);
}

TEST(Reload, ThatIsInterruptedLoadsNothingAndLosesNothing) {
  Drill drill(WeaponId::rifle);
  drill.click();
  drill.run(ticks(1.5), holding(Button::reload));
  drill.run(1, {.draw = 2});
  drill.run(ticks(3), {.draw = 1});
  EXPECT_EQ(drill.rounds().loaded, 29);
  drill.run(ticks(1.6) + 1, holding(Button::reload));
  EXPECT_EQ(drill.rounds().loaded, 30);
  EXPECT_EQ(drill.rounds().spare, 119);
}

TEST(Reload, GoesShellByShellUntilAShot) {
  Drill drill(WeaponId::pump);
  for (int shot = 0; shot < 6; ++shot) drill.click(40);
  const int began = drill.tick;
  drill.run(1, holding(Button::reload));
  drill.run(ticks(1.8));
  const Events shells = only(drill.events, EventKind::loaded);
  ASSERT_EQ(shells.size(), 4U);
  for (int i = 0; i < 4; ++i) EXPECT_NEAR(shells[i].tick - began, (0.2 + 0.38 * (i + 1)) * 60 + 0.45, 0.5);
  drill.click(120);
  EXPECT_EQ(drill.rounds().loaded, 5);
}

TEST(Sights, NarrowTheSpreadAndSlowTheLegs) {
  Drill drill(WeaponId::rifle);
  EXPECT_FLOAT_EQ(spread_of(drill.fighter), 0.01f);
  Command command{.forward = 127};
  drill.run(30, command);
  EXPECT_NEAR(spread_of(drill.fighter), 0.022f, 1e-5f);
  command.hold(Button::aim);
  drill.run(30, command);
  EXPECT_LT(spread_of(drill.fighter), 0.01f);
  EXPECT_LT(length(drill.fighter.body.velocity), 5);
}

TEST(Sights, AScopeIsExactWhenStillClosesForTheBoltAndOpensInTime) {
  for (const WeaponId kind : {WeaponId::sniper, WeaponId::cannon, WeaponId::carbine}) {
    Drill drill(kind);
    EXPECT_LE(spread_of(drill.fighter), spread_of(Drill(WeaponId::sniper).fighter));
    Command command = holding(Button::aim);
    command.forward = 127;
    drill.run(40, command);
    EXPECT_GT(spread_of(drill.fighter), 0);
    command.forward = 0;
    drill.run(10, command);
    Command fire = command;
    fire.hold(Button::fire);
    drill.run(1, fire);
    drill.run(15, command);
    EXPECT_EQ(drill.fighter.hands.aim, 0);
    while (drill.shots().size() < 2) drill.run(1, drill.tick % 2 == 0 ? fire : command);
    for (const Event& shot : drill.shots()) EXPECT_EQ(shot.spread, 0);
  }
}

TEST(Recoil, IsTheSameForEveryStringAndThenAFighterIsStill) {
  Drill drill(WeaponId::lmg);
  for (int string = 0; string < 2; ++string) {
    drill.run(ticks(1.55), holding(Button::fire));
    drill.run(ticks(1));
  }
  const Events shots = drill.shots();
  ASSERT_EQ(shots.size(), 40U);
  for (int i = 0; i < 20; ++i) EXPECT_EQ(shots[i].toward, shots[i + 20].toward);
  EXPECT_GT(shots[19].toward.y, 0.03f);
  EXPECT_NE(pellet_direction(shots[0], 0), pellet_direction(shots[20], 0));

  const auto hash = [&] {
    Hasher hasher;
    each_field(drill.fighter, [&](auto field) { hasher.add(field); });
    return hasher.value();
  };
  const std::uint64_t before = hash();
  drill.run(1);
  EXPECT_EQ(hash(), before);
}

TEST(Spread, KeepsEveryPelletInItsCone) {
  Event fired{.weapon = WeaponId::pump, .spread = 0.05f, .toward = direction_of({1, max_pitch})};
  float widest = 0;
  for (fired.amount = 0; fired.amount < 200; ++fired.amount)
    for (int pellet = 0; pellet < 9; ++pellet)
      widest = std::max(widest, distance(pellet_direction(fired, pellet), fired.toward));
  EXPECT_NEAR(widest, 0.0495f, 0.0005f);
}

TEST(Slots, AQuickSwapGoesToTheBladeAndBackToTheLastGun) {
  Drill drill(WeaponId::pistol);
  for (const WeaponId expected : {WeaponId::knife, WeaponId::pistol}) {
    drill.run(5, holding(Button::quick_swap));
    drill.run(1, {.draw = 200});
    EXPECT_EQ(figure_of(drill.fighter).weapon, expected);
  }
}

TEST(Inspecting, LastsWhileItIsHeldAndNothingElseIsDone) {
  for (const Button other : {Button::fire, Button::aim, Button::reload, Button::cup, Button::quick_swap}) {
    Drill drill(WeaponId::rifle);
    drill.click(30);
    Command command = holding(Button::inspect);
    drill.run(ticks(5), command);
    EXPECT_EQ(drill.activity(), Activity::inspecting);
    command.hold(other);
    drill.run(1, command);
    EXPECT_NE(drill.activity(), Activity::inspecting);
  }
}

TEST(Fighter, FromAWireIsCheckedFieldByField) {
  const Fighter good{.hands = fresh_hands({})};
  EXPECT_TRUE(is_sound(good));
  std::array bad{good, good, good, good, good};
  bad[0].body.position.x = std::numeric_limits<float>::quiet_NaN();
  bad[1].hands.slot = static_cast<Slot>(3);
  bad[2].hands.loadout[Slot::melee] = WeaponId::bazooka;
  bad[3].hands.remaining = std::numeric_limits<int>::min();
  bad[4].body.velocity.y = 1e5f;
  for (const Fighter& fighter : bad) EXPECT_FALSE(is_sound(fighter));
}

}  // namespace
}  // namespace qm::shooter
