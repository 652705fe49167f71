#include "games/shooter/maps/maps.hpp"
#include "games/shooter/net/sim/netsim.hpp"
#include "games/shooter/rules/wardrobe.hpp"
#include "lab/bench.hpp"
#include "lab/screens/shooter_scripts.hpp"
#include "lab/screens/wardrobe_scenes.hpp"

namespace qm::lab {
namespace {

using namespace shooter;

constexpr int timed_frames = 600;
constexpr int room_seconds = 300;

// The worst of the maps, figure by figure.
Result<Frames> time_brawls(Looks looks, Vec2 size, bool draws) {
  Frames worst;
  for (const MapEntry* map : maps_for(modes().front())) {
    const auto opened = Rig::open({.size = size});
    if (!opened) return failure(opened.error());
    Rig& rig = **opened;
    rig.window().set_drawing(false);
    Save save = seasoned_shooter();
    save.preferences.looks = looks;
    save.preferences.map = map->id;
    open_brawl(rig, save, {.match = {.endless = true}, .bots = max_players - 1});
    rig.window().set_drawing(draws);
    Gunner gunner(rig);
    const Frames frames = time_frames(rig, timed_frames, [&gunner](int /*frame*/) { gunner.act(); });
    worst = {std::max(worst.mean_ms, frames.mean_ms), std::max(worst.p99_ms, frames.p99_ms),
             std::max(worst.most_draw_calls, frames.most_draw_calls),
             std::max(worst.most_triangles, frames.most_triangles)};
  }
  return worst;
}

// From nothing, shaders and all, to the first whole frame of a match.
Result<double> longest_load_seconds(Looks looks) {
  double longest = 0;
  for (const MapEntry& map : maps()) {
    const auto opened = Rig::open({});
    if (!opened) return failure(opened.error());
    Rig& rig = **opened;
    Save save = seasoned_shooter();
    save.preferences.looks = looks;
    rig.store(game_id, save.to_json());
    rig.start();
    longest =
        std::max(longest, seconds_taken([&] {
                   rig.go_to(game_id);
                   dynamic_cast<ShooterGame&>(rig.game(game_id))
                       .play(map.lay_out(), {.match = {.mode = &modes().front()}, .bots = max_players - 1});
                   rig.frame();
                   rig.window().finish();
                 }));
  }
  return longest;
}

// Bots and rules, and with a guest in the last seat the snapshots for them too.
double room_milliseconds_a_second(const Mode& mode, int bots) {
  double most = 0;
  for (const MapEntry* map : maps_for(mode)) {
    const World world(map->lay_out());
    Room room({.settings = {.bots = bots, .difficulty = Difficulty::boar}}, 0);
    room.begin({.world = &world,
                .mode = &mode,
                .seconds = room_seconds + 1,
                .seed = 1,
                .endless = true,
                .first_wave = Siege::last_wave});
    auto [near, far] = make_loopback();
    if (bots < max_players) room.admit(std::move(far), 0);
    near->send(Codec().encode(ClientMessage(Hello{})));
    most = std::max(most, seconds_taken([&] {
                      for (int tick = 0; tick < room_seconds * ticks_per_second; ++tick) {
                        room.tick(tick * tick_seconds);
                        near->receive();
                      }
                    }));
  }
  return most * 1000 / room_seconds;
}

// Ten players in the last wave, which keeps the horde at its largest.
Result<> bench_invasion() {
  const Mode& invasion = *find_mode("invasion");
  report("shooter_invasion_room_cpu", room_milliseconds_a_second(invasion, max_players - 1), "ms/s");
  const NetsimPlan plan{
      .seconds = 120, .map = invasion.usual_map, .mode = invasion.id, .first_wave = Siege::last_wave};
  const NetsimReport traffic = run_netsim(plan, Venues());
  report("shooter_invasion_down", static_cast<double>(traffic.most_bytes_down) / plan.seconds, "B/s");
  const auto opened = Rig::open({.size = {1280, 720}});
  if (!opened) return failure(opened.error());
  Rig& rig = **opened;
  rig.window().set_drawing(false);
  open_mode(rig, invasion.id, invasion.usual_map,
            {.match = {.endless = true, .first_wave = Siege::last_wave}, .bots = max_players - 1});
  rig.wait(25);
  Gunner gunner(rig);
  const Frames frames = time_frames(rig, timed_frames, [&gunner](int /*frame*/) { gunner.act(); });
  report("shooter_invasion_draw_calls", frames.most_draw_calls, "calls");
  report("shooter_invasion_triangles", frames.most_triangles, "triangles");
  return {};
}

// The last ten, which are the most elaborate.
Result<> bench_skins() {
  const auto opened = Rig::open({.size = {1280, 720}});
  if (!opened) return failure(opened.error());
  Rig& rig = **opened;
  rig.window().set_drawing(false);
  open_parade(rig, std::ssize(skin_ids) - max_players);
  const Frames frames = time_frames(rig, timed_frames, [](int /*frame*/) {});
  report("shooter_skins_draw_calls", frames.most_draw_calls, "calls");
  report("shooter_skins_triangles", frames.most_triangles, "triangles");
  report("shooter_skins_frame_cpu", frames.mean_ms, "ms");
  return {};
}

}  // namespace

Result<> bench_shooter() {
  if (const Result<> paraded = bench_skins(); !paraded) return paraded;
  if (const Result<> invaded = bench_invasion(); !invaded) return invaded;
  report("shooter_room_cpu", room_milliseconds_a_second(modes().front(), max_players), "ms/s");
  report("shooter_room_cpu_with_guest", room_milliseconds_a_second(modes().front(), max_players - 1), "ms/s");
  const Result<Frames> high = time_brawls(Looks::high, {1280, 720}, false);
  if (!high) return failure(high.error());
  report("shooter_draw_calls", high->most_draw_calls, "calls");
  report("shooter_triangles", high->most_triangles, "triangles");
  report("shooter_frame_cpu", high->mean_ms, "ms");
  report("shooter_frame_cpu_p99", high->p99_ms, "ms");
  const Result<Frames> low = time_brawls(Looks::low, {640, 360}, true);
  if (!low) return failure(low.error());
  report("shooter_low_triangles", low->most_triangles, "triangles");
  report("shooter_low_frame_rate", 1000 / low->mean_ms, "fps");
  report("shooter_low_frame_p99", low->p99_ms, "ms");
  for (const auto& [name, looks] :
       {std::pair{"shooter_map_load", Looks::high}, {"shooter_low_map_load", Looks::low}}) {
    const Result<double> seconds = longest_load_seconds(looks);
    if (!seconds) return failure(seconds.error());
    report(name, *seconds * 1000, "ms");
  }
  return {};
}

}  // namespace qm::lab
