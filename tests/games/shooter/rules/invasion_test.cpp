#include <gtest/gtest.h>

#include <set>

#include "games/shooter/rules/horde/waves.hpp"
#include "games/shooter/rules/staging.hpp"

namespace qm::shooter {
namespace {

struct Night : Staging {
  explicit Night(int players = 1, const MatchSetup& setup = {}, Map map = ground({}))
      : Staging("invasion", players, setup, std::move(map)) {}

  Siege& siege() { return std::get<Siege>(state().objective); }
  Survivor& survivor(Seat seat) { return siege().survivors[seat]; }
  void begin_wave() {
    run_until([&] { return !state().intermission; });
    for (Seat seat = 0; seat < max_players; ++seat) put(seat, siege().safe.centre);
  }
  // Fells each zombie as it rises, and lists them.
  std::vector<CreatureKind> clear_wave() {
    begin_wave();
    std::vector<CreatureKind> kinds;
    run_until([&] {
      for (std::size_t i = 0; i < state().creatures.size(); ++i) {
        if (!state().creatures[i].present) continue;
        kinds.push_back(state().creatures[i].kind);
        fell(seat_of_creature(i), 0);
      }
      levers.heal(0, full_health);
      return state().intermission || state().ended;
    });
    return kinds;
  }
  // Raised between waves, it stands where it is put.
  Seat effigy(Vec3 at, float health = 1000, CreatureKind kind = CreatureKind::rotten) {
    return *levers.raise(kind, {at, 0}, health);
  }
  float harm_to(Seat effigy) { return 1000 * (1 - levers.creature(effigy).health); }
  void use(Power power) {
    survivor(0).powers = {power};
    press(0, Button::power);
  }
};

TEST(Invasion, WavesGrowInNumberHealthDamageAndSpeed) {
  EXPECT_EQ(zombies_in(1, 1), 18);
  EXPECT_EQ(zombies_in(3, 1), 30);
  EXPECT_EQ(zombies_in(3, 2), 48);
  EXPECT_FLOAT_EQ(vigour_of(11).health, 1.9f);
  EXPECT_FLOAT_EQ(vigour_of(11).damage, 1.4f);
  EXPECT_FLOAT_EQ(vigour_of(11).speed, 1.25f);
  EXPECT_FLOAT_EQ(vigour_of(20).speed, 1.45f);
}

TEST(Invasion, TwentyWavesWinWithABossInEveryFifthAndTheFogCloserEachTime) {
  Night game;
  std::set<CreatureKind> met;
  for (int wave = 1; wave <= 20; ++wave) {
    ASSERT_FALSE(game.state().ended);
    const Circle last = game.siege().safe;
    EXPECT_EQ(game.run_until([&] { return !game.state().intermission; }), wave > 1 ? ticks(15) : ticks(10));
    const Circle safe = game.siege().safe;
    EXPECT_TRUE(wave == 1 || (safe.radius < last.radius && distance(safe.centre, last.centre) > 5)) << wave;
    const std::vector<CreatureKind> kinds = game.clear_wave();
    const int bosses = std::ranges::count(kinds, CreatureKind::pumpkin);
    EXPECT_EQ(bosses, wave % 5 == 0);
    EXPECT_EQ(std::ssize(kinds) - bosses, zombies_in(wave, 1));
    for (const CreatureKind kind : kinds) EXPECT_LE(species(kind).first_wave, wave);
    met.insert(kinds.begin(), kinds.end());
  }
  EXPECT_EQ(met.size(), 5U);
  EXPECT_TRUE(game.state().ended);
  EXPECT_EQ(game.state().winner, 0);
}

TEST(Invasion, AtMost48AreAboutAndNoneGoesForAGhostOrFeelsTheFog) {
  Night game(4, {.first_wave = 19});
  game.begin_wave();
  for (Seat seat = 0; seat < 4; ++seat) game.survivor(seat).ghost_ticks = ticks(60);
  game.run(ticks(25));
  EXPECT_EQ(std::ranges::count(game.state().creatures, true, &Creature::present), 48);
  EXPECT_TRUE(only(game.match.events(), EventKind::hurt).empty());
}

TEST(Invasion, TheFogHurtsOnlyOutsideTheSafeAreaAndDuringAWave) {
  Night game(2);
  game.put(1, Staging::corner);
  ASSERT_GT(game.siege().safe.beyond(Staging::corner), 0);
  game.run(ticks(9));
  EXPECT_EQ(game.health(1), full_health);
  game.begin_wave();
  game.put(1, Staging::corner);
  game.run(ticks(2));
  EXPECT_EQ(game.health(0), full_health);
  EXPECT_EQ(game.health(1), full_health - 12);
}

TEST(Invasion, EachHasTwoLivesAndItIsLostWhenAllAreOut) {
  Night game(2, {});
  game.siege().ticks_left = ticks(600);
  for (const Seat seat : {0, 1}) {
    game.commands[seat].hold(Button::respawn);
    for (const bool returns : {true, false}) {
      ASSERT_FALSE(game.state().ended);
      game.state().intermission = false;
      game.fell(seat);
      game.state().intermission = true;
      game.run(ticks(6));
      EXPECT_EQ(game.alive(seat), returns);
    }
  }
  EXPECT_TRUE(game.state().ended);
  EXPECT_EQ(game.state().winner, nobody);
}

TEST(Invasion, TheLastWithALifeIsBornUnaskedOnceAnotherIsOut) {
  Night game(2);
  game.begin_wave();
  game.fell(0);
  game.survivor(1) = {.lives = 1, .ghost_ticks = ticks(60)};
  game.run(ticks(6));
  EXPECT_FALSE(game.alive(0));
  game.fell(1);
  game.run(1);
  EXPECT_TRUE(game.alive(0));
  EXPECT_FALSE(game.alive(1));
}

TEST(Invasion, AWaveComesInPacksAndTheNextComesSoonerForWhoeverClearsOne) {
  Night game(1, {.first_wave = 4});
  game.begin_wave();
  game.survivor(0).ghost_ticks = ticks(60);
  const auto about = [&] { return std::ranges::count(game.state().creatures, true, &Creature::present); };
  game.run(ticks(14));
  EXPECT_EQ(about(), 9);
  game.run(ticks(6));
  ASSERT_EQ(about(), 18);
  for (int i = 0; i < 17; ++i) game.fell(seat_of_creature(i), 0);
  game.run(ticks(5));
  EXPECT_EQ(about(), 10);
}

TEST(Invasion, ALatecomerHasOneLife) {
  Night game;
  game.begin_wave();
  EXPECT_EQ(game.survivor(*game.match.join({})).lives, 1);
}

TEST(Invasion, ABulletGoesThroughEightZombiesKeeping82PerCentEachTime) {
  Night game(2, {.steady = true});
  game.put(0, {});
  game.put(1, {0, 0, -1});
  for (int i = 0; i < 9; ++i) game.effigy({0, 0, -2 - 1.2f * i});
  game.run(shield_time);
  game.press(0, Button::fire);
  for (int i = 1; i < 8; ++i)
    EXPECT_NEAR(game.harm_to(seat_of_creature(i)) / game.harm_to(seat_of_creature(i - 1)), 0.82f, 0.01f);
  EXPECT_EQ(game.harm_to(seat_of_creature(8)), 0);
  EXPECT_EQ(game.health(1), full_health);
}

TEST(Invasion, ABoxFillsTheMagazineAndHalfAgainTheReserveAndIsBackInSixSeconds) {
  Night game;
  Hands& hands = game.fighter(0).hands;
  hands.loadout[Slot::secondary] = WeaponId::bazooka;
  hands.ammunition = {};
  game.put(0, game.match.pickups().front().at);
  game.run(1);
  EXPECT_EQ(hands.ammunition[0].loaded, weapon(WeaponId::rifle).magazine);
  EXPECT_EQ(hands.ammunition[0].spare, weapon(WeaponId::rifle).reserve * 3 / 2);
  EXPECT_EQ(hands.ammunition[1].spare, 2);
  EXPECT_EQ(game.state().pickup_waits.front(), ticks(6));
}

TEST(Invasion, WeaponsChangeAtOnceOnlyBetweenWaves) {
  Night game;
  EXPECT_TRUE(game.match.choose(0, armed_with(WeaponId::sniper), true));
  Loadout other = armed_with(WeaponId::sniper);
  other[Slot::melee] = WeaponId::saber;
  EXPECT_TRUE(game.match.choose(0, other, true));
  EXPECT_EQ(game.fighter(0).hands.slot, Slot::primary);
  game.begin_wave();
  EXPECT_FALSE(game.match.choose(0, armed_with(WeaponId::rifle), true));
}

TEST(Powers, ThreeAreKeptAndTheChosenOneIsUsed) {
  using enum Power;
  Night game;
  for (int i = 0; const Power power : {howl, ghost, lantern, potion})
    game.siege().loot[i++] = {Loot::lifetime, power, game.feet(0)};
  game.run(1);
  EXPECT_EQ(game.survivor(0).powers, (std::array{howl, ghost, lantern}));
  game.effigy(Staging::corner);
  game.press(0, Button::next_power);
  game.press(0, Button::power);
  EXPECT_EQ(game.survivor(0).powers, (std::array{howl, lantern, potion}));
  EXPECT_NEAR(game.survivor(0).ghost_ticks, ticks(7), 2);
}

TEST(Powers, NoneIsSpentWithNobodyToUseItOn) {
  Night game;
  for (std::size_t power = 1; power < power_ids.size(); ++power) {
    game.use(static_cast<Power>(power));
    game.run(1);
    EXPECT_EQ(game.survivor(0).power_count(), 1) << power_ids[power];
  }
}

TEST(Powers, FromAWireHaveNoGaps) {
  Siege siege;
  siege.survivors[0].powers = {Power::howl, Power::ghost};
  EXPECT_TRUE(is_sound(siege));
  siege.survivors[0].powers[0] = Power::none;
  EXPECT_FALSE(is_sound(siege));
}

TEST(Powers, ThePumpkinHurtsZombiesAndNoPlayer) {
  Night game;
  game.put(0, {});
  const Seat near = game.effigy({0, 0, -1.5f});
  const Seat far = game.effigy({0, 0, 9});
  game.run(shield_time);
  game.use(Power::pumpkin);
  game.run(ticks(3));
  EXPECT_NEAR(game.harm_to(near), 340, 20);
  EXPECT_EQ(game.harm_to(far), 0);
  EXPECT_EQ(game.health(0), full_health);
}

TEST(Powers, TheHowlStunsWithinTenMetres) {
  Night game;
  game.put(0, {});
  const Seat near = game.effigy({0, 0, -9.5f});
  const Seat far = game.effigy({0, 0, 10.5f});
  game.use(Power::howl);
  EXPECT_EQ(game.levers.creature(near).act, Act::stunned);
  EXPECT_NE(game.levers.creature(far).act, Act::stunned);
}

TEST(Powers, ThePotionHealsThoseNearAndIsKeptIfNobodyNeedsIt) {
  Night game(3);
  game.begin_wave();
  game.use(Power::potion);
  EXPECT_EQ(game.survivor(0).power_count(), 1);
  for (Seat seat = 0; seat < 3; ++seat) {
    game.put(seat, game.siege().safe.centre + Vec3{5.f * seat, 0, 0});
    game.hurt(seat, 80);
  }
  game.use(Power::potion);
  EXPECT_EQ((std::array{game.health(0), game.health(1), game.health(2)}), (std::array{90, 90, 20}));
}

TEST(Powers, TheLanternBurns150ASecondForFourAndAHalf) {
  Night game;
  game.put(0, {});
  const Seat near = game.effigy({0, 0, -5});
  const Seat far = game.effigy({0, 0, 8});
  game.use(Power::lantern);
  game.run(ticks(6));
  EXPECT_NEAR(game.harm_to(near), 675, 1);
  EXPECT_EQ(game.harm_to(far), 0);
}

TEST(Powers, ResurrectionBringsBackWhoeverIsOut) {
  Night game(2);
  game.begin_wave();
  game.survivor(1).lives = 1;
  game.fell(1);
  game.use(Power::resurrection);
  EXPECT_TRUE(game.alive(1));
  EXPECT_EQ(game.survivor(1).lives, 1);
}

TEST(Horde, AGasBellyBurstsWhenItFalls) {
  Night game;
  game.begin_wave();
  game.fell(game.effigy(game.feet(0) + Vec3{1.5f, 0, 0}, 1, CreatureKind::gas_belly), 0);
  game.run(ticks(1.5));
  const Events wounds = only(game.match.events(), EventKind::hurt);
  EXPECT_TRUE(std::ranges::contains(wounds, Cause::gas, &Event::cause));
}

TEST(Horde, ClimbsToAnotherFloor) {
  Night game(1, {.endless = true},
             Staging::ground({{.box = {{-4, 2.7f, 4}, {4, 3, 12}}},
                              {.box = {{4, 0, 7}, {12, 3, 10}}, .slope = Slope::west}}));
  game.begin_wave();
  game.put(0, {-3, 3, 5});
  const auto struck = [&] {
    return std::ranges::contains(game.match.events(), Cause::creature, &Event::cause);
  };
  game.run_until([&] { return struck() || game.state().tick > ticks(30); });
  EXPECT_TRUE(struck());
  EXPECT_EQ(game.state().zombies_lost, 0);
}

TEST(Horde, ClosesInFromEverySideToArmsLength) {
  Night game(1, {.difficulty = Difficulty::tusker});
  game.begin_wave();
  for (int tick = 0; tick < ticks(30); ++tick) {
    game.levers.heal(0, full_health);
    game.fighter(0).shield_ticks = 2;
    game.run(1);
  }
  std::set<std::pair<bool, bool>> quarters;
  for (const Creature& zombie : game.state().creatures) {
    const Vec3 offset = zombie.body.position - game.feet(0);
    EXPECT_GT(length(offset), 1);
    if (length(offset) < 3) quarters.emplace(offset.x > 0, offset.z > 0);
  }
  EXPECT_EQ(quarters.size(), 4U);
}

}  // namespace
}  // namespace qm::shooter
