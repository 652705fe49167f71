// Earning, keeping and calling killstreaks, and the Fim da chapa, through a real room.
#include "games/shooter/net/airfield.hpp"

namespace qm::shooter {
namespace {

using enum Streak;
using Held = std::vector<Streak>;
using Prize = Airfield;

TEST_F(Prize, EachComesAtTheBriefsCountAndTheRunStartsAgainAfterFifteen) {
  begin(Setup{});
  std::vector<int> earned_at;
  for (int kills = 1; kills <= 18; ++kills) {
    const std::size_t before = told(0).prizes.held.size();
    score(1);
    if (told(0).prizes.held.size() > before) earned_at.push_back(kills);
  }
  EXPECT_EQ(earned_at, (std::vector{3, 5, 7, 10, 13, 15, 18}));
  EXPECT_EQ(told(0).prizes, (Prizes{.run = 3, .held = {eye, missile, hawk, chopper, grill, nuke, eye}}));
  EXPECT_EQ(heard_by(0, News::earned), 7);
  EXPECT_EQ(heard_by(1, News::earned), 0);
  EXPECT_EQ(told(1).prizes, Prizes{});
}

TEST_F(Prize, DeathEndsTheRunAndKeepsWhatWasEarnedOldestFirst) {
  begin(Setup{});
  score(6);
  fell(0, 1);
  press(0, Button::streak);
  EXPECT_EQ(told(0).prizes, (Prizes{.held = {eye, missile}}));
  levers().spawn(0);
  press(0, Button::streak);
  play(ticks(1.1));
  EXPECT_EQ(told(0).prizes.held, Held{missile});
}

TEST_F(Prize, OnlyTheMissileAndALivingPigsOwnKillsAddToARun) {
  begin(Setup{});
  for (const Cause cause : {Cause::hawk, Cause::chopper, Cause::grill, Cause::nuke}) score(1, cause);
  EXPECT_EQ(prizes().run, 0);
  for (const Cause cause : {Cause::missile, Cause::cup}) score(1, cause);
  EXPECT_EQ(prizes().run, 2);
  fell(0, 0);
  score(1, Cause::cup);
  EXPECT_EQ(prizes(), Prizes{});
}

TEST_F(Prize, TheLeastGivesWayWhenTwelveAreHeld) {
  Prizes many{.run = 6, .held = Held(Prizes::most_held, missile)};
  many.held[4] = eye;
  begin({.prizes = many});
  score(1);
  Held expected(Prizes::most_held, missile);
  expected.back() = hawk;
  EXPECT_EQ(told(0).prizes.held, expected);
}

TEST_F(Prize, TheEyeComesAfterASecondOnTheRadioAndLastsTen) {
  begin(eye);
  commands[0].hold(Button::streak);
  ASSERT_GT(play_until([&] { return state().players[0].fighter.hands.activity == Activity::calling; }), 0);
  commands[0].hold(Button::fire);
  const int loaded = state().players[0].fighter.hands.rounds().loaded;
  EXPECT_NEAR(play_until([&] { return prizes().eye_ticks > 0; }), ticks(1), 1);
  EXPECT_EQ(state().players[0].fighter.hands.rounds().loaded, loaded);
  EXPECT_NEAR(play_until([&] { return prizes().eye_ticks == 0; }), ticks(10), 1);
  EXPECT_EQ(heard_by(1, News::called), 1);
}

TEST_F(Prize, ACallThatDeathCutsShortCostsNothing) {
  for (const Streak kind : {eye, missile, hawk, chopper, grill}) {
    begin(kind);
    press(0, Button::streak);
    play(ticks(0.4));
    fell(0, 1);
    levers().spawn(0);
    play(ticks(2));
    EXPECT_EQ(told(0).prizes, (Prizes{.held = {kind}}));
    EXPECT_TRUE(state().crafts.empty());
  }
}

TEST_F(Prize, NeitherInvasionNorARoomThatBansThemHasAny) {
  Permits banned;
  banned.allow(PowerUp::streaks, false);
  begin({.permits = banned});
  score(5);
  EXPECT_EQ(told(0).prizes, Prizes{});

  begin({.mode = "invasion", .prizes = {.held = {nuke}}});
  for (int kill = 0; kill < 3; ++kill) fell(*levers().raise(CreatureKind::rotten, {}, 10), 1);
  press(0, Button::streak);
  play(ticks(6));
  EXPECT_EQ(told(1).prizes, Prizes{});
  EXPECT_EQ(state().doom.caller, nobody);
}

TEST(RoomSwitch, StreaksAreAPowerUpThatIsOnUnlessAListLeavesItOut) {
  const auto allowed = [](const char* text) {
    return RoomSettings::from_json(Json::parse(text).value()).value().permits.allows(PowerUp::streaks);
  };
  EXPECT_TRUE(allowed("{}"));
  EXPECT_TRUE(allowed(R"({"power_ups": ["streaks"]})"));
  EXPECT_FALSE(allowed(R"({"power_ups": ["health", "ammo"]})"));
  EXPECT_FALSE(allowed(R"({"power_ups": false})"));
}

TEST_F(Prize, TheNukeCountsFiveSecondsAndItsCallerWinsFromBehindThoughDead) {
  begin({.people = 3, .prizes = {.held = {nuke}}, .solids = {{.box = {{-30, 3, -30}, {30, 4, 30}}}}});
  levers().state().players[1].score.kills = 12;
  commands[0].hold(Button::streak);
  ASSERT_GT(play_until([&] { return state().doom.counting(); }), 0);
  fell(0, 1);
  play(ticks(4.5));
  EXPECT_EQ(told(2).doom.caller, 0);
  levers().spawn(2);
  EXPECT_NEAR(play_until([&] { return state().ended; }), ticks(0.5), 1);
  play(4);
  EXPECT_EQ(told(1).winner, 0);
  EXPECT_TRUE(told(1).doom.has_fallen());
  EXPECT_EQ(health(1) + health(2), 0);
  EXPECT_EQ(state().players[0].score.kills, 2);
  EXPECT_EQ(heard_by(2, News::nuked), 1);
}

TEST_F(Prize, TheNukeSparesATeamAndWinsForItAndReachesThoseAloft) {
  for (const char* mode : {"domination", "bomb"}) {
    begin({.mode = mode, .people = 4, .prizes = {.held = {nuke}}});
    levers().state().team_scores.blue = 4;
    levers().state().players[1].prizes.keep(chopper);
    press(0, Button::streak);
    press(1, Button::streak);
    play(ticks(3));
    ASSERT_TRUE(state().players[1].aboard);
    play(ticks(2.2));
    EXPECT_EQ(told(3).winner, 0) << mode;
    EXPECT_EQ((std::array{health(0), health(1), health(2), health(3)}), (std::array{100, 0, 100, 0}));
  }
}

TEST_F(Prize, AMatchThatEndsDuringTheCountKeepsItsOwnResult) {
  for (const bool by_clock : {true, false}) {
    begin({.prizes = {.held = {nuke}}, .seconds = by_clock ? 5 : 0});
    levers().state().players[1].score.kills = by_clock ? 1 : 19;
    press(0, Button::streak);
    if (!by_clock) fell(0, 1);
    play(ticks(7));
    EXPECT_TRUE(told(0).ended);
    EXPECT_EQ(told(0).winner, 1);
    EXPECT_FALSE(told(0).doom.has_fallen());
    EXPECT_EQ(health(1), 100);
  }
}

TEST_F(Prize, ASecondNukeWaitsAndTheFirstGoesWithItsCaller) {
  begin({.people = 3, .prizes = {.held = {nuke}}});
  levers().state().players[1].prizes.keep(nuke);
  press(0, Button::streak);
  press(1, Button::streak);
  EXPECT_EQ(prizes(1).held, Held{nuke});
  visitor(0)->leave();
  play(ticks(6));
  EXPECT_FALSE(state().ended);
  press(1, Button::streak);
  play(ticks(5.1));
  EXPECT_EQ(told(2).winner, 1);
}

TEST_F(Prize, InTrainingTargetsCountAndTheNukeEndsNothing) {
  begin({.mode = "training", .prizes = {.run = 14}});
  fell(*levers().raise(CreatureKind::dummy, {}, 100), 0);
  press(0, Button::streak);
  play(ticks(5.2));
  EXPECT_EQ(health(1), 0);
  EXPECT_FALSE(state().ended);
  EXPECT_EQ(told(0).doom.caller, nobody);
}

class RoundTurn : public Airfield {
 protected:
  // Seat 0 calls its oldest prize so long before the next round's preparation.
  void turn_after_calling(const Prizes& held, int before) {
    begin({.mode = "bomb", .prizes = held});
    const Round& round = std::get<Round>(state().objective);
    std::get<Round>(levers().state().objective).ticks_left = 1;
    play_until([&] { return round.phase == Round::Phase::over && round.ticks_left == before; });
    press(0, Button::streak);
    play(before + 4);
    ASSERT_EQ(round.number, 2);
  }
};

TEST_F(RoundTurn, TheRunAndThePrizesCarryOverAndTheKeyIsDeadInThePreparation) {
  turn_after_calling({.run = 6, .held = {eye, hawk}}, ticks(3));
  press(0, Button::streak);
  play(ticks(2));
  EXPECT_EQ(told(0).prizes, (Prizes{.run = 6, .held = {hawk}}));
  EXPECT_TRUE(state().crafts.empty());
}

TEST_F(RoundTurn, AMissileAndACountComeBackFirstInLine) {
  for (const Streak kind : {missile, nuke}) {
    turn_after_calling({.held = {kind, eye}}, ticks(2));
    EXPECT_EQ(heard_by(0, News::called), 1);
    play(ticks(6));
    EXPECT_EQ(told(0).prizes.held, (Held{kind, eye}));
    EXPECT_FALSE(state().ended);
    EXPECT_TRUE(heard_by(1, EventKind::exploded).empty());
  }
}

TEST_F(RoundTurn, AircraftGoAwayAndTheirGunnersBeginAtTheirBase) {
  for (const Streak kind : {hawk, chopper, grill}) {
    turn_after_calling({.held = {kind}}, ticks(2));
    EXPECT_EQ(craft().passage, Passage::leaving);
    EXPECT_TRUE(told(0).alive());
    EXPECT_NEAR(std::abs(feet(0).z), 27, 0.1);
    Events births = heard_by(0, EventKind::spawned);
    std::erase_if(births, [](const Event& birth) { return birth.actor != 0; });
    EXPECT_LT(distance(births.back().at, feet(0)), 0.1f);
    play(ticks(5));
    EXPECT_EQ(told(0).prizes, Prizes{});
    EXPECT_TRUE(told(1).crafts.empty());
  }
}

TEST_F(RoundTurn, ACarrierWhoBoardsLeavesTheBombBehind) {
  begin({.mode = "bomb", .prizes = {.held = {grill}}});
  const Round& round = std::get<Round>(state().objective);
  ASSERT_EQ(round.carrier, 0);
  call();
  play(10);
  EXPECT_EQ(round.carrier, nobody);
  EXPECT_TRUE(round.lying);
}

}  // namespace
}  // namespace qm::shooter
