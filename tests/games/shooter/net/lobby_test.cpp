#include "games/shooter/net/party.hpp"

namespace qm::shooter {
namespace {

using State = Connection::State;

class LobbyTest : public Party {
 protected:
  void SetUp() override { open_lobby(); }

  int bots_seen_by(Visitor& visitor) {
    int bots = 0;
    for (Seat seat = 0; seat < max_players; ++seat) bots += visitor.client().profile(seat).bot;
    return bots;
  }
  std::string name_of(Visitor& visitor) const { return room->lobby().members[visitor->seat()].profile.name; }
  static std::vector<std::string> said_to(Visitor& visitor) {
    std::vector<std::string> said;
    for (const Line& line : visitor->take_lines()) {
      if (line.kind == Line::Kind::said) said.push_back(line.name + ": " + line.text);
      if (line.kind == Line::Kind::denied) said.emplace_back(denial_ids[static_cast<int>(line.denial)]);
    }
    return said;
  }
  void propose(Visitor& host, const std::function<void(RoomSettings&)>& change) {
    RoomSettings settings = host->settings();
    change(settings);
    host->propose(settings);
    run(ticks(0.4));
  }
};

using Texts = std::vector<std::string>;

TEST_F(LobbyTest, PeopleChooseSidesWithinTheBalanceAndBotsEvenThemUp) {
  Visitor& ana = connect("Ana");
  Visitor& bia = connect("Bia");
  Visitor& caio = connect("Caio");
  propose(ana, [](RoomSettings& settings) { settings = {.mode = "domination"}; });
  for (Visitor* each : {&ana, &bia, &caio}) {
    (*each)->side_with(Team::blue);
    run(ticks(0.4));
  }
  EXPECT_EQ(said_to(caio), Texts{"uneven_teams"});
  start(ana);
  EXPECT_EQ((std::array{player(ana).team, player(bia).team, player(caio).team}),
            (std::array{Team::blue, Team::blue, Team::red}));
  EXPECT_EQ(state().team_sizes(), (Tally{5, 5}));

  ana->say(Channel::team, "left");
  run(ticks(0.4));
  EXPECT_EQ(said_to(bia), Texts{"Ana: left"});
  EXPECT_EQ(said_to(caio), Texts{});
}

TEST_F(LobbyTest, AClientSeesTheHordeAndTheObjectiveAsTheRoomHasThem) {
  Visitor& host = connect("Ana");
  propose(host, [](RoomSettings& settings) { settings = {.map = "haunted", .mode = "invasion", .bots = 0}; });
  start(host);
  run(ticks(15));
  const Snapshot& seen = host.client().newest();
  EXPECT_EQ(std::get<Siege>(seen.objective).remaining, 18);
  EXPECT_EQ(std::get<Siege>(seen.objective).survivors[host->seat()].lives, 2);
  ASSERT_FALSE(seen.creatures.empty());
  EXPECT_LT(distance(seen.creatures.front().body.position, state().creatures.front().body.position), 1);
}

TEST_F(LobbyTest, TheHostsSettingsReachEveryoneAndShapeTheMatch) {
  Visitor& host = connect("Ana");
  Visitor& guest = connect({.loadout = {{WeaponId::sniper, WeaponId::bow, WeaponId::knife}}});
  ASSERT_TRUE(host->is_host() && !guest->is_host());
  propose(host, [](RoomSettings& settings) {
    settings = {.map = "yard", .max_players = 6, .minutes = 3};
    for (const WeaponId kind : weapons_for(Slot::primary))
      settings.permits.allow(kind, kind == WeaponId::pump);
    settings.permits.power_ups = 0;
  });
  EXPECT_EQ(guest->settings(), host->settings());
  start(host);
  EXPECT_EQ(guest.client().world().map().id, "yard");
  EXPECT_NEAR(guest.client().newest().ticks_left, ticks(180), 30);
  EXPECT_EQ(bots_seen_by(guest), 4);
  for (int second = 0; second < 40; ++second) {
    run(ticks(1));
    ASSERT_EQ(guest.client().newest().pickups, 0U);
    for (const Player& each : state().players) {
      const Hands& hands = each.fighter.hands;
      ASSERT_TRUE(!each.present || hands.loadout[Slot::primary] == WeaponId::pump);
      ASSERT_EQ(hands.cups + hands.smokes + hands.stakes, 0);
    }
  }
  EXPECT_EQ(player(guest).fighter.hands.loadout[Slot::secondary], WeaponId::bow);
}

TEST_F(LobbyTest, SettingsThatCannotHoldAreDenied) {
  Visitor& host = connect();
  connect();
  connect();
  const RoomSettings before = host->settings();
  for (const auto& change : std::initializer_list<std::function<void(RoomSettings&)>>{
           [](RoomSettings& settings) { settings.max_players = 2; },
           [](RoomSettings& settings) { settings.max_players = 11; },
           [](RoomSettings& settings) { settings.map = "moon"; },
           [](RoomSettings& settings) { settings.mode = "explore"; },
           [](RoomSettings& settings) { settings.minutes = 61; },
           [](RoomSettings& settings) { settings.permits.weapons = 1; }}) {
    propose(host, change);
    EXPECT_EQ(said_to(host), Texts{"bad_settings"});
    EXPECT_EQ(host->settings(), before);
  }
}

TEST_F(LobbyTest, AHostWhoLeansOnAControlIsNotTakenForAFlood) {
  Visitor& host = connect();
  for (int i = 0; i < ticks(20); ++i) {
    host->propose({.minutes = i % 50});
    host->restyle({std::to_string(i)});
    run(1);
  }
  run(ticks(0.5));
  EXPECT_EQ(room->lobby().settings.minutes, (ticks(20) - 1) % 50);
  EXPECT_EQ(name_of(host), std::to_string(ticks(20) - 1));
}

TEST_F(LobbyTest, NobodyMovesUntilTheCountdownIsOver) {
  Visitor& host = connect();
  host->order({Order::Kind::start});
  run(4);
  const Vec3 spawn = player(host).fighter.body.position;
  const auto running = [](Client&) { return Command{.forward = 127}; };
  run(Room::countdown_ticks - 10, running);
  EXPECT_GT(host.client().newest().countdown, 0);
  EXPECT_EQ(player(host).fighter.body.position, spawn);
  run(ticks(1), running);
  EXPECT_NE(player(host).fighter.body.position, spawn);
  EXPECT_EQ(host.client().prediction().corrections(), 0);
  EXPECT_EQ(count("denied false_command"), 0);
}

TEST_F(LobbyTest, TheNextMatchKeepsNothingOfTheLast) {
  open_lobby({.bots = 4, .minutes = 1});
  Visitor& host = connect();
  Visitor& guest = connect({}, 3);
  start(host);
  const std::shared_ptr<Client> first = guest->match();
  run(ticks(60), shooting);
  ASSERT_TRUE(first->newest().ended);
  EXPECT_FALSE(room->playing());
  EXPECT_EQ(guest->match(), first);

  host->order({Order::Kind::start_on_next_map});
  run(12);
  ASSERT_NE(guest->match(), first);
  EXPECT_EQ(first->world().map().id, maps()[0].id);
  const Snapshot& fresh = guest.client().newest();
  EXPECT_EQ(guest.client().world().map().id, maps()[1].id);
  EXPECT_EQ(guest->settings().map, maps()[1].id);
  EXPECT_EQ(fresh.ticks_left, ticks(60));
  EXPECT_TRUE(fresh.things.empty() && fresh.alive());
  for (const Standing& standing : fresh.standings) EXPECT_EQ(standing.score, Score{});
}

TEST_F(LobbyTest, AWeaponBannedInOneMatchIsBackInTheNext) {
  RoomSettings settings{.bots = 0};
  settings.permits.allow(WeaponId::sniper, false);
  open_lobby(settings);
  Visitor& host = connect();
  start(host);
  host->choose({{WeaponId::sniper, WeaponId::pistol, WeaponId::knife}}, true);
  run(4);
  EXPECT_EQ(player(host).fighter.hands.loadout[Slot::primary], WeaponId::cannon);
  host->order({Order::Kind::stop});
  propose(host, [](RoomSettings& next) { next.permits = {}; });
  EXPECT_EQ(host->match(), nullptr);
  start(host);
  EXPECT_EQ(player(host).fighter.hands.loadout[Slot::primary], WeaponId::sniper);
}

TEST_F(LobbyTest, BotsLeaveForPeopleAndComeBackAfterThem) {
  open_lobby({.max_players = 3});
  Visitor& host = connect();
  start(host);
  EXPECT_EQ(bots_seen_by(host), 2);
  Visitor& late = connect();
  EXPECT_TRUE(late.client().newest().alive());
  EXPECT_EQ(bots_seen_by(host), 1);
  connect();
  EXPECT_EQ(bots_seen_by(host), 0);
  Visitor& fourth = connect();
  EXPECT_TRUE(fourth->state() == State::refused && fourth->refusal() == Refusal::full);
  late->leave();
  run(4);
  EXPECT_EQ(bots_seen_by(host), 1);
  EXPECT_EQ(std::ranges::count(state().players, true, &Player::present), 3);
}

TEST_F(LobbyTest, NamesStayTextAndAreToldApart) {
  const Texts wanted{" \n",           "Zé", "zé ", "Zé (2)", "<b>{n}\t%s João Ç Vovô", "<b>{n}%s João Ç",
                     "\u202EZé\u200B"};
  Texts given;
  for (const std::string& name : wanted) given.push_back(name_of(connect(name.c_str())));
  EXPECT_EQ(given,
            (Texts{"Docão", "Zé", "zé (2)", "Zé (2) (2)", "<b>{n}%s João Ç", "<b>{n}%s Joã (2)", "Zé (3)"}));
  Visitor& last = connect({.profile = {"Bia", "golden", true}});
  EXPECT_EQ(room->lobby().members[last->seat()].profile, (Profile{"Bia", "classic", false}));
}

TEST_F(LobbyTest, TheStarPassesToWhoeverHasBeenThereLongest) {
  Visitor& first = connect("Ana");
  Visitor& second = connect("Bia");
  Visitor& third = connect("Caio");
  first->leave();
  run(4);
  Visitor& fourth = connect("Duda");
  EXPECT_TRUE(second->is_host());
  second->order({Order::Kind::make_host, fourth.id()});
  run(4);
  EXPECT_TRUE(fourth->is_host());
  std::vector<std::pair<Line::Kind, std::string>> told;
  for (const Line& line : third->take_lines()) told.emplace_back(line.kind, line.name);
  EXPECT_EQ(told, (decltype(told){{Line::Kind::left, "Ana"},
                                  {Line::Kind::became_host, "Bia"},
                                  {Line::Kind::joined, "Duda"},
                                  {Line::Kind::became_host, "Duda"}}));
}

TEST_F(LobbyTest, WhoeverIsRemovedStaysOutForTenMinutes) {
  Visitor& host = connect({}, 0, "home");
  Visitor& pest = connect({}, 0, "away");
  Visitor& sibling = connect({}, 0, "home");
  host->order({Order::Kind::remove, pest.id()});
  host->order({Order::Kind::remove, sibling.id()});
  run(4);
  EXPECT_TRUE(pest->state() == State::refused && pest->refusal() == Refusal::removed);
  EXPECT_EQ(room->lobby().people(), 1);
  EXPECT_EQ(connect({}, 0, "away")->state(), State::refused);
  EXPECT_EQ(connect({.token = sibling->token()}, 0, "home")->state(), State::refused);
  EXPECT_EQ(connect({}, 0, "home")->state(), State::connected);
  run(ticks(Room::seconds_barred));
  EXPECT_EQ(connect({}, 0, "away")->state(), State::connected);
}

TEST_F(LobbyTest, ChatIsTidiedRationedAndCanBeSwitchedOff) {
  Visitor& host = connect("Ana");
  Visitor& guest = connect("Bia");
  guest->say(Channel::all, "  <i>oi</i>\n{name} %s 日本語 ");
  guest->say(Channel::all, " ");
  run(4);
  EXPECT_EQ(said_to(host), Texts{"Bia: <i>oi</i>{name} %s 日本語"});
  for (int i = 0; i < 6; ++i) guest->say(Channel::all, std::string(500, 'a'));
  run(4);
  EXPECT_EQ(said_to(host), Texts(3, "Bia: " + std::string(max_chat_length, 'a')));
  EXPECT_EQ(std::ranges::count(said_to(guest), "chat_too_fast"), 3);
  run(ticks(2));
  guest->say(Channel::all, "again");
  propose(host, [](RoomSettings& settings) { settings.chat = false; });
  guest->say(Channel::all, "unheard");
  run(4);
  EXPECT_EQ(said_to(guest), (Texts{"Bia: again", "chat_off"}));
}

TEST_F(LobbyTest, WhatIsSaidToTheTeamReachesNoEnemy) {
  Visitor& host = connect("Ana");
  Visitor& guest = connect("Bia");
  start(host);
  host->say(Channel::team, "go left");
  run(4);
  EXPECT_EQ(said_to(host), Texts{"Ana: go left"});
  EXPECT_EQ(said_to(guest), Texts{});
}

TEST_F(LobbyTest, MatchesCanFollowOneAnotherByThemselves) {
  open_lobby({.bots = 0, .minutes = 1, .auto_start = true});
  Visitor& host = connect();
  ASSERT_TRUE(room->playing());
  run(ticks(64));
  EXPECT_NEAR(host->seconds_to_start().value(), Room::seconds_between_matches - 1, 0.3);
  run(ticks(Room::seconds_between_matches));
  EXPECT_EQ(host.client().number(), 2);
  EXPECT_EQ(host.client().world().map().id, host->settings().map);
  EXPECT_EQ(host->settings().map, RoomSettings().map);

  propose(host, [](RoomSettings& settings) { settings.map = RoomSettings::random_map; });
  for (int match = 3; match < 10; ++match) {
    const std::string last(host.client().world().map().id);
    while (host.client().number() < match) run(ticks(1));
    EXPECT_NE(host.client().world().map().id, last);
  }
}

TEST_F(LobbyTest, NextMapFollowsTheListEvenWhereMapsAreDrawn) {
  open_lobby({.map = std::string(RoomSettings::random_map), .bots = 0, .minutes = 1});
  Visitor& host = connect();
  start(host);
  for (int match = 2; match < 5; ++match) {
    const std::string last(host.client().world().map().id);
    while (room->playing()) run(ticks(1));
    host->order({Order::Kind::start_on_next_map});
    run(ticks(1));
    ASSERT_EQ(host.client().number(), match);
    EXPECT_EQ(host.client().world().map().id, next_map(modes().front(), last).id);
  }
}

TEST_F(LobbyTest, AnIdleLobbyWantsNoCallsAndAnEmptyRoomGoesAfterTwoMinutes) {
  EXPECT_EQ(room->next_call(), now() + 120);
  Visitor& host = connect();
  EXPECT_FALSE(room->playing());
  EXPECT_TRUE(std::isinf(room->next_call()));
  start(host);
  host->leave();
  run(2);
  EXPECT_FALSE(room->playing());
  EXPECT_FALSE(room->abandoned(now() + 119));
  EXPECT_NEAR(room->next_call(), now() + 120, 0.1);
  EXPECT_TRUE(room->abandoned(room->next_call()));
}

TEST_F(LobbyTest, AnotherVersionIsToldWhichSideIsOld) {
  EXPECT_EQ(connect({.version = protocol_version - 1})->refusal(), Refusal::client_too_old);
  EXPECT_EQ(connect({.version = protocol_version + 1})->refusal(), Refusal::server_too_old);
  Visitor& host = connect();
  room->close();
  run(2);
  EXPECT_TRUE(host->state() == State::refused && host->refusal() == Refusal::closing);
}

TEST(RoomSettings, JsonComesBackWholeAndItsFaultsAreNamed) {
  const auto read = [](std::string_view text) { return RoomSettings::from_json(Json::parse(text).value()); };
  EXPECT_EQ(read("{}"), RoomSettings{});
  const RoomSettings some = read(R"({"map":"random","max_players":4,"bots":2,"difficulty":"boar","minutes":7,
      "weapons":["shotgun","bow","knife"],"power_ups":["ammo"],"chat":false,"public":true})")
                                .value();
  EXPECT_EQ(some.bots, 2);
  EXPECT_EQ(some.permits.weapons_for(Slot::primary), (std::vector{WeaponId::pump, WeaponId::semi_shotgun}));
  EXPECT_EQ(RoomSettings::from_json(some.to_json()), some);
  EXPECT_EQ(read(R"({"bots":false,"power_ups":false})")->to_json()["bots"], Json(false));
  for (const std::string fault :
       {R"("map":"moon")", R"("mode":"explore")", R"("max_players":1)", R"("bots":"yes")", R"("minutes":1.5)",
        R"("difficulty":"easy")", R"("weapons":["rifle"])", R"("weapons":[7])", R"("power_ups":"cup")",
        R"("chat":1)"}) {
    const Result<RoomSettings> result = read("{" + fault + "}");
    ASSERT_FALSE(result) << fault;
    EXPECT_TRUE(result.error().contains(fault.substr(1, fault.find('"', 1) - 1))) << result.error();
  }
  EXPECT_FALSE(read("[]"));
}

}  // namespace
}  // namespace qm::shooter
