#include "lab/screens/shooter_scripts.hpp"

#include "games/shooter/rules/movement.hpp"
#include "games/shooter/rules/paths/ways.hpp"
#include "games/shooter/view/controls/controls.hpp"

namespace qm::lab {
namespace {

using namespace shooter;
using Phase = platform::TouchChanged::Phase;

constexpr double frame_seconds = 1.0 / 30;
constexpr std::uint64_t seed = 24;
enum Finger : std::uint8_t { walking_thumb, looking_thumb, firing_finger, other_finger };

float number(const Json& json) { return static_cast<float>(json.number().value_or(0)); }

ShooterGame& game_in(Rig& rig) { return dynamic_cast<ShooterGame&>(rig.game(game_id)); }

// Places to stand that a viewpoint looks at, facing it.
std::vector<Spawn> open_ground(const World& world, const Viewpoint& viewpoint) {
  std::vector<Spawn> spawns;
  for (const float range : {6.f, 9.f, 12.f, 15.f, 18.f}) {
    for (const float turn : {-0.5f, -0.25f, 0.f, 0.25f, 0.5f}) {
      const float yaw = viewpoint.angles.yaw + turn;
      const Vec3 above = viewpoint.eye + direction_of({yaw, 0}) * range - up(1);
      const std::optional<Contact> floor = world.trace(above, -up(), 1);
      if (floor && world.fits(body_box(floor->point + up(0.01f))) &&
          world.clear_between(viewpoint.eye, above))
        spawns.push_back({floor->point, turn_between(gfx::pi, yaw)});
    }
  }
  return spawns;
}

}  // namespace

Spawn spawn_at(const Viewpoint& viewpoint) {
  return {viewpoint.eye - up(build::eye_height(0)), viewpoint.angles.yaw};
}

Save seasoned_shooter() {
  return {.preferences = {.looks = Looks::high},
          .career = {.matches = 12, .wins = 4, .kills = 173, .deaths = 128, .hints_seen = 99}};
}

void open_shooter(Rig& rig, const Save& save) {
  rig.store(game_id, save.to_json());
  rig.start({.game = std::string(game_id)});
}

Json match_of(const Rig& rig) { return rig.game(game_id).inspect()["match"]; }

void stand_at_viewpoint(Rig& rig, const Save& save, const MapEntry& entry, int viewpoint) {
  Save there = save;
  there.preferences.map = entry.id;
  open_shooter(rig, there);
  Map map = entry.lay_out();
  const Viewpoint place = map.viewpoints[viewpoint];
  map.spawns = {spawn_at(place)};
  game_in(rig).play(std::move(map), {.match = {.mode = find_mode("explore"), .seed = seed}});
  rig.wait(0.3);
  Gunner gunner(rig);
  gunner.turn(0, place.angles.pitch);
  gunner.let_go();
  rig.wait(3);
}

void exhibit(Rig& rig, const MapEntry& entry, bool haunted) {
  rig.store(game_id, seasoned_shooter().to_json());
  rig.start();
  rig.go_to(game_id);
  game_in(rig).exhibit(entry, haunted);
  rig.wait(1);
}

void exhibit(Rig& rig, std::function<void(Session&)> draw, Looks looks) {
  Save save = seasoned_shooter();
  save.preferences.looks = looks;
  rig.store(game_id, save.to_json());
  rig.start();
  rig.go_to(game_id);
  game_in(rig).exhibit(std::move(draw));
  rig.wait(1);
}

int most_open_viewpoint(const World& world) {
  const std::span eye_level = std::span(world.map().viewpoints).subspan(1);
  const auto openness = [&world](const Viewpoint& place) {
    return world.trace(place.eye, up(), 10) ? 0 : open_ground(world, place).size();
  };
  return 1 + (std::ranges::max_element(eye_level, {}, openness) - eye_level.begin());
}

void open_brawl(Rig& rig, const Save& save, OfflineOptions options) {
  open_shooter(rig, save);
  const World world(find_map(save.preferences.map)->lay_out());
  Map map = world.map();
  const Viewpoint place = map.viewpoints[most_open_viewpoint(world)];
  map.spawns = open_ground(world, place);
  map.spawns.push_back(spawn_at(place));
  options.match.mode = find_mode("deathmatch");
  options.match.seed = seed;
  game_in(rig).play(std::move(map), options);
  rig.wait(0.2);
  Gunner gunner(rig);
  for (const bool walking : {true, false}) {
    gunner.walk(walking);
    rig.wait(0.1);
  }
}

void open_mode(Rig& rig, std::string_view mode, std::string_view map, OfflineOptions options,
               const std::function<void(Map&)>& arrange, Team team) {
  Save save = seasoned_shooter();
  save.preferences.mode = mode;
  save.preferences.map = map;
  open_shooter(rig, save);
  Map laid_out = find_map(map)->lay_out();
  if (arrange) arrange(laid_out);
  options.match.mode = find_mode(mode);
  options.match.seed = seed;
  if (options.match.mode->lineup == Lineup::two_teams)
    rig.activate(std::string("team.").append(team_ids[static_cast<std::size_t>(team)]));
  game_in(rig).play(std::move(laid_out), options);
  rig.wait(0.2);
}

void open_by_the_zone(Rig& rig, int bots, int seconds) {
  open_mode(rig, "domination", "arena",
            {.match = {.seconds = seconds}, .bots = bots, .difficulty = Difficulty::piglet}, [](Map& map) {
              const World world(map);
              const Match first({.world = &world, .mode = find_mode("domination"), .seed = seed});
              const Vec3 zone = std::get<Zone>(first.state().objective).at;
              const Ways& ways = first.ways();
              map.spawns.clear();
              for (const float turn : {0.f, 1.5f, 3.f, 4.5f})
                for (const Spawn& spawn : open_ground(world, {"", zone + up(1.6f), {turn, 0}}))
                  if (distance(spawn.at, zone) < 13 && ways.in_play(ways.spot_at(spawn.at)) &&
                      ways.straight(ways.spot_at(spawn.at), ways.spot_at(zone)))
                    map.spawns.push_back(spawn);
            });
}

void open_at_the_site(Rig& rig, Team team, int bots) {
  const auto arrange = [](Map& map) {
    const Vec3 site = map.sites.front();
    map.attack_spawns = {{site + Vec3{-7, 0, -2}, gfx::pi / 2},
                         {site + Vec3{-5, 0, -3}, gfx::pi / 2},
                         {site + Vec3{-5, 0, -0.9f}, gfx::pi / 2}};
    map.defence_spawns = {{site + Vec3{15, 0, -10}, -gfx::pi / 2}};
  };
  open_mode(rig, "bomb", "arena", {.bots = bots, .difficulty = Difficulty::piglet}, arrange, team);
}

void open_with_prizes(Rig& rig, const Prizes& prizes, bool for_bot) {
  OfflineOptions options{.bots = for_bot ? 1 : 6, .difficulty = Difficulty::piglet};
  // The bots are seated first.
  options.match.head_starts[for_bot ? 0 : options.bots] = prizes;
  open_mode(rig, "deathmatch", for_bot ? "range" : "arena", options, [for_bot](Map& map) {
    const World world(map);
    std::erase_if(map.spawns,
                  [&](const Spawn& spawn) { return world.trace(spawn.at + up(), up(), 20).has_value(); });
    // On the range's open field, and far apart.
    const Vec3 middle = level(map.bounds.centre());
    if (for_bot) map.spawns = {{middle + Vec3{3, 0, 18}, 0}, {middle - Vec3{3, 0, 18}, gfx::pi}};
  });
  Gunner gunner(rig);
  for (const bool walking : {true, false}) {
    gunner.walk(walking);
    rig.wait(walking ? 0.05 : 0.5);
  }
}

void Gunner::tap(std::string_view key, std::string_view touch_control) {
  for (const bool down : {true, false}) {
    hold(key, touch_control, down);
    rig_.frame(frame_seconds);
  }
}

float Gunner::face_goal() {
  const Json match = match_of(rig_);
  const auto along = [&](const char* axis) {
    return number(match["objective"]["goal"][axis]) - number(match["position"][axis]);
  };
  const Vec3 toward{along("x"), 0, along("z")};
  turn(turn_between(number(match["yaw"]), angles_of(toward).yaw), -number(match["pitch"]));
  return length(toward);
}

void Gunner::walk_to_goal(float within) {
  for (int frame = 0; frame < 20 / frame_seconds; ++frame) {
    if (face_goal() < within) return let_go();
    walk(true);
    rig_.frame(frame_seconds);
  }
  rig_.expect(false, "the way to the goal is clear");
}

void Gunner::put_finger(int finger, bool down, Vec2 at) {
  std::optional<Vec2>& place = fingers_[finger];
  if (down || place)
    rig_.touch(finger, !down ? Phase::ended : place ? Phase::moved : Phase::began, down ? at : *place);
  place = down ? std::optional(at) : std::nullopt;
}

void Gunner::turn(float yaw, float pitch) {
  const Vec2 radians = Vec2{yaw, -pitch} * number(match_of(rig_)["magnification"]);
  if (rig_.uses_touch()) {
    if (!fingers_[looking_thumb])
      put_finger(looking_thumb, true, rig_.window().display().size * Vec2{0.5f, 0.4f});
    return put_finger(looking_thumb, true,
                      *fingers_[looking_thumb] + radians / Controls::radians_per_point_dragged);
  }
  // In small reports, as a hand would make them.
  const Vec2 counts = radians / Controls::radians_per_count;
  const int reports = 1 + static_cast<int>(length(counts) / 100);
  for (int i = 0; i < reports; ++i) rig_.send(platform::MouseTurned{counts / reports});
}

void Gunner::hold(std::string_view key, std::string_view touch_control, bool down) {
  if (!rig_.uses_touch()) return rig_.send(platform::KeyChanged{std::string(key), down});
  put_finger(other_finger, down, rig_.area_of(touch_control).value_or(Rect{}).centre());
}

void Gunner::fire(bool down) {
  if (std::exchange(firing_, down) == down) return;
  if (rig_.uses_touch())
    return put_finger(firing_finger, down, rig_.area_of("fire").value_or(Rect{}).centre());
  rig_.send(platform::MouseButtonChanged{platform::MouseButton::left, down});
}

void Gunner::aim(bool down) {
  if (!rig_.uses_touch()) return rig_.send(platform::MouseButtonChanged{platform::MouseButton::right, down});
  for (const bool pressing : {true, false}) hold("", "aim", pressing);
}

void Gunner::walk(bool forward) {
  if (std::exchange(walking_, forward) == forward) return;
  if (!rig_.uses_touch()) return hold("KeyW", "", forward);
  const Vec2 base = rig_.window().display().size * Vec2{0.15f, 0.75f};
  put_finger(walking_thumb, forward, base);
  put_finger(walking_thumb, forward, base - Vec2{0, 70});
}

void Gunner::let_go() {
  fire(false);
  walk(false);
  for (const Finger finger : {looking_thumb, other_finger}) put_finger(finger, false, {});
}

// Straight on, and aside when a wall is in the way.
void Gunner::roam(const Json& match) {
  constexpr int frames_between_looks = 12;
  fire(false);
  walk(true);
  if (frames_ % frames_between_looks != 0) return;
  const Vec2 place{number(match["position"]["x"]), number(match["position"]["z"])};
  turn(distance(std::exchange(last_place_, place), place) < 1 ? 1.9f : 0, -number(match["pitch"]));
}

void Gunner::act(bool shoots) {
  ++frames_;
  const Json match = match_of(rig_);
  if (rig_.screen() != "shooter.match") {
    let_go();
    if (rig_.area_of("respawn")) rig_.activate("respawn");
    return;
  }
  const std::optional<Sighting> nearest = track();
  if (!nearest) return roam(match);
  walk(nearest->distance > 14);
  fire(shoots && nearest->off < 0.1f);
}

std::optional<Gunner::Sighting> Gunner::track(float share) {
  const Json seen = match_of(rig_)["in_sight"];
  const auto nearest =
      std::ranges::min_element(seen.items(), {}, [](const Json& other) { return number(other["distance"]); });
  if (nearest == seen.items().end()) return std::nullopt;
  const Vec2 off{number((*nearest)["turn"]), number((*nearest)["lift"])};
  turn(off.x * share, off.y * share);
  return Sighting{number((*nearest)["distance"]), length(off)};
}

void Gunner::play_until(const std::function<bool(const Json&)>& done, double most_seconds, bool shoots) {
  for (long left = std::lround(most_seconds / frame_seconds); left > 0; --left) {
    if (done(match_of(rig_))) return;
    act(shoots);
    rig_.frame(frame_seconds);
  }
  rig_.expect(false, "the match gets to where the script wants it");
}

}  // namespace qm::lab
