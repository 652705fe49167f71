// Getting into a room, and its lobby.
#include "audio/mixer.hpp"
#include "fair/online_fixture.hpp"
#include "games/shooter/view/online/directory.hpp"

namespace qm::lab {
namespace {

using namespace platform;
using namespace shooter;

class OnlineRooms : public OnlineTest {};

TEST_F(OnlineRooms, QuickPlayIsAMatchInTwoClicks) {
  open();
  open_online(*rig);
  rig->activate("quick_play");
  rig->expect_screen("shooter.match");
  EXPECT_TRUE(locked());
  EXPECT_TRUE(match("hash").is_null());
}

TEST_F(OnlineRooms, QuickPlayAvoidsTheRoomThatRemovedThePlayer) {
  Friend& ana = visit();
  ana->order({Order::Kind::remove, lobby().members[1].id});
  rig->wait(0.5);
  rig->press("Escape");
  rig->activate("quick_play");
  EXPECT_EQ(Json::parse(server().last_body).value()["avoid"], Json(code));
}

TEST_F(OnlineRooms, SomeoneNamelessIsOfferedTheFieldAtOnceOnAnyScreen) {
  for (const Rig::Options& screen : {monitor, phone_on_its_side}) {
    visit(screen);
    rig->activate("name");
    type(*rig, "Bento");
    rig->wait(0.5);
    EXPECT_EQ(lobby().members[1].profile.name, "Bento");
  }
}

TEST_F(OnlineRooms, ARoomThatTheServerHasForgottenIsNotWaitedFor) {
  visit();
  server().cable.unplugged = true;
  rig->wait(5);
  EXPECT_EQ(online("state"), Json("reconnecting"));
  server().forced_reply = Reply{.status = 404, .body = R"({"error":"no_such_room"})"};
  rig->wait(4);
  EXPECT_EQ(online("problem"), Json("room_gone"));
}

TEST_F(OnlineRooms, EveryWayInIsInSightWithoutScrollingAtAnyHeight) {
  for (int height = 360; height <= 760; height += 40) {
    open({.size = Vec2{16.f / 9, 1} * height});
    open_online(*rig);
    for (const char* id : {"quick_play", "create", "code", "join"}) {
      const ui::Control& control = *std::ranges::find(rig->app().ui().controls(), id, &ui::Control::id);
      EXPECT_NEAR(control.visible().h, control.area.h, 0.5) << id << " at " << height;
    }
  }
}

TEST_F(OnlineRooms, ACodeOrALinkJoinsAndAnythingElseIsExplained) {
  open();
  code = server().open_room(settings);
  open_online(*rig);
  const auto enter = [this](const std::string& text) {
    rig->activate("code");
    type(*rig, text);
    rig->press("Enter");
  };
  enter("12345");
  rig->expect_screen("shooter.online");

  std::string small = code;
  for (char& letter : small) letter += 'a' - 'A';
  for (const std::string& text : {" " + small, "Come! https://other.example/?sala=" + code}) {
    enter(text);
    EXPECT_EQ(lobby().people(), 1) << text;
    EXPECT_TRUE(std::ranges::contains(server().addresses, text.contains("other")
                                                              ? "wss://other.example/ws/" + code
                                                              : "ws://127.0.0.1:8124/ws/" + code));
    press({"leave", "yes"});
    EXPECT_EQ(lobby().people(), 0);
    EXPECT_EQ(rig->window().whereabouts.room, "");
  }
}

TEST_F(OnlineRooms, TheListRefreshesItselfAndARowJoins) {
  open();
  open_online(*rig);
  EXPECT_EQ(online("rooms"), Json::array());
  code = server().open_room({.listed = true});
  invite("Ana");
  rig->wait(RoomList::seconds_between_looks);
  rig->activate("room." + code);
  rig->expect_screen("shooter.lobby");
  EXPECT_EQ(lobby().people(), 2);
}

TEST_F(OnlineRooms, EveryBadReplyIsNamedAndLeadsBack) {
  const auto error = [](int status, const std::string& id) {
    return Reply{.status = status, .body = R"({"error":")" + id + R"("})"};
  };
  const auto room = [](const std::string& rest) {
    return Reply{.status = 200, .body = R"({"code":"BCDF",)" + rest + "}"};
  };
  const std::string protocol = R"("protocol":)" + std::to_string(protocol_version);
  const std::pair<Reply, std::string> cases[] = {
      {{NetworkFault::unreachable}, "unreachable"},
      {{NetworkFault::certificate}, "certificate"},
      {{NetworkFault::insecure}, "insecure"},
      {{.status = 502, .body = "<html>"}, "unreachable"},
      {{.status = 200, .body = "<html>"}, "not_a_server"},
      {{.status = 200, .body = std::string(5000, '[')}, "not_a_server"},
      {error(404, "not_found"), "not_a_server"},
      {error(404, "no_such_room"), "no_such_room"},
      {error(403, "origin_not_allowed"), "origin_not_allowed"},
      {error(429, "too_many_rooms"), "too_many_rooms"},
      {error(429, "too_many_connections"), "too_many_requests"},
      {error(503, "busy"), "busy"},
      {room(R"("protocol":9999)"), "client_too_old"},
      {room(R"("protocol":0)"), "server_too_old"},
      {room(protocol + R"(,"map":"moon")"), "not_a_server"},
      {room(protocol), "unreachable"}};
  open();
  open_online(*rig);
  for (const auto& [reply, problem] : cases) {
    server().forced_reply = reply;
    rig->activate("create");
    EXPECT_EQ(online("problem"), Json(problem)) << reply.body.substr(0, 80);
    rig->press("Escape");
    rig->expect_screen("shooter.online");
  }
}

TEST_F(OnlineRooms, EveryProblemFitsItsDialogInEveryLanguage) {
  open({.size = {360, 640}, .touch = true});
  rig->start();
  ui::Settings large{.large_text = true};
  audio::Mixer mixer;
  ui::Ui ui(rig->window(), large, mixer);
  for (const ui::Catalogue& catalogue : ui::catalogues()) {
    ui.tr.use(catalogue);
    for (std::size_t i = 0; i < problem_ids.size(); ++i) {
      ui.begin_frame(0.1);
      tell_problem(ui, static_cast<Problem>(i));
      ui.end_frame();
      EXPECT_EQ(ui.clipped_texts(), Texts{}) << catalogue.language << " " << problem_ids[i];
    }
  }
  EXPECT_EQ(ui.tr.missing_keys(), Texts{});
}

TEST_F(OnlineRooms, AnInvitationThatIsNotToThisRoomIsNotPassedOn) {
  for (const char* url : {"javascript:alert(1)", "https://elsewhere.example/?sala=ZZZZ", ""}) {
    open();
    code = server().open_room(settings);
    server().forced_reply = {
        .status = 200,
        .body = Json::object({{"code", code}, {"protocol", protocol_version}, {"url", url}}).dump()};
    follow_invitation(*rig, code);
    rig->activate("copy_link");
    EXPECT_EQ(rig->window().clipboard, "http://127.0.0.1:8124/?sala=" + code);
  }
}

TEST_F(OnlineRooms, AFullRoomCanBeTriedAgain) {
  settings.max_players = 2;
  open();
  code = server().open_room(settings);
  server().seat_friend(code, {"Ana"});
  Friend& ze = server().seat_friend(code, {"Zé"});
  follow_invitation(*rig, code);
  EXPECT_EQ(online("problem"), Json("full"));
  ze->leave();
  rig->activate("yes");
  rig->expect_screen("shooter.lobby");
}

TEST_F(OnlineRooms, WaitingCanBeCancelled) {
  open();
  open_online(*rig);
  server().dawdles = true;
  press({"create", "cancel"});
  server().dawdles = false;
  rig->wait(1);
  rig->expect_screen("shooter.online");
}

TEST_F(OnlineRooms, TheServerCanBeChangedAndIsRemembered) {
  open();
  open_online(*rig);
  press({"server", "address"});
  type(*rig, "not an address");
  rig->press("Enter");
  rig->expect_screen("shooter.server");
  rig->activate("address");
  type(*rig, "feira.example/");
  rig->press("Enter");
  EXPECT_EQ(server().addresses.back(), "https://feira.example/api/rooms");
  rig->send(FocusLost{});
  rig->start({.game = "shooter"});
  press({"online", "create"});
  EXPECT_EQ(rig->window().whereabouts.server, "https://feira.example");
  press({"leave", "yes", "server", "usual"});
  EXPECT_EQ(online("server"), Json(Launch{}.home_server));
}

TEST_F(OnlineRooms, APagesInvitationMeansItsOwnServerWhateverWasChosenBefore) {
  open(phone);
  code = server().open_room(settings);
  rig->store(game_id, Save{.network = {.server = "https://feira.example"}}.to_json());
  rig->start({.room = code});
  EXPECT_EQ(online("server"), Json(Launch{}.home_server));
}

TEST_F(OnlineRooms, TheHostsSettingsReachTheRoomAndTheNextOne) {
  host();
  press({"map.yard", "max_players.previous", "bots.previous", "difficulty.next", "minutes.next", "room.chat",
         "room.public", "permits", "family.precision", "weapon.smg", "power_up.cup", "close"});
  RoomSettings expected{.map = "yard",
                        .max_players = 9,
                        .difficulty = Difficulty::boar,
                        .minutes = 3,
                        .chat = false,
                        .listed = true};
  for (const Weapon& each : weapons())
    expected.permits.allow(each.kind, each.family != Family::precision && each.kind != WeaponId::smg);
  expected.permits.allow(PowerUp::cup, false);
  EXPECT_EQ(lobby().settings.to_json(), expected.to_json());
  rig->send(FocusLost{});
  rig->start({.game = "shooter"});
  press({"online", "create"});
  EXPECT_EQ(online("settings"), expected.to_json());
}

TEST_F(OnlineRooms, ANewRoomHasTheModeAndMapLastPickedInTheMenu) {
  open(monitor);
  server();
  open_shooter(*rig, seasoned_shooter());
  press({"mode.bomb", "map.barn", "online", "create"});
  rig->wait(0.5);
  EXPECT_EQ(online("settings")["mode"], Json("bomb"));
  EXPECT_EQ(online("settings")["map"], Json("barn"));
}

TEST_F(OnlineRooms, TheLastWeaponOfASlotStays) {
  host();
  press({"permits", "family.blade", "weapon.knife"});
  EXPECT_EQ(lobby().settings.permits.weapons_for(Slot::melee), std::vector{WeaponId::knife});
  EXPECT_EQ(chat_lines(), Texts{"Ana joined"}) << "the room was never asked for the impossible";
  rig->activate("allow_all");
  EXPECT_EQ(lobby().settings.permits, Permits{});
}

TEST_F(OnlineRooms, AGuestReadsTheSettingsAndChangesOnlyThemselves) {
  visit();
  EXPECT_FALSE(rig->area_of("start") || rig->area_of("map.yard"));
  press({"permits", "weapon.smg", "power_up.cup", "close", "skin.next", "name"});
  type(*rig, "João {name}");
  rig->press("Enter");
  EXPECT_EQ(lobby().settings, settings);
  EXPECT_EQ(lobby().members[1].profile, (Profile{"João {name}", "fisherman"}));
  rig->activate("seat.0");
  EXPECT_TRUE(rig->area_of("mute") && !rig->area_of("remove") && !rig->area_of("make_host"));
}

TEST_F(OnlineRooms, TheHostRemovesOnlyAfterConfirmingAndCanPassTheStar) {
  Friend& ana = host();
  Friend& ze = invite("Zé");
  press({"seat.1", "remove", "no"});
  EXPECT_FALSE(ana->over());
  press({"seat.1", "remove", "yes"});
  EXPECT_EQ(ana->refusal(), Refusal::removed);
  press({"seat.2", "make_host"});
  EXPECT_TRUE(ze->is_host());
  EXPECT_FALSE(rig->area_of("start"));
}

TEST_F(OnlineRooms, ADialogAboutSomeoneGoesWhenTheyDo) {
  Friend& ana = host();
  press({"seat.1", "remove"});
  ana->leave();
  invite("Zé");
  rig->expect_screen("shooter.lobby");
}

TEST_F(OnlineRooms, ARemovalOutlastsAReloadAndARetypedCode) {
  Friend& ana = visit();
  ana->order({Order::Kind::remove, lobby().members[1].id});
  rig->wait(0.5);
  EXPECT_EQ(online("problem"), Json("removed"));
  press({"yes", "code"});
  type(*rig, code);
  rig->activate("join");
  EXPECT_EQ(online("problem"), Json("removed"));
  reload(*rig);
  EXPECT_EQ(online("problem"), Json("removed"));
}

TEST_F(OnlineRooms, ASeatTakenByAnotherTabCanBeTakenBack) {
  visit();
  Friend& tab = server().seat_friend(code, {"Tab"}, rig->window().whereabouts.token);
  rig->wait(0.5);
  EXPECT_EQ(online("problem"), Json("replaced"));
  rig->activate("yes");
  EXPECT_EQ(online("seat"), Json(1));
  EXPECT_EQ(tab->refusal(), Refusal::replaced);
}

TEST_F(OnlineRooms, AClosedWindowGivesUpItsSeatAndAReloadKeepsIt) {
  visit();
  const MemberId id = lobby().members[1].id;
  reload(*rig);
  EXPECT_EQ(lobby().members[1].id, id);
  EXPECT_EQ(online("seat"), Json(1));
  rig->start();
  EXPECT_EQ(lobby().people(), 1);
}

TEST_F(OnlineRooms, AClosingServerSaysSo) {
  host();
  start_match(*rig);
  server().room(code).close();
  rig->wait(0.5);
  EXPECT_EQ(online("problem"), Json("closing"));
  EXPECT_FALSE(locked() || rig->window().leaving_guarded);
}

}  // namespace
}  // namespace qm::lab
