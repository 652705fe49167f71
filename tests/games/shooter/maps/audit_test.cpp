#include <gtest/gtest.h>

#include <string>

#include "games/shooter/bots/walker.hpp"
#include "games/shooter/maps/maps.hpp"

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
    Pathfinder pathfinder(ways_);
    for (std::size_t i = 0; i < stops.size(); ++i) {
      const Vec3 goal = stops[(i + 1) % stops.size()];
      Walker walker(pathfinder, {});
      Body body{.position = stops[i]};
      for (walker.head_for(ways_.spot_at(goal)); walker.goal() != nowhere;) {
        const Gait gait = walker.walk(body);
        move(body, {gait.heading * build::run_speed, gait.jump, gait.crouch}, world_);
      }
      EXPECT_LT(distance(body.position, goal), 1.1f) << "the walk from " << place(stops[i]) << " to "
                                                     << place(goal) << " ends at " << place(body.position);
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

TEST(MapAudit, EverySpawnAndPickupIsInPlayAndNothingLeadsOutOfTheWorld) {
  ASSERT_FALSE(maps().empty());
  for (const MapEntry& entry : maps()) {
    SCOPED_TRACE(entry.id);
    const Audit audit(entry);
    audit.check_spawns();
    audit.check_pickups();
    audit.check_edges();
    audit.walk_the_round();
  }
}

}  // namespace
}  // namespace qm::shooter
