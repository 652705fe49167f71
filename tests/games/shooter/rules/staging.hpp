#pragma once

#include "games/shooter/rules/paddock.hpp"
#include "games/shooter/rules/referees/levers.hpp"

namespace qm::shooter {

// A match of any mode on open ground, whose players can be put anywhere and hurt at will.
class Staging {
 public:
  static constexpr Vec3 site_a{-15, 0, 0};
  static constexpr Vec3 site_b{15, 0, 0};
  static constexpr Vec3 corner{-28, 0, -28};

  // With two teams, the even seats are red.
  Staging(const char* mode, int players, const MatchSetup& setup = {}, Map map = ground({}))
      : world(std::move(map)), match(completed(setup, mode)) {
    const bool sided = match.setup().mode->lineup == Lineup::two_teams;
    for (Seat seat = 0; seat < players; ++seat) match.join({}, 0, sided ? both_teams[seat % 2] : Team::none);
  }

  static Map ground(std::vector<Solid> solids) {
    Map map = field(std::move(solids), 30);
    for (int i = 0; i < 5; ++i) {
      map.attack_spawns.push_back({{i * 3.f - 6, 0, -27}, facing_south});
      map.defence_spawns.push_back({{i * 3.f - 6, 0, 27}, 0});
      map.spawns.push_back(map.attack_spawns.back());
      map.spawns.push_back(map.defence_spawns.back());
    }
    map.sites = {site_a, site_b};
    for (const Vec3 at : {Vec3{0, 0, 8}, Vec3{-14, 0, -9}, Vec3{14, 0, -9}})
      map.pickups.push_back({PickupKind::ammo, at});
    return map;
  }

  MatchState& state() { return levers.state(); }
  Fighter& fighter(Seat seat) { return state().players[seat].fighter; }
  Vec3 feet(Seat seat) { return fighter(seat).body.position; }
  bool alive(Seat seat) { return state().players[seat].alive; }
  int health(Seat seat) const { return match.vitals(seat).health; }
  int heard(News news) const {
    return std::ranges::count_if(match.events(), [news](const Event& event) { return event.is(news); });
  }

  void put(Seat seat, Vec3 at) { fighter(seat).body = {.position = stand_at(at, world), .grounded = true}; }
  void hurt(Seat target, float damage, Seat actor = nobody) {
    const Vec3 at = is_player(target) ? feet(target) : levers.creature(target).body.position;
    levers.inflict({.news = {.actor = actor, .target = target, .at = at}, .damage = damage, .certain = true});
  }
  void fell(Seat target, Seat actor = nobody) { hurt(target, 1e5f, actor); }

  void run(int count) {
    for (int tick = 0; tick < count; ++tick) {
      for (Seat seat = 0; seat < max_players; ++seat) match.act(seat, commands[seat]);
      match.step();
    }
  }
  // How many ticks it took, or −1 after ten minutes.
  int run_until(const auto& done) {
    for (int count = 0; count < ticks(600); ++count) {
      if (done()) return count;
      run(1);
    }
    return -1;
  }
  void press(Seat seat, Button button, int count = 1) {
    commands[seat].hold(button);
    run(count);
    commands[seat].buttons = 0;
    run(1);
  }

  World world;
  Match match;
  Levers levers{match};
  std::array<Command, max_players> commands{};

 private:
  MatchSetup completed(MatchSetup setup, const char* mode) const {
    setup.world = &world;
    setup.mode = find_mode(mode);
    return setup;
  }
};

}  // namespace qm::shooter
