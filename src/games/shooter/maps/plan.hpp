#pragma once

#include <array>
#include <functional>
#include <initializer_list>

#include "core/maths.hpp"
#include "core/random.hpp"
#include "games/shooter/rules/map.hpp"

namespace qm::shooter {

// 0xRRGGBB
using Tint = std::uint32_t;

struct Material {
  Stuff stuff = Stuff::paint;
  // Black means none, where a material may be left out.
  Tint colour = 0;
};

// A rectangle of the plan. Its points are (x, z), with north up the page at smaller z.
struct Area {
  float west = 0;
  float north = 0;
  float east = 0;
  float south = 0;

  constexpr Area grown(float margin) const {
    return {west - margin, north - margin, east + margin, south + margin};
  }
  constexpr Box between(float bottom, float top) const { return {{west, bottom, north}, {east, top, south}}; }
};

// Yaws.
inline constexpr float north = 0;
inline constexpr float east = maths::pi / 2;
inline constexpr float south = maths::pi;
inline constexpr float west = -maths::pi / 2;

// A prop that can be bumped into. Its solids are given as it stands at the origin, facing north, and are the
// same on its left as on its right.
struct Fixture {
  using Cover = std::array<Box, 8>;

  std::string_view kind;
  Material material;
  // Empty boxes are unused.
  std::array<Box, 4> solids;
  Stops stops = Stops::most;
  // If it has these, they stop sight and shots, and its solids stop only bodies. They keep inside the solids,
  // so that nobody trips on them. One that is all to the right of the middle has a twin on the left.
  Cover cover{};
};

enum class Symmetry : std::uint8_t { east_west, north_south, half_turn };

// Lays out a map. Where the faces of two boxes lie in one plane, the later is the one that shows.
class Plan {
 public:
  static constexpr float slab_thickness = 0.3f;

  // Level ground at height 0, with an unseen fence round the field and a lid over it.
  Plan(std::string_view id, Area field, float lid, Material ground);
  Map finish() { return std::move(map_); }

  // Calls `half` with 0, and then with 1 for the half that is flipped, which may differ in its colours.
  void twice(Symmetry symmetry, const std::function<void(int side)>& half);

  void box(Area area, float bottom, float top, Material material, Stops stops = Stops::most);
  void floor(Area area, float top, Material material);
  void ramp(Area area, float bottom, float top, Slope climbs, Material material);
  // Climbed as a ramp is.
  void stairs(Area area, float bottom, float top, Slope climbs, Material body, Material treads);
  // One pitch of a roof, which can be walked on. `gable` fills the wedge under it.
  void pitch(Area area, float eaves, float ridge, Slope climbs, Material covering, Material gable);
  // Level or sloping, along an axis. It stops only bodies.
  void railing(Vec3 from, Vec3 to, Tint colour, std::string_view kind = "railing");
  // At a quarter turn, and in its own colour unless given another.
  void put(const Fixture& fixture, Vec3 at, float yaw = north, Tint colour = 0, float scale = 1);
  // On the ground.
  void put_all(const Fixture& fixture, float yaw, std::initializer_list<Vec2> places);

  // These are only for show.
  void trim(Box box, Material material);
  void paint(Area area, float height, Material material);
  void prop(std::string_view kind, Vec3 at, float yaw = north, Tint colour = 0xFFFFFF, float scale = 1);
  void prop(const Prop& prop) { map_.props.push_back(prop); }
  // Bunting, wires and whatever else runs between two points.
  void span(std::string_view kind, Vec3 from, Vec3 to, Tint colour = 0xFFFFFF);
  // Shows where the unseen fence is, along a stretch of it. It should top any jump that reaches it.
  void netting(Vec2 from, Vec2 to, float bottom, float top, Tint posts);
  // Worn ground with ragged edges.
  void trail(std::initializer_list<Vec2> points, float width, Material material);
  // On bare ground only, in any of the colours and at sizes about `scale`.
  void scatter(std::string_view kind, Area area, int count, std::initializer_list<Tint> colours,
               float scale = 1);
  // The same, beyond the fence, between these distances from it.
  void surround(std::string_view kind, float nearest, float furthest, int count,
                std::initializer_list<Tint> colours, float scale = 1);

  void spawn(Vec3 feet, Vec2 toward);
  void pickup(PickupKind kind, Vec3 at) { map_.pickups.push_back({kind, at}); }
  // Bomb's: site A and then site B, and where each side is born, in a row of five across the way that they
  // face. `twice` flips none of these, and no target.
  void site(Vec3 middle) { map_.sites.push_back(middle); }
  void attack_base(Vec3 middle, float yaw, float spacing = 1.5f) {
    map_.attack_spawns = row_of_spawns(middle, yaw, spacing);
  }
  void defence_base(Vec3 middle, float yaw, float spacing = 1.5f) {
    map_.defence_spawns = row_of_spawns(middle, yaw, spacing);
  }
  void dummy(const Dummy& dummy) { map_.dummies.push_back(dummy); }
  void viewpoint(std::string_view name, Vec3 feet, Vec3 toward);

 private:
  static std::vector<Spawn> row_of_spawns(Vec3 middle, float yaw, float spacing);
  bool is_bare(Vec3 spot, float margin) const;
  void plant(std::string_view kind, Vec3 at, std::initializer_list<Tint> colours, float scale);

  Map map_;
  Area field_;
  Random random_;
  // The ground's own solids and props come first.
  std::size_t first_solid_ = 0;
  std::size_t first_prop_ = 0;
};

}  // namespace qm::shooter
