#include "games/shooter/view/online/problem.hpp"
#include "lab/screens/online_scripts.hpp"
#include "lab/screens/scenes.hpp"

namespace qm::lab {
namespace {

using namespace shooter;

RoomSettings house_rules() {
  RoomSettings settings{
      .map = "neighbourhood", .max_players = 8, .bots = 2, .difficulty = Difficulty::piglet, .minutes = 1};
  for (const WeaponId kind :
       {WeaponId::rifle, WeaponId::sniper, WeaponId::cannon, WeaponId::lmg, WeaponId::saber})
    settings.permits.allow(kind, false);
  settings.permits.allow(PowerUp::stake, false);
  return settings;
}

// Three more people, who have been talking. One has a name as wide as names get, and has dropped.
void gather(Rig& rig, const std::string& code) {
  Friend& ana = rig.server().seat_friend(code, {"Ana Júlia", "wizard"});
  Friend& ze = rig.server().seat_friend(code, {"Zé do Brejo", "fisherman"});
  Friend& wide = rig.server().seat_friend(code, {"WWWWWWWWWWWWWWWW", "classic"});
  rig.wait(1.2);
  wide.cable.unplugged = true;
  rig.wait(0.2);
  ana->say(Channel::all, "Boa noite! Who brought the corn?");
  ze->say(Channel::all, "No snipers this time, please. Last week I never got out of the barn.");
  rig.wait(0.3);
}

void as_host(Rig& rig, std::string_view tab = "", std::initializer_list<std::string_view> controls = {}) {
  gather(rig, host_a_room(rig, house_rules()));
  show_tab(rig, tab);
  for (const std::string_view control : controls) rig.activate(control);
}

Friend& as_guest(Rig& rig, std::string_view tab = "") {
  const std::string code = rig.server().open_room(house_rules());
  Friend& host = rig.server().seat_friend(code, {"Dona Benedita", "fisherman"});
  follow_invitation(rig, code);
  gather(rig, code);
  show_tab(rig, tab);
  return host;
}

void busy_server(Rig& rig) {
  const auto add = [&rig](std::string map, int seats, int people, const std::string& host, bool playing) {
    const std::string code =
        rig.server().open_room({.map = std::move(map), .max_players = seats, .bots = 0, .listed = true});
    Friend& first = rig.server().seat_friend(code, {host});
    for (int i = 1; i < people; ++i) rig.server().seat_friend(code, {});
    if (playing) first->order({Order::Kind::start});
  };
  add("yard", 10, 6, "Dona Benedita", true);
  add("neighbourhood", 4, 4, "WWWWWWWWWWWWWWWW", true);
  add("arena", 8, 3, "Zé do Brejo", false);
  add("random", 10, 1, "Ana Júlia", false);
  open_online(rig);
}

void page_with(Rig& rig, std::optional<platform::Reply> reply, std::string_view control = "") {
  rig.server().dawdles = !reply;
  rig.server().forced_reply = std::move(reply);
  open_online(rig);
  if (!control.empty()) rig.activate(control);
}

void in_match(Rig& rig) {
  as_host(rig);
  start_match(rig);
}

void network_graph(Rig& rig) {
  in_match(rig);
  rig.press("KeyN");
  // By frames of a real length, and through a stall, so that there is something to see.
  for (int frame = 0; frame < 330; ++frame) {
    rig.server().cable.stalled = frame % 110 > 70 && frame % 110 < 75 + frame / 30;
    rig.frame();
  }
}

void paused(Rig& rig, std::string_view control = "") {
  in_match(rig);
  rig.uses_touch() ? rig.activate("pause") : rig.press("Escape");
  if (!control.empty()) rig.activate(control);
}

void writing(Rig& rig) {
  rig.area_of("chat") ? rig.activate("chat") : rig.press("KeyY");
  type(rig, "Behind the church!");
}

void scores(Rig& rig) {
  in_match(rig);
  rig.uses_touch() ? rig.touch(0, platform::TouchChanged::Phase::began, {40, 20})
                   : rig.send(platform::KeyChanged{"Tab", true});
}

void dead(Rig& rig) {
  RoomSettings settings = house_rules();
  settings.max_players = max_players;
  settings.bots = RoomSettings::fill;
  settings.difficulty = Difficulty::tusker;
  settings.minutes = 0;
  Friend& ana = rig.server().seat_friend(host_a_room(rig, settings), {"Ana Júlia", "wizard"});
  start_match(rig);
  Gunner gunner(rig);
  gunner.play_until([](const Json& match) { return match["health"] == Json(0); }, 240, false);
  gunner.let_go();
  ana->say(Channel::all, "Crispy!");
  rig.wait(5);
}

void results(Rig& rig, bool host) {
  if (host) as_host(rig, "", {"start"});
  if (!host) as_guest(rig)->order({Order::Kind::start});
  rig.hide(64);
  rig.server().seat_friend(room_code_of(rig), {"Tião"})->say(Channel::all, "Room for one more?");
  rig.wait(4);
}

// Two friends are talking, one to the team alone, and the player's microphone is open to all.
void talking(Rig& rig, bool in_play) {
  const std::string code = host_a_room(rig, {.mode = "domination", .max_players = 6, .bots = 0});
  rig.activate("team.red");
  rig.press("KeyJ");
  Friend& ana = rig.server().join_voice(code, rig.server().seat_friend(code, {"Ana Júlia", "wizard"}));
  Friend& wide =
      rig.server().join_voice(code, rig.server().seat_friend(code, {"WWWWWWWWWWWWWWWW", "classic"}));
  rig.server().seat_friend(code, {"Zé do Brejo", "fisherman"})->side_with(Team::blue);
  ana->side_with(Team::red);
  rig.wait(4);
  if (in_play) start_match(rig);
  ana->say(Channel::team, "Follow me to the barn!");
  ana.hums_to = Channel::team;
  wide.hums_to = Channel::all;
  if (const std::optional<Rect> button = rig.area_of("talk"); button && rig.uses_touch()) {
    rig.touch(0, platform::TouchChanged::Phase::began, button->centre());
  } else {
    rig.send(platform::KeyChanged{"KeyK", true});
  }
  rig.wait(0.5);
}

// The longest of the messages, in the narrowest of the boxes.
void voice_refused(Rig& rig) {
  headset_of(rig).answer = platform::Microphone::refused;
  as_host(rig, "voice", {"voice.all"});
  rig.wait(8);
}

void broken(Rig& rig, bool Cable::* fault) {
  rig.server().cable.*fault = true;
  rig.wait(2);
}

// Each of a failure's texts, in its dialog, as far as a reply can bring it about.
void add_problems(std::vector<Scene>& all) {
  using enum platform::NetworkFault;
  const std::pair<Problem, platform::Reply> replies[] = {
      {Problem::unreachable, {unreachable}},
      {Problem::certificate, {certificate}},
      {Problem::insecure, {insecure}},
      {Problem::no_such_room, {none, 404, R"({"error":"no_such_room"})"}},
      {Problem::client_too_old, {none, 200, R"({"code":"BCDF","protocol":9999})"}}};
  for (const auto& [problem, reply] : replies) {
    all.push_back({std::string("shooter-online-problem-").append(id_of(problem)), "shooter.problem",
                   [reply](Rig& rig) { page_with(rig, reply, "quick_play"); }});
  }
}

}  // namespace

std::vector<Scene> online_scenes() {
  using enum Scene::Shape;
  // clang-format off
  std::vector<Scene> all{
      {"shooter-online-rooms", "shooter.online", busy_server},
      {"shooter-online-empty", "shooter.online", [](Rig& rig) { open_online(rig); rig.activate("join"); }},
      {"shooter-online-loading", "shooter.online", [](Rig& rig) { page_with(rig, std::nullopt); }},
      {"shooter-online-failing", "shooter.online", [](Rig& rig) { page_with(rig, {{platform::NetworkFault::unreachable}}); }},
      {"shooter-online-server", "shooter.server", [](Rig& rig) { open_online(rig); rig.activate("server"); }},
      {"shooter-online-joining", "shooter.joining", [](Rig& rig) { page_with(rig, std::nullopt, "create"); }},
      {"shooter-online-lobby", "shooter.lobby", [](Rig& rig) { as_host(rig); }},
      {"shooter-online-lobby-rules", "shooter.lobby", [](Rig& rig) { host_a_room(rig); show_tab(rig, "rules"); }},
      {"shooter-online-lobby-you", "shooter.lobby", [](Rig& rig) { as_host(rig, "you"); }},
      {"shooter-online-lobby-guest", "shooter.lobby", [](Rig& rig) { as_guest(rig, "rules"); }},
      {"shooter-online-lobby-reconnecting", "shooter.lobby", [](Rig& rig) { as_guest(rig, "chat"); broken(rig, &Cable::unplugged); }},
      {"shooter-online-lobby-chat", "shooter.chat", [](Rig& rig) { as_host(rig, "chat"); writing(rig); }},
      {"shooter-online-lobby-leave", "shooter.leave", [](Rig& rig) { as_host(rig, "", {"leave"}); }},
      {"shooter-online-invite", "shooter.invite", [](Rig& rig) { as_host(rig, "", {"invite"}); }},
      {"shooter-online-member", "shooter.member", [](Rig& rig) { as_host(rig, "", {"seat.1"}); }},
      {"shooter-online-remove", "shooter.remove", [](Rig& rig) { as_host(rig, "", {"seat.3", "remove"}); }},
      {"shooter-online-permits", "shooter.permits", [](Rig& rig) { as_host(rig, "rules", {"permits"}); }},
      {"shooter-online-permits-last", "shooter.permits", [](Rig& rig) { as_host(rig, "rules", {"permits", "family.sidearm"}); }},
      {"shooter-online-permits-guest", "shooter.permits", [](Rig& rig) { as_guest(rig, "rules"); rig.activate("permits"); }},
      {"shooter-online-weapons", "shooter.locker", [](Rig& rig) { as_host(rig, "you", {"slot.primary"}); }},
      {"shooter-online-turn", "shooter.turn", in_match, narrow},
      {"shooter-online-countdown", "shooter.match", [](Rig& rig) { as_host(rig, "", {"start"}); }, wide, true},
      {"shooter-online-rejoined", "shooter.match", [](Rig& rig) { in_match(rig); rig.window().refuses_lock = true; reload(rig); }, wide},
      {"shooter-online-graph", "shooter.match", network_graph, wide, true},
      {"shooter-online-chat", "shooter.chat", [](Rig& rig) { in_match(rig); writing(rig); }, wide},
      {"shooter-online-scores", "shooter.match", scores, wide},
      {"shooter-online-stalled", "shooter.match", [](Rig& rig) { in_match(rig); broken(rig, &Cable::stalled); }, wide},
      {"shooter-online-reconnecting", "shooter.match", [](Rig& rig) { in_match(rig); broken(rig, &Cable::unplugged); }, wide},
      {"shooter-online-dead", "shooter.dead", dead, wide},
      {"shooter-online-pause", "shooter.pause", [](Rig& rig) { paused(rig); }, wide},
      {"shooter-online-end-match", "shooter.end_match", [](Rig& rig) { paused(rig, "end_match"); }, wide},
      {"shooter-online-voice-lobby", "shooter.lobby", [](Rig& rig) { talking(rig, false); }},
      {"shooter-online-voice-refused", "shooter.lobby", voice_refused},
      {"shooter-online-voice-match", "shooter.match", [](Rig& rig) { talking(rig, true); }, wide},
      {"shooter-online-results", "shooter.results", [](Rig& rig) { results(rig, true); }},
      {"shooter-online-results-guest", "shooter.results", [](Rig& rig) { results(rig, false); }},
  };
  // clang-format on
  add_problems(all);
  return all;
}

}  // namespace qm::lab
