#include "lab/screens/online_scripts.hpp"

namespace qm::lab {

using namespace shooter;

Json online_of(const Rig& rig) { return rig.game(game_id).inspect()["online"]; }

std::string room_code_of(const Rig& rig) { return std::string(online_of(rig)["code"].text().value_or("")); }

platform::PretendHeadset& headset_of(Rig& rig) {
  return dynamic_cast<platform::PretendHeadset&>(rig.window().headset());
}

void open_online(Rig& rig, const Save& save) {
  rig.server();
  open_shooter(rig, save);
  rig.activate("online");
}

std::string host_a_room(Rig& rig, const RoomSettings& settings) {
  Save save = seasoned_shooter();
  save.network.room = settings;
  open_online(rig, save);
  rig.activate("name");
  type(rig, "Bento");
  rig.activate("create");
  rig.wait(0.5);
  return room_code_of(rig);
}

void follow_invitation(Rig& rig, const std::string& code) {
  rig.store(game_id, seasoned_shooter().to_json());
  rig.start({.room = code});
  rig.wait(0.5);
}

void reload(Rig& rig) {
  ++rig.server().cable.breaks;
  const platform::Whereabouts noted = rig.window().whereabouts;
  rig.start({.server = noted.server, .room = noted.room, .token = noted.token});
  rig.wait(0.5);
}

void show_tab(Rig& rig, std::string_view tab) {
  const std::string control = std::string("tab.").append(tab);
  if (rig.area_of(control)) rig.activate(control);
}

void start_match(Rig& rig) {
  rig.activate("start");
  rig.wait(Room::countdown_ticks * tick_seconds);
}

void type(Rig& rig, std::string_view text) {
  rig.send(platform::TextEntered{std::string(text)});
  rig.wait(0.2);
}

void say(Rig& rig, std::string_view text) {
  show_tab(rig, "chat");
  rig.area_of("chat") ? rig.activate("chat") : rig.press("KeyT");
  type(rig, text);
  rig.uses_touch() ? rig.activate("send") : rig.press("Enter");
  if (rig.area_of("message")) rig.press("Escape");
}

void play_online(Rig& rig) {
  constexpr double longest_match = 200;
  const auto draw_once = [&rig] {
    rig.window().set_drawing(true);
    rig.frame();
    rig.window().set_drawing(false);
  };
  rig.window().set_drawing(false);
  const std::string code = host_a_room(rig, {.bots = 3, .difficulty = Difficulty::piglet, .minutes = 1});
  Friend& ana = rig.server().seat_friend(code, {"Ana", "wizard"});
  say(rig, "Ready?");
  rig.expect(std::ranges::contains(ana->take_lines(), "Ready?", &Line::text), "a friend hears the chat");
  draw_once();
  start_match(rig);
  rig.expect_screen("shooter.match");
  draw_once();

  rig.server().cable.unplugged = true;
  rig.wait(2);
  rig.expect(online_of(rig)["state"] == Json("reconnecting"), "a broken link is noticed");
  draw_once();
  rig.server().cable.unplugged = false;
  Gunner gunner(rig);
  gunner.play_until([](const Json& match) { return match["ended"] == Json(true); }, longest_match);
  gunner.let_go();
  rig.wait(4);
  rig.expect_screen("shooter.results");
  draw_once();
  const Json first_map = match_of(rig)["map"];
  rig.activate("next_map");
  rig.expect(online_of(rig)["match"] == Json(2) && match_of(rig)["map"] != first_map,
             "the next match is on another map");
  rig.expect(ana->match() && ana->match()->number() == 2, "the friend comes along");
}

}  // namespace qm::lab
