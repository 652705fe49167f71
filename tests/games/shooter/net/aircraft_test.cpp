// The missile and the three aircraft, through a real room.
#include "games/shooter/net/airfield.hpp"
#include "games/shooter/rules/streaks/airspace.hpp"

namespace qm::shooter {
namespace {

using enum Streak;

class Aircraft : public Airfield {
 protected:
  // Seat 0 keeps its sights on a point, from where its own screen has the craft.
  void aim_from_above(Vec3 point, int count) {
    for (int tick = 0; tick < count; ++tick) {
      const Moment shown = visitor(0).client().moment(0.5f);
      if (!shown.crafts.empty()) commands[0].look(angles_of(point - shown.crafts.front().port()));
      play(1);
    }
  }
  void board(Streak kind, int gun, const Setup& rest = {}) {
    Setup setup = rest;
    setup.prizes.held = {kind};
    begin(setup);
    put(1, {});
    call();
    commands[0].draw = gun;
    commands[0].hold(Button::aim);
    aim_from_above(up(0.8f), ticks(2.5));
  }
  void fire_at(Vec3 point, int count) {
    commands[0].hold(Button::fire);
    aim_from_above(point, count);
    commands[0].buttons &= ~holding(Button::fire).buttons;
  }
  // Seat 1's rifle, at where its own screen has the craft.
  void shoot_at_it(int count) {
    commands[1].hold(Button::fire);
    for (int tick = 0; tick < count && craft().can_be_hit(); ++tick) {
      const Fighter& own = state().players[1].fighter;
      const Angles toward = angles_of(visitor(1).client().moment(0.5f).crafts.front().position - own.eye());
      commands[1].look({toward.yaw - own.hands.recoil.yaw, toward.pitch - own.hands.recoil.pitch});
      play(1);
    }
    commands[1].buttons = 0;
  }
  void land_missile(Vec3 point) {
    call();
    while (!state().crafts.empty()) aim_from_above(point, 1);
    play(12);
  }
  double damage_done() const { return room->match()->damage_by(0); }
};

const Solid roof{.box = {{-30, 2.6f, -30}, {30, 3, 30}}};

TEST_F(Aircraft, TheMissileGoesWhereItIsPointedAndDoes460WithinTwentySixMetres) {
  begin({.people = 3, .prizes = {.held = {missile}}});
  const Vec3 mark{-12, 0, 9};
  put(0, {25, 0, -25});
  put(1, mark + Vec3{13, 0, 0});
  put(2, mark + Vec3{27.5f, 0, 0});
  land_missile(mark);
  const Event blast = heard_by(2, EventKind::exploded).at(0);
  EXPECT_LT(distance(blast.at, mark), 1.2f);
  EXPECT_EQ(blast.power, 26);
  const float gap = distance(blast.at, mark + Vec3{13, 0.5f, 0}) - build::radius;
  EXPECT_NEAR(damage_done(), 460 * mix(1.f, 0.2f, gap / 26), 2);
  EXPECT_EQ((std::array{health(0), health(1), health(2)}), (std::array{100, 0, 100}));
  EXPECT_EQ(prizes().run, 1);
  EXPECT_NE(told(0).own.hands.activity, Activity::operating);
}

TEST_F(Aircraft, TheMissileDoesItsPilotFortyPerCentAndARoofKeepsItOff) {
  begin({.prizes = {.held = {missile}},
         .solids = {{.box = {{4, 0, -9}, {5, 6, 9}}}, {.box = {{4, 3, -9}, {14, 4, 9}}}}});
  put(0, {-22, 0, 0});
  put(1, {7, 0, 0});
  land_missile({-2, 0, 0});
  const Vec3 blast = heard_by(0, EventKind::exploded).at(0).at;
  const float gap = distance(blast, {-22, 0.5f, 0}) - build::radius;
  EXPECT_NEAR(100 - health(0), 0.4f * 460 * mix(1.f, 0.2f, gap / 26), 1.5);
  EXPECT_EQ(health(1), 100);
}

TEST_F(Aircraft, AMissilesPilotStandsStillAndItFliesOnWithoutThem) {
  begin(missile);
  call();
  const Vec3 place = feet(0);
  commands[0].forward = Command::full_stride;
  play(ticks(1));
  EXPECT_EQ(feet(0), place);
  fell(0, 1);
  levers().spawn(0);
  play(2);
  const Angles course = craft().aim;
  commands[0].look({2, -0.6f});
  play(ticks(1));
  EXPECT_EQ(craft().aim, course);
  EXPECT_GT(play_until([&] { return !heard_by(1, EventKind::exploded).empty(); }), 0);
}

TEST_F(Aircraft, TheHawkStaysThirtySecondsDoesSixteenAndMissesThreeInTen) {
  begin({.prizes = {.held = std::vector(4, hawk)}});
  put(1, {});
  for (int flight = 0; flight < 4; ++flight) {
    call();
    const int stayed = play_until([&] {
      levers().heal(1, full_health);
      return craft().passage != Passage::on_station;
    });
    EXPECT_NEAR(stayed, ticks(30), 1);
    play_until([&] { return state().crafts.empty(); });
  }
  const int shots = heard_by(1, EventKind::strafed).size();
  int hits = 0;
  for (const Event& hurt : heard_by(1, EventKind::hurt))
    hits += hurt.amount == 16 && hurt.cause == Cause::hawk;
  EXPECT_GT(shots, 400);
  EXPECT_NEAR(1.0 * hits / shots, 0.7, 0.06);
  EXPECT_EQ(health(0), 100);
}

TEST_F(Aircraft, AHawksKillIsWorthTwentyFivePointsThoughItsOwnerIsDead) {
  begin(hawk);
  put(1, {});
  call();
  fell(0, 1);
  ASSERT_GT(play_until([&] { return health(1) == 0; }), 0);
  EXPECT_EQ(state().players[0].score, (Score{.kills = 1, .deaths = 1, .points = 25}));
}

TEST_F(Aircraft, NothingFromTheSkyReachesUnderARoofOrHarmsATeamMate) {
  for (const Streak kind : {hawk, chopper, grill}) {
    for (const bool sheltered : {true, false}) {
      board(kind, 3,
            {.mode = "domination",
             .people = 3,
             .solids = sheltered ? std::vector{roof} : std::vector<Solid>{}});
      put(2, {0.9f, 0, 0});
      fire_at(up(0.8f), ticks(5));
      EXPECT_EQ(health(1) == 100, sheltered) << rule_of(kind).id;
      EXPECT_EQ(health(2), 100);
    }
  }
}

TEST_F(Aircraft, EachHasTheBriefsHealthAndFallsToRifleFireOverASlowLink) {
  for (const auto& [kind, whole] : {std::pair{hawk, 280}, {chopper, 560}, {grill, 420}}) {
    board(kind, 1, {.delay = 6});
    levers().state().players[1].fighter.shield_ticks = ticks(2);
    EXPECT_EQ(told(1).crafts.at(0).health, whole);
    shoot_at_it(ticks(8));
    EXPECT_EQ(craft().passage, Passage::falling);
    play(ticks(5.5));
    const Events dents = heard_by(1, EventKind::dented);
    EXPECT_EQ(std::ssize(dents), whole / 20);
    EXPECT_EQ(heard_by(0, News::downed), 1);
    EXPECT_EQ(state().players[1].score.points, downing_points);
    EXPECT_TRUE(told(0).alive());
    EXPECT_TRUE(told(0).crafts.empty());
  }
}

TEST_F(Aircraft, ARocketHarmsOneUnlessItIsATeamMates) {
  begin({.mode = "domination", .people = 3, .prizes = {.held = {chopper}}});
  call();
  for (const Seat owner : {2, 1}) {
    levers().add({.owner = owner, .position = craft().position - up(4), .velocity = up(60)});
    play(8);
    EXPECT_EQ(craft().health, owner == 2 ? 560 : 560 - 120);
  }
}

TEST_F(Aircraft, AGunnerIsOffTheGroundForTheBriefsTimeAndComesBackAsTheyLeft) {
  for (const auto& [kind, seconds] : {std::pair{chopper, 60}, {grill, 40}}) {
    begin({.prizes = {.run = 11, .held = {kind}}});
    put(0, {3, 0, 4});
    levers().inflict({.news = {.actor = 0, .target = 0}, .damage = 30});
    call();
    commands[0] = {.buttons = holding(Button::respawn).buttons, .forward = Command::full_stride};
    play(ticks(6));
    fell(0, 1);
    EXPECT_FALSE(told(1).standings[0].figure);
    commands[0] = {};
    EXPECT_NEAR(play_until([&] { return state().players[0].alive; }), (seconds - 6) * ticks_per_second, 1);
    EXPECT_LT(distance(feet(0), {3, 0, 4}), 0.01f);
    EXPECT_EQ(health(0), 70);
    EXPECT_EQ(prizes().run, 11);
    EXPECT_GT(state().players[0].fighter.shield_ticks, 0);
  }
}

TEST_F(Aircraft, ATriggerHeldInTheSkyDoesNothingOnTheGroundBeforeItsOwnerCanKnow) {
  for (const Slot slot : {Slot::primary, Slot::secondary, Slot::melee}) {
    begin({.prizes = {.held = {chopper}}});
    commands[0].take_out(slot);
    play(ticks(1));
    call();
    commands[0] = {.buttons = holding(Button::fire).buttons | holding(Button::aim).buttons};
    play(ticks(1));
    levers().state().crafts.front().ticks_left = 1;
    play(ticks(0.45));
    EXPECT_GT(state().players[0].fighter.shield_ticks, 0);
  }
}

TEST_F(Aircraft, NoClientAimsHigherThanAGunMay) {
  for (const Streak kind : {missile, chopper, grill}) {
    begin(kind);
    call();
    commands[0].look({0, max_pitch});
    play(ticks(2));
    EXPECT_NEAR(craft().aim.pitch, highest_pitch(kind), 0.01);
  }
}

TEST_F(Aircraft, NoBulletReachesOneThroughARoof) {
  board(hawk, 1, {.solids = {{.box = {{-30, 2.6f, -30}, {30, 2.65f, 30}}}}});
  shoot_at_it(ticks(2));
  EXPECT_EQ(craft().health, 280);
}

TEST_F(Aircraft, InTrainingAWeaponChosenAloftIsInHandOnLanding) {
  board(chopper, 1, {.mode = "training"});
  visitor(0)->choose(armed_with(WeaponId::p90), true);
  play(4);
  press(0, Button::streak);
  EXPECT_EQ(told(0).own.hands.loadout[Slot::primary], WeaponId::p90);
}

TEST_F(Aircraft, TheKeyLeavesOneAndDoesNotAlsoSpendTheNextPrize) {
  begin({.prizes = {.held = {grill, eye}}});
  call();
  play(ticks(2));
  commands[0].hold(Button::streak);
  play(ticks(2));
  EXPECT_TRUE(told(0).alive());
  EXPECT_EQ(prizes().held, std::vector{eye});
}

TEST_F(Aircraft, TheMinigunDoesTwentyAndJamsUntilItIsCold) {
  board(chopper, 1);
  fire_at(up(0.8f), ticks(1.5));
  EXPECT_EQ(heard_by(1, EventKind::hurt).at(0).amount, 20);
  EXPECT_EQ(health(1), 0);
  commands[0].hold(Button::fire);
  EXPECT_NEAR(play_until([&] { return craft().jammed; }), ticks(1.5), 8);
  play(12);
  const std::size_t shots = heard_by(0, EventKind::strafed).size();
  EXPECT_NEAR(play_until([&] { return !craft().jammed; }), ticks(2.5) - 12, 2);
  EXPECT_EQ(heard_by(0, EventKind::strafed).size(), shots);
}

TEST_F(Aircraft, TheDoorSniperDoes140JustWhereTheScreenShowedOverASlowLink) {
  board(chopper, 2, {.delay = 8});
  fire_at(up(0.8f), 2);
  play(ticks(0.5));
  EXPECT_EQ(damage_done(), 140);
  EXPECT_EQ(heard_by(1, EventKind::died).at(0).cause, Cause::chopper);
  EXPECT_EQ(prizes().run, 0);
}

TEST_F(Aircraft, TheGrillsThreeGunsGrowInReachAndWait) {
  std::vector<std::size_t> shots;
  std::vector<float> radii;
  for (const int gun : {1, 2, 3}) {
    board(grill, gun);
    fire_at(up(0.8f), ticks(2.9));
    play(ticks(1.5));
    EXPECT_EQ(heard_by(1, EventKind::died).at(0).cause, Cause::grill);
    shots.push_back(heard_by(1, EventKind::strafed).size());
    const Events blasts = heard_by(1, EventKind::exploded);
    radii.push_back(blasts.empty() ? 0 : blasts.front().power);
  }
  EXPECT_EQ(shots, (std::vector<std::size_t>{35, 3, 1}));
  EXPECT_EQ(radii, (std::vector<float>{0, 4.5f, 11}));
}

TEST_F(Aircraft, WhatAnOwnerLeavesBehindHarmsNobodyAndIsNotTheNextSittersOwn) {
  for (const Streak kind : {missile, hawk, chopper, grill}) {
    begin({.people = 3, .prizes = {.held = {kind}}});
    score(3);
    play(shield_time);
    put(1, {});
    call();
    commands[0].draw = 3;
    aim_from_above(up(0.8f), ticks(1));
    if (kind == grill) fire_at(up(0.8f), 8);
    visitor(0)->leave();
    play(6);
    Visitor& next = connect();
    ASSERT_EQ(next->seat(), 0);
    EXPECT_EQ(next.client().craft(), nullptr);
    commands[0] = {};
    play(ticks(8));
    EXPECT_EQ(health(1), 100) << rule_of(kind).id;
    EXPECT_TRUE(told(1).crafts.empty());
    // What that seat begins with here, and nothing that was earned on it.
    EXPECT_EQ(prizes(), (Prizes{.held = {kind}}));
  }
}

TEST_F(Aircraft, AGunnerWhoChangesTeamComesDownAndPaysForIt) {
  board(chopper, 1, {.mode = "domination", .people = 3});
  visitor(0)->side_with(Team::blue);
  play(6);
  EXPECT_EQ(told(0).standings[0].team, Team::blue);
  EXPECT_EQ(health(0), 0);
  EXPECT_FALSE(told(0).vitals.aboard);
  EXPECT_EQ(craft().passage, Passage::leaving);
}

TEST(Airspace, EveryAircraftClearsEveryMapAndAMissileComesDownInsideIt) {
  for (const MapEntry& entry : maps()) {
    const World& world = venues()[entry.id].world;
    const Airspace sky(world.map());
    for (const Streak kind : {hawk, chopper, grill}) {
      for (int age = 0; age < rule_of(kind).ticks; age += 20)
        ASSERT_FALSE(world.trace(sky.placed({.id = 1, .kind = kind}, age).port() - up(2), up(), 100))
            << entry.id;
    }
    EXPECT_TRUE(world.trace(sky.launch_point(1), direction_of({1, missile_launch_pitch}), 140)) << entry.id;
  }
}

}  // namespace
}  // namespace qm::shooter
