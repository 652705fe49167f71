#include <gtest/gtest.h>

#include <map>
#include <string>

#include "games/shooter/bots/walking_times.hpp"
#include "games/shooter/each_map.hpp"
#include "games/shooter/maps/maps.hpp"
#include "games/shooter/rules/paths/walker.hpp"

namespace qm::shooter {
namespace {

constexpr int most_reports = 5;

std::string place(Vec3 at) {
  return (testing::Message() << "(" << at.x << ", " << at.y << ", " << at.z << ")").GetString();
}

class Audit {
 public:
  explicit Audit(const MapEntry& entry) : world_(entry.lay_out()), ways_(world_) {}

  void check_spawns() const {
    EXPECT_GE(map().spawns.size(), 12U);
    for (const Spawn& spawn : map().spawns) {
      const Vec3 feet = stand_at(spawn.at, world_);
      EXPECT_TRUE(map().bounds.contains(feet)) << "the spawn at " << place(feet) << " is out of bounds";
      EXPECT_TRUE(world_.fits(body_box(feet))) << "the spawn at " << place(feet) << " is inside a solid";
      check_in_play(feet, "spawn");
    }
  }

  void check_pickups() const {
    EXPECT_LE(std::ssize(map().pickups), Map::max_pickups);
    for (const PickupSpot& pickup : map().pickups) check_in_play(stand_at(pickup.at, world_), "pickup");
  }

  void check_edges() const {
    const Box inside = map().bounds.grown({-Ways::spacing * 0.6f, 0, -Ways::spacing * 0.6f});
    expect_none_reachable("has no floor",
                          [&](SpotId id) { return !floor_below(ways_[id].at, 0.1f, world_); });
    expect_none_reachable("has no fence", [&](SpotId id) { return !inside.contains(ways_[id].at); });
    expect_none_reachable("is a trap with no way back", [&](SpotId id) { return !ways_.in_play(id); });
  }

  // With real legs, from each spawn and pickup to the next, which joins them all in a ring.
  void walk_the_round() const {
    std::vector<Vec3> stops;
    for (const Spawn& spawn : map().spawns) stops.push_back(stand_at(spawn.at, world_));
    for (const PickupSpot& pickup : map().pickups) stops.push_back(stand_at(pickup.at, world_));
    for (std::size_t i = 0; i < stops.size(); ++i) {
      const Vec3 goal = stops[(i + 1) % stops.size()];
      EXPECT_TRUE(seconds_to_walk(ways_, stops[i], goal))
          << "the walk from " << place(stops[i]) << " to " << place(goal) << " fails";
    }
  }

  void check_bomb_ground() const {
    ASSERT_EQ(std::ssize(map().sites), Map::site_count);
    EXPECT_GT(distance(map().sites[0], map().sites[1]), 18);
    for (const Vec3 site : map().sites) check_in_play(site, "site");
    for (const auto* base : {&map().attack_spawns, &map().defence_spawns}) {
      ASSERT_EQ(base->size(), 5U);
      for (const Spawn& spawn : *base) {
        check_in_play(stand_at(spawn.at, world_), "base");
        EXPECT_TRUE(world_.fits(body_box(stand_at(spawn.at, world_))))
            << "the base at " << place(spawn.at) << " is inside a solid";
        EXPECT_FALSE(world_.trace(spawn.at + up(1.6f), heading_of(spawn.yaw), 3))
            << place(spawn.at) << " faces a wall";
      }
    }
    for (const Spawn& attacker : map().attack_spawns) {
      const auto is_seen_from = [&](Vec3 feet) {
        return world_.clear_between(feet + up(1.6f), attacker.at + up(1.6f));
      };
      EXPECT_TRUE(std::ranges::none_of(map().defence_spawns, is_seen_from, &Spawn::at))
          << "the defence is born in sight of " << place(attacker.at);
      EXPECT_TRUE(std::ranges::none_of(map().sites, is_seen_from))
          << "a site is in sight of " << place(attacker.at);
    }
  }

  // The attack's to A and B, and then the defence's.
  void check_walking_times(const std::array<float, 4>& wanted) const {
    for (int i = 0; i < 4; ++i) {
      const auto seconds =
          seconds_to_walk(ways_, i < 2 ? map().attack_spawns : map().defence_spawns, map().sites.at(i % 2));
      EXPECT_NEAR(seconds.value_or(0), wanted[i], std::max(1.f, 0.15f * wanted[i]))
          << (i < 2 ? "attack to " : "defence to ") << "AB"[i % 2];
    }
  }

 private:
  const Map& map() const { return world_.map(); }

  void check_in_play(Vec3 feet, const char* what) const {
    const SpotId spot = ways_.spot_at(feet);
    if (spot == nowhere || distance(ways_[spot].at, feet) > 0.8f)
      ADD_FAILURE() << "there is nowhere to stand at the " << what << " at " << place(feet);
    else if (!ways_.in_play(spot))
      ADD_FAILURE() << "there is no way " << (ways_.reachable(spot) ? "back from" : "to") << " the " << what
                    << " at " << place(feet);
  }

  void expect_none_reachable(const char* fault, const auto& has_fault) const {
    int found = 0;
    for (SpotId id = 0; id < std::ssize(ways_.spots()) && found < most_reports; ++id) {
      if (!ways_.reachable(id) || !has_fault(id)) continue;
      ADD_FAILURE() << place(ways_[id].at) << " can be reached and " << fault;
      ++found;
    }
  }

  World world_;
  Ways ways_;
};

ON_EACH_MAP(MapAudit);

TEST_P(MapAudit, EverySpawnAndPickupIsInPlayAndNothingLeadsOutOfTheWorld) {
  const Audit audit(entry);
  audit.check_spawns();
  audit.check_pickups();
  audit.check_edges();
  audit.walk_the_round();
}

TEST_P(MapAudit, HasSitesAtTheWalkingTimesWantedOnlyIfBombIsPlayedThere) {
  const std::map<std::string_view, std::array<float, 4>> times{
      {"rodizio", {21, 22, 8, 8}}, {"campus", {18, 17, 8, 7}},   {"towers", {18, 18, 6, 5}},
      {"barn", {12, 12, 4, 6}},    {"pigsties", {11, 12, 6, 7}}, {"market", {9, 12, 6, 5}},
      {"arena", {9, 10, 4, 4}},    {"bar", {8, 7, 4, 5}},        {"neighbourhood", {8, 10, 3, 4}}};
  ASSERT_EQ(suits(entry, *find_mode("bomb")), times.contains(entry.id));
  if (!times.contains(entry.id)) return;
  const Audit audit(entry);
  audit.check_bomb_ground();
  audit.check_walking_times(times.at(entry.id));
}

}  // namespace
}  // namespace qm::shooter
