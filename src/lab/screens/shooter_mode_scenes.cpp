#include "lab/screens/scenes.hpp"
#include "lab/screens/shooter_scripts.hpp"

namespace qm::lab {
namespace {

using namespace shooter;

constexpr double patience = 240;

double count(const Json& json) { return json.number().value_or(0); }

void wait_until(Rig& rig, const std::function<bool(const Json&)>& done) {
  for (int tenths = 0; tenths < 10 * patience && !done(match_of(rig)); ++tenths) rig.wait(0.1);
  rig.expect(done(match_of(rig)), "the match gets to where the scene wants it");
}

void wait_for_phase(Rig& rig, std::string_view phase) {
  wait_until(rig, [&](const Json& match) { return match["objective"]["phase"] == Json(phase); });
}

void menu(Rig& rig, std::string_view mode) {
  open_shooter(rig, seasoned_shooter());
  rig.activate(std::string("mode.").append(mode));
}

void zone(Rig& rig, bool inside) {
  open_by_the_zone(rig, inside ? 0 : 5);
  Gunner gunner(rig);
  if (inside)
    gunner.walk_to_goal(2.5f);
  else
    gunner.face_goal();
  rig.wait(inside ? 12 : 1.2);
  gunner.let_go();
}

void team_results(Rig& rig) {
  open_by_the_zone(rig, 5, 20);
  Gunner gunner(rig);
  gunner.play_until([](const Json& match) { return match["ended"] == Json(true); }, patience);
  gunner.let_go();
  rig.wait(4);
}

void choose_team(Rig& rig) {
  open_by_the_zone(rig, 5);
  rig.uses_touch() ? rig.activate("pause") : rig.press("Escape");
  rig.activate("tab.room");
}

void prepare(Rig& rig) {
  open_at_the_site(rig, Team::red, 5);
  rig.wait(2);
}

void carry(Rig& rig) {
  open_at_the_site(rig, Team::red, 0);
  wait_for_phase(rig, "live");
  rig.wait(1.5);
}

void plant(Rig& rig, double seconds) {
  carry(rig);
  Gunner gunner(rig);
  gunner.walk_to_goal(3.5f);
  gunner.turn(0, -0.2f);
  gunner.hold("KeyE", "use", true);
  rig.wait(seconds);
}

// Backs away, and waits for the end.
void blast(Rig& rig) {
  plant(rig, 4.5);
  rig.send(platform::KeyChanged{"KeyE", false});
  rig.send(platform::KeyChanged{"KeyS", true});
  rig.wait(3.2);
  rig.send(platform::KeyChanged{"KeyS", false});
  Gunner(rig).turn(0, 0.25f);
  wait_for_phase(rig, "over");
  rig.wait(0.2);
}

void invade(Rig& rig, std::string_view map, int wave, int bots) {
  open_mode(rig, "invasion", map,
            {.match = {.first_wave = wave}, .bots = bots, .difficulty = Difficulty::boar});
}

int in_sight_within(const Json& match, double metres, std::string_view name = "") {
  return std::ranges::count_if(match["in_sight"].items(), [&](const Json& other) {
    return count(other["distance"]) < metres && std::abs(count(other["turn"])) < 0.7 &&
           (name.empty() || other["name"] == Json(name));
  });
}

// Stands its ground and turns to whatever is nearest.
void face_horde(Rig& rig, const std::function<bool(const Json&)>& done, bool shoots) {
  Gunner gunner(rig);
  for (int frame = 0; frame < 30 * patience && !done(match_of(rig)); ++frame) {
    const bool fighting = rig.screen() == "shooter.match";
    if (rig.area_of("respawn")) {
      gunner.let_go();
      rig.activate("respawn");
    }
    gunner.fire(fighting && gunner.track()
                                .transform([&](Gunner::Sighting seen) { return shoots && seen.distance < 5; })
                                .value_or(false));
    rig.frame(1.0 / 30);
  }
  gunner.let_go();
  rig.expect(done(match_of(rig)), "the horde comes");
}

void horde(Rig& rig, std::string_view map) {
  open_mode(rig, "invasion", map, {.match = {.endless = true, .first_wave = 12}});
  face_horde(
      rig, [](const Json& match) { return count(match["health"]) > 0 && in_sight_within(match, 20) >= 3; },
      false);
}

void boss(Rig& rig) {
  open_mode(rig, "invasion", "arena", {.match = {.endless = true, .first_wave = 5}});
  face_horde(
      rig,
      [](const Json& match) {
        return count(match["health"]) > 0 && in_sight_within(match, 11, "pumpkin") > 0;
      },
      true);
}

void between_waves(Rig& rig) {
  invade(rig, "arena", 3, 2);
  rig.wait(4.5);
  rig.activate("weapon_panel");
}

void out_of_lives(Rig& rig, int bots, double seconds) {
  invade(rig, "arena", bots > 0 ? 3 : 7, bots);
  const auto is_out = [](const Json& match) { return count(match["objective"]["lives"]) == 0; };
  // A bot may resurrect the player.
  for (int falls = 0; falls < 4 && !is_out(match_of(rig)); ++falls) {
    face_horde(rig, is_out, false);
    rig.wait(seconds);
  }
}

void range(Rig& rig) {
  open_mode(rig, "training", "range", {});
  face_horde(
      rig, [](const Json& match) { return count(match["tick"]) > 90 && in_sight_within(match, 60) > 0; },
      false);
  Gunner gunner(rig);
  gunner.play_until([](const Json& match) { return match["objective"]["numbers"].items().size() >= 4; },
                    patience);
}

}  // namespace

std::vector<Scene> shooter_mode_scenes() {
  using enum Scene::Shape;
  // clang-format off
  return {
      {"shooter-mode-menu", "shooter.menu", [](Rig& rig) { menu(rig, "domination"); }},
      {"shooter-mode-menu-invasion", "shooter.menu", [](Rig& rig) { menu(rig, "invasion"); }, any, false, true},
      {"shooter-mode-domination", "shooter.match", [](Rig& rig) { zone(rig, false); }, wide, true},
      {"shooter-mode-domination-capture", "shooter.match", [](Rig& rig) { zone(rig, true); }, wide, true, true},
      {"shooter-mode-domination-team", "shooter.pause", choose_team, wide, false, true},
      {"shooter-mode-domination-results", "shooter.results", team_results, wide},
      {"shooter-mode-bomb-prepare", "shooter.match", prepare, wide, true},
      {"shooter-mode-bomb-carry", "shooter.match", carry, wide, true, true},
      {"shooter-mode-bomb-plant", "shooter.match", [](Rig& rig) { plant(rig, 2.5); }, wide, true},
      {"shooter-mode-bomb-blast", "shooter.match", blast, wide, true, true},
      {"shooter-mode-invasion", "shooter.match", [](Rig& rig) { horde(rig, "arena"); }, wide, true},
      {"shooter-mode-invasion-haunted", "shooter.match", [](Rig& rig) { horde(rig, "haunted"); }, wide, true, true},
      {"shooter-mode-invasion-rodizio", "shooter.match", [](Rig& rig) { horde(rig, "rodizio"); }, wide, true, true},
      {"shooter-mode-invasion-above", "shooter.exhibit", [](Rig& rig) { exhibit(rig, *find_map("arena"), true); }, wide, true, true},
      {"shooter-mode-invasion-boss", "shooter.match", boss, wide, true, true},
      {"shooter-mode-invasion-panel", "shooter.match", between_waves, wide, true, true},
      {"shooter-mode-invasion-watching", "shooter.dead", [](Rig& rig) { out_of_lives(rig, 3, 5); }, wide, true},
      {"shooter-mode-invasion-results", "shooter.results", [](Rig& rig) { out_of_lives(rig, 0, 4); }, wide, false, true},
      {"shooter-mode-training", "shooter.match", range, wide, true},
  };
  // clang-format on
}

}  // namespace qm::lab
