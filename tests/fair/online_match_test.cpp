// A match online, which goes on whatever the player's screen does.
#include "fair/online_fixture.hpp"

namespace qm::lab {
namespace {

using namespace platform;
using namespace shooter;

class OnlineMatch : public OnlineTest {
 protected:
  const Fighter& in_the_room() {
    return server().room(code).match()->state().players[*online("seat").integer()].fighter;
  }
  void get_killed() {
    Gunner gunner(*rig);
    gunner.play_until([](const Json& now) { return now["health"] == Json(0); }, 240, false);
    gunner.let_go();
    rig->wait(1);
  }

  const RoomSettings dangerous{.difficulty = Difficulty::tusker};
};

TEST_F(OnlineMatch, TheCountdownLetsOneLookAndNotMove) {
  host();
  rig->activate("start");
  const Json before = match_of(*rig);
  rig->send(KeyChanged{"KeyW", true});
  rig->send(MouseTurned{{90, 0}});
  rig->wait(1);
  EXPECT_GT(match("countdown").integer(), 0);
  EXPECT_NE(match("yaw"), before["yaw"]);
  EXPECT_EQ(match("position"), before["position"]);
  rig->wait(3);
  EXPECT_NE(match("position"), before["position"]);
}

TEST_F(OnlineMatch, NothingThatStopsThePlayerStopsTheMatch) {
  const std::function<void()> interruptions[] = {
      [this] { rig->press("Escape"); }, [this] { rig->press("KeyT"); }, [this] { rig->send(FocusLost{}); }};
  for (const auto& interrupt : interruptions) {
    host();
    start_match(*rig);
    rig->send(KeyChanged{"ShiftLeft", true});
    rig->wait(1);
    EXPECT_EQ(in_the_room().body.crouch, 1);
    interrupt();
    const std::int64_t tick = *match("tick").integer();
    rig->wait(2);
    EXPECT_NEAR(*match("tick").integer() - tick, 120, 8);
    EXPECT_EQ(in_the_room().body.crouch, 0) << "the held key is let go";
    EXPECT_EQ(match("crouch"), Json(0)) << "and the player's own ticks go on";
  }
}

TEST_F(OnlineMatch, AnUprightPhoneStaysInTheMatchAndSeesItsResult) {
  host(phone);
  start_match(*rig);
  rig->expect_screen("shooter.turn");
  rig->wait(65);
  rig->expect_screen("shooter.results");
}

TEST_F(OnlineMatch, AHiddenPageKeepsItsSeatThroughWholeMatches) {
  Friend& ana = visit();
  ana->order({Order::Kind::start});
  rig->wait(5);
  rig->hide(65);
  ana->order({Order::Kind::start_on_next_map});
  rig->hide(10);
  EXPECT_FALSE(lobby().members[1].away);
  rig->wait(0.3);
  rig->activate("resume");
  EXPECT_TRUE(locked());
  EXPECT_EQ(online("match"), Json(2));
  EXPECT_EQ(match("map"), Json("pigsties"));
  EXPECT_NEAR(turn_between(*match("yaw").number(), in_the_room().look.yaw), 0, 0.01);

  ana->order({Order::Kind::stop});
  rig->hide(1);
  rig->wait(0.3);
  rig->expect_screen("shooter.lobby");
}

TEST_F(OnlineMatch, AReloadWhileDeadComesBackDeadAndAsksForAClick) {
  settings = dangerous;
  host();
  start_match(*rig);
  get_killed();
  const Json deaths = match("deaths");
  rig->window().refuses_lock = true;
  reload(*rig);
  rig->expect_screen("shooter.dead");
  EXPECT_EQ(match("deaths"), deaths);
  rig->wait(5);
  rig->press("Enter");
  rig->expect_screen("shooter.match");
  EXPECT_FALSE(locked());
  rig->window().refuses_lock = false;
  rig->click({600, 300});
  EXPECT_TRUE(locked());
}

TEST_F(OnlineMatch, ALinkThatStallsOrBreaksIsShownAndMendsItself) {
  host();
  start_match(*rig);
  EXPECT_EQ(online("warning"), Json(""));
  server().cable.stalled = true;
  rig->wait(1);
  EXPECT_EQ(online("warning"), Json("The connection has stalled…"));
  server().cable = {.unplugged = true};
  rig->wait(10.5);
  EXPECT_EQ(online("warning"), Json("Reconnecting… Your seat is kept for 20 s"));
  server().cable = {};
  rig->wait(3);
  EXPECT_EQ(online("warning"), Json(""));
  rig->expect_screen("shooter.match");

  server().cable.unplugged = true;
  rig->wait(35);
  EXPECT_EQ(online("problem"), Json("lost"));
  server().cable = {};
  rig->activate("yes");
  rig->expect_screen("shooter.match");
}

TEST_F(OnlineMatch, BannedWeaponsAreNeverOfferedAndTheChoiceOutlivesTheBan) {
  settings = dangerous;
  for (const WeaponId kind : {WeaponId::rifle, WeaponId::commando}) settings.permits.allow(kind, false);
  host();
  rig->activate("slot.primary");
  EXPECT_TRUE(rig->area_of("weapon.smg") && !rig->area_of("weapon.rifle"));
  rig->activate("close");
  start_match(*rig);
  EXPECT_EQ(match("weapon"), Json("smg"));
  EXPECT_EQ(rig->state()["shooter"]["preferences"]["primary"], Json("rifle"));
  get_killed();
  EXPECT_FALSE(rig->area_of("weapon.rifle"));
  rig->press("Digit2");
  rig->wait(4);
  rig->press("Space");
  EXPECT_EQ(match("weapon"), Json("p90"));

  rig->press("Escape");
  press({"leave", "yes", "back", "slot.primary"});
  EXPECT_TRUE(rig->area_of("weapon.rifle")) << "offline, all is allowed";
}

TEST_F(OnlineMatch, WeaponsChosenInTheLobbyAreCarried) {
  host();
  press({"slot.primary", "weapon.pump", "close"});
  start_match(*rig);
  EXPECT_EQ(in_the_room().hands.loadout[Slot::primary], WeaponId::pump);
}

TEST_F(OnlineMatch, AGuestIsToldWhenABanChangesTheirWeapons) {
  settings.permits.allow(WeaponId::commando, false);
  Friend& ana = visit();
  EXPECT_EQ(rig->state()["toast"], Json(""));
  settings.permits.allow(WeaponId::rifle, false);
  ana->propose(settings);
  rig->wait(0.5);
  EXPECT_EQ(rig->state()["toast"], Json(rig->app().ui().tr("shooter.permits.stand_in")));
}

TEST_F(OnlineMatch, BannedThrowablesHaveNoButton) {
  settings.permits.allow(PowerUp::smoke, false);
  host(phone_on_its_side);
  start_match(*rig);
  EXPECT_TRUE(rig->area_of("cup") && !rig->area_of("smoke"));
}

TEST_F(OnlineMatch, ThePauseInvitesAndOnlyTheHostEndsTheMatch) {
  Friend& ana = host();
  start_match(*rig);
  rig->press("Escape");
  rig->activate("invite");
  rig->expect_screen("shooter.invite");
  press({"close", "end_match", "yes"});
  rig->expect_screen("shooter.lobby");
  EXPECT_FALSE(ana->lobby().playing);

  visit()->order({Order::Kind::start});
  rig->wait(1);
  rig->press("Escape");
  EXPECT_TRUE(rig->area_of("seat.0") && !rig->area_of("end_match"));
}

TEST_F(OnlineMatch, AResultClosesThePauseAndAGuestIsTakenIntoTheNextMatch) {
  Friend& ana = visit();
  ana->order({Order::Kind::start});
  rig->wait(1);
  rig->press("Escape");
  rig->activate("invite");
  rig->wait(66);
  rig->expect_screen("shooter.results");
  EXPECT_FALSE(rig->area_of("again") || rig->area_of("next_map"));
  ana->order({Order::Kind::start});
  for (int frame = 0; frame < 10; ++frame) {
    rig->frame();
    EXPECT_NE(rig->screen(), "shooter.lobby");
  }
  rig->expect_screen("shooter.match");
  EXPECT_TRUE(locked());
  EXPECT_EQ(rig->state()["shooter"]["career"]["matches"], Json(seasoned_shooter().career.matches + 1));
}

TEST_F(OnlineMatch, TheHostGoesFromTheResultToTheLobbyAndOn) {
  host();
  start_match(*rig);
  rig->wait(65);
  press({"lobby", "map.yard", "start"});
  EXPECT_EQ(match("map"), Json("yard"));
}

TEST_F(OnlineMatch, TheGraphHasAKeyAndAnOptionAndIsRemembered) {
  host();
  start_match(*rig);
  const auto graph = [this] { return rig->state()["shooter"]["network"]["graph"]; };
  rig->press("KeyL");
  EXPECT_EQ(graph(), Json(true));
  rig->send(FocusLost{});
  rig->start({.game = "shooter"});
  EXPECT_EQ(graph(), Json(true));
  press({"options", "network_graph"});
  EXPECT_EQ(graph(), Json(false));
}

}  // namespace
}  // namespace qm::lab
