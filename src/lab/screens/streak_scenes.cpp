#include "lab/screens/scenes.hpp"
#include "lab/screens/shooter_scripts.hpp"

namespace qm::lab {
namespace {

using namespace shooter;

constexpr double patience = 60;
constexpr double frame_seconds = 1.0 / 30;

void wait_for(Rig& rig, const std::function<bool(const Json&)>& done) {
  for (int frame = 0; frame < patience / frame_seconds && !done(match_of(rig)); ++frame)
    rig.frame(frame_seconds);
  rig.expect(done(match_of(rig)), "the match gets to where the scene wants it");
}

void call(Rig& rig, Streak kind, double seconds) {
  open_with_prizes(rig, {.run = rule_of(kind).kills % streak_rules().back().kills, .held = {kind}});
  Gunner(rig).tap("KeyF", "streak");
  rig.wait(seconds);
}

void bar(Rig& rig) {
  open_with_prizes(rig, {.run = 8, .held = {Streak::eye, Streak::missile, Streak::hawk}});
  Gunner(rig).tap("KeyF", "streak");
  rig.wait(1.8);
}

// At whoever is nearest, with the gun of that digit.
void strafe(Rig& rig, Streak kind, int gun, bool zoomed, double seconds) {
  call(rig, kind, 4);
  Gunner gunner(rig);
  for (int next = 2; next <= gun; ++next) {
    gunner.tap("Digit" + std::to_string(next), "next_weapon");
    rig.wait(0.1);
  }
  if (zoomed) gunner.aim(true);
  for (int frame = 0; frame < 20 + seconds / frame_seconds; ++frame) {
    gunner.track();
    gunner.fire(frame >= 20);
    rig.frame(frame_seconds);
  }
}

// A bot calls it, and the player looks up.
void look_up(Rig& rig, Streak kind, double seconds) {
  open_with_prizes(rig, {.held = {kind}}, true);
  wait_for(rig, [](const Json& match) { return !match["streak"]["sky"].items().empty(); });
  Gunner gunner(rig);
  if (kind != Streak::hawk) gunner.aim(true);
  for (int frame = 0; frame < seconds / frame_seconds; ++frame) {
    const Json sky = match_of(rig)["streak"]["sky"];
    if (sky.items().empty()) break;
    gunner.turn(sky.items()[0]["turn"].number().value_or(0) * 0.5 + 0.03,
                sky.items()[0]["lift"].number().value_or(0) * 0.5 - 0.06);
    rig.frame(frame_seconds);
  }
}

// With enough of the range's targets felled for the second one.
void camouflage(Rig& rig) {
  open_mode(rig, "training", "range", {});
  Gunner gunner(rig);
  gunner.play_until([](const Json& match) { return match["objective"]["felled"].number() >= 10; },
                    2 * patience);
  gunner.let_go();
  rig.wait(2.5);
  gunner.hold("KeyI", "reload", true);
  rig.wait(1.3);
}

void dance(Rig& rig) {
  open_mode(rig, "explore", "neighbourhood", {});
  rig.wait(2.2);
  Gunner(rig).tap("KeyB", "weapons");
  rig.wait(1);
}

void killcam(Rig& rig) {
  open_brawl(rig, seasoned_shooter(), {.bots = 2, .difficulty = Difficulty::boar});
  wait_for(rig, [](const Json& match) { return match["killcam"] == Json(true); });
  rig.wait(1.5);
}

}  // namespace

std::vector<Scene> streak_scenes() {
  using enum Scene::Shape;
  using enum Streak;
  // clang-format off
  return {
      {"shooter-streak-eye", "shooter.match", bar, wide, true},
      {"shooter-streak-radio", "shooter.match", [](Rig& rig) { call(rig, hawk, 0.5); }, wide, true, true},
      {"shooter-streak-laptop", "shooter.match", [](Rig& rig) { call(rig, missile, 0.55); }, wide, true, true},
      {"shooter-streak-missile", "shooter.match", [](Rig& rig) { call(rig, missile, 3); }, wide, true},
      {"shooter-streak-hawk", "shooter.match", [](Rig& rig) { look_up(rig, hawk, 2.4); }, wide, true, true},
      {"shooter-streak-chopper", "shooter.match", [](Rig& rig) { strafe(rig, chopper, 1, false, 0.7); }, wide, true},
      {"shooter-streak-chopper-sniper", "shooter.match", [](Rig& rig) { strafe(rig, chopper, 2, true, 0); }, wide, true, true},
      {"shooter-streak-chopper-below", "shooter.match", [](Rig& rig) { look_up(rig, chopper, 1.2); }, wide, true, true},
      {"shooter-streak-grill", "shooter.match", [](Rig& rig) { strafe(rig, grill, 3, false, 1.1); }, wide, true},
      {"shooter-streak-grill-below", "shooter.match", [](Rig& rig) { look_up(rig, grill, 1.2); }, wide, true, true},
      {"shooter-streak-count", "shooter.match", [](Rig& rig) { call(rig, nuke, 2.2); }, wide, true},
      {"shooter-streak-cloud", "shooter.ending", [](Rig& rig) { call(rig, nuke, 7.4); }, wide, true, true},
      {"shooter-streak-results", "shooter.results", [](Rig& rig) { call(rig, nuke, 9); }, wide, false, true},
      {"shooter-streak-camouflage", "shooter.match", camouflage, wide, true, true},
      {"shooter-dance", "shooter.match", dance, wide, true, true},
      {"shooter-killcam", "shooter.dead", killcam, wide, true},
  };
  // clang-format on
}

}  // namespace qm::lab
