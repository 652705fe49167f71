#include "lab/screens/scenes.hpp"
#include "lab/screens/shooter_scripts.hpp"

namespace qm::lab {
namespace {

using namespace shooter;

constexpr double patience = 240;

double count(const Json& match, std::string_view key) { return match[key].number().value_or(0); }

Save carrying(WeaponId kind) {
  Save save = seasoned_shooter();
  save.preferences.loadout[weapon(kind).slot] = kind;
  return save;
}

void locker(Rig& rig, const Save& save, std::initializer_list<std::string_view> controls) {
  open_shooter(rig, save);
  for (const std::string_view control : controls) rig.activate(control);
}

Gunner brawl(Rig& rig, int seconds = 0, const Save& save = seasoned_shooter()) {
  open_brawl(rig, save, {.match = {.seconds = seconds}, .bots = 5, .difficulty = Difficulty::piglet});
  return Gunner(rig);
}

bool faces_someone(const Json& match, double nearest, double furthest) {
  return count(match, "health") > 0 && std::ranges::any_of(match["in_sight"].items(), [=](const Json& other) {
           return count(other, "distance") > nearest && count(other, "distance") < furthest &&
                  std::abs(count(other, "turn")) < 0.05;
         });
}

Save on_map(std::string_view map, Save save = seasoned_shooter()) {
  save.preferences.map = map;
  return save;
}

Gunner after_a_kill(Rig& rig) {
  Gunner gunner = brawl(rig, 0, on_map("neighbourhood"));
  gunner.play_until(
      [](const Json& match) { return count(match, "kills") >= 2 && count(match, "health") > 0; }, patience);
  return gunner;
}

void fight(Rig& rig) {
  after_a_kill(rig).play_until(
      [](const Json& match) { return faces_someone(match, 4, 10) && count(match, "loaded") > 9; }, patience);
}

void kill(Rig& rig) {
  after_a_kill(rig).let_go();
  for (int i = 0; i < 16; ++i) rig.frame();
}

void scope(Rig& rig, WeaponId kind) {
  Gunner gunner = brawl(rig, 0, on_map("yard", carrying(kind)));
  gunner.play_until(
      [](const Json& match) { return count(match, "tick") > 200 && faces_someone(match, 13, 60); }, patience,
      false);
  gunner.walk(false);
  gunner.aim(true);
  for (int frame = 0; frame < 48; ++frame) {
    gunner.track();
    rig.frame();
  }
}

void holding(Rig& rig, std::string_view key, std::string_view touch_control, double seconds, bool lets_go) {
  stand_at_viewpoint(rig, seasoned_shooter(), maps().front(),
                     most_open_viewpoint(World(maps().front().lay_out())));
  Gunner gunner(rig);
  gunner.hold(key, touch_control, true);
  rig.wait(lets_go ? 0.1 : seconds);
  if (!lets_go) return;
  gunner.hold(key, touch_control, false);
  rig.wait(seconds);
}

void dead(Rig& rig, double seconds) {
  Gunner gunner = after_a_kill(rig);
  gunner.play_until([](const Json& match) { return count(match, "health") == 0; }, patience, false);
  gunner.let_go();
  rig.wait(seconds);
}

void paused(Rig& rig, std::string_view control) {
  after_a_kill(rig).let_go();
  rig.wait(0.3);
  rig.uses_touch() ? rig.activate("pause") : rig.press("Escape");
  rig.activate(control);
}

void scores(Rig& rig) {
  after_a_kill(rig).let_go();
  rig.wait(0.1);
  rig.uses_touch() ? rig.touch(0, platform::TouchChanged::Phase::began, {40, 20})
                   : rig.send(platform::KeyChanged{"Tab", true});
  rig.wait(0.2);
}

void over(Rig& rig, double seconds) {
  Gunner gunner = brawl(rig, 30);
  gunner.play_until([](const Json& match) { return match["ended"] == Json(true); }, patience);
  gunner.let_go();
  rig.wait(seconds);
}

void first_match(Rig& rig) {
  open_shooter(rig, {.preferences = {.looks = Looks::high}});
  rig.activate("play");
}

void weapon_in_hand(Rig& rig, const Weapon& held) {
  const int place = static_cast<int>(held.kind);
  const MapEntry& map = maps()[place % std::ssize(maps())];
  stand_at_viewpoint(rig, carrying(held.kind), map,
                     1 + place / std::ssize(maps()) % (std::ssize(map.lay_out().viewpoints) - 1));
  Gunner gunner(rig);
  for (int slot = 1; slot <= static_cast<int>(held.slot); ++slot) {
    for (const bool down : {true, false})
      gunner.hold("Digit" + std::to_string(slot + 1), "next_weapon", down);
    rig.wait(0.8);
  }
}

void add_gallery(std::vector<Scene>& all) {
  const auto add = [&all](std::string name, std::function<void(Rig&)> stage) {
    all.push_back({std::move(name), "shooter.match", std::move(stage), Scene::Shape::wide, true, true});
  };
  for (const MapEntry& map : maps()) {
    const std::vector<Viewpoint> viewpoints = map.lay_out().viewpoints;
    all.push_back({std::string("shooter-map-").append(map.id).append("-above"), "shooter.exhibit",
                   [&map](Rig& rig) { exhibit(rig, map); }, Scene::Shape::wide, true, true});
    for (int i = 1; i < std::ssize(viewpoints); ++i) {
      add(std::string("shooter-map-").append(map.id).append("-").append(viewpoints[i].name),
          [&map, i](Rig& rig) { stand_at_viewpoint(rig, seasoned_shooter(), map, i); });
    }
  }
  for (const Weapon& held : weapons())
    add(std::string("shooter-weapon-").append(held.id), [&held](Rig& rig) { weapon_in_hand(rig, held); });
}

}  // namespace

std::vector<Scene> shooter_scenes() {
  using enum Scene::Shape;
  // clang-format off
  std::vector<Scene> all{
      {"shooter-menu", "shooter.menu", [](Rig& rig) { locker(rig, seasoned_shooter(), {}); }},
      {"shooter-primaries", "shooter.locker", [](Rig& rig) { locker(rig, carrying(WeaponId::lmg), {"slot.primary"}); }},
      {"shooter-blades", "shooter.locker", [](Rig& rig) { locker(rig, carrying(WeaponId::saber), {"slot.melee"}); }},
      {"shooter-options", "shooter.locker", [](Rig& rig) { locker(rig, seasoned_shooter(), {"options"}); }},
      {"shooter-help", "shooter.locker", [](Rig& rig) { locker(rig, seasoned_shooter(), {"options", "tab.help"}); }},
      {"shooter-turn", "shooter.turn", first_match, narrow},
      {"shooter-first-match", "shooter.match", first_match, wide},
      {"shooter-fight", "shooter.match", fight, wide, true},
      {"shooter-kill", "shooter.match", kill, wide, true},
      {"shooter-scores", "shooter.match", scores, wide, true},
      {"shooter-scope-sniper", "shooter.match", [](Rig& rig) { scope(rig, WeaponId::sniper); }, wide, true},
      {"shooter-scope-cannon", "shooter.match", [](Rig& rig) { scope(rig, WeaponId::cannon); }, wide, true, true},
      {"shooter-scope-carbine", "shooter.match", [](Rig& rig) { scope(rig, WeaponId::carbine); }, wide, true, true},
      {"shooter-sights", "shooter.match", [](Rig& rig) { scope(rig, WeaponId::rifle); }, wide, true, true},
      {"shooter-cup-line", "shooter.match", [](Rig& rig) { holding(rig, "KeyQ", "cup", 0.6, false); }, wide, true},
      {"shooter-cup-burst", "shooter.match", [](Rig& rig) { holding(rig, "KeyQ", "cup", 2.7, true); }, wide, true, true},
      {"shooter-smoke", "shooter.match", [](Rig& rig) { holding(rig, "Digit4", "smoke", 3, true); }, wide, true, true},
      {"shooter-stake", "shooter.match", [](Rig& rig) { holding(rig, "Digit5", "stake", 1.5, true); }, wide, true, true},
      {"shooter-inspect", "shooter.match", [](Rig& rig) { holding(rig, "KeyI", "reload", 1.4, false); }, wide, true},
      {"shooter-stamp", "shooter.dead", [](Rig& rig) { dead(rig, 0.7); }, wide, true},
      {"shooter-dead", "shooter.dead", [](Rig& rig) { dead(rig, 5); }, wide},
      {"shooter-pause", "shooter.pause", [](Rig& rig) { paused(rig, "weapon.corn"); }, wide},
      {"shooter-leave", "shooter.leave", [](Rig& rig) { paused(rig, "leave"); }, wide},
      {"shooter-ending", "shooter.ending", [](Rig& rig) { over(rig, 0.5); }, wide},
      {"shooter-results", "shooter.results", [](Rig& rig) { over(rig, 4); }, wide},
  };
  // clang-format on
  add_gallery(all);
  return all;
}

}  // namespace qm::lab
