#include "games/shooter/view/world/halloween.hpp"

#include <algorithm>
#include <array>

#include "core/random.hpp"

namespace qm::shooter {
namespace {

constexpr std::uint32_t orange = 0xF07818;
constexpr std::array<std::uint32_t, 3> blooms{orange, 0x9C48E0, 0x302440};
constexpr std::array<std::uint32_t, 3> autumn{0xC86428, 0x7C4898, 0xA04830};
constexpr std::uint32_t dead_wood = 0x40344C;
constexpr std::uint32_t stone = 0xB4B8C4;

// With these, a map gains about 6,000 triangles at most.
constexpr int fewest_lanterns = 56;
constexpr int most_lanterns = 96;
constexpr float square_metres_to_a_lantern = 110;
constexpr int most_graves = 18;
constexpr int most_bones = 14;
constexpr int most_cobwebs = 20;

// Half the width of whatever is put on the floor.
constexpr float girth = 0.42f;

struct Place {
  Vec3 at;
  float yaw = 0;
};

bool is_tree(std::string_view kind) {
  return kind.ends_with("tree") || kind.ends_with("pine") || kind.ends_with("palm");
}

class Dresser {
 public:
  explicit Dresser(const Map& map) : map_(map), random_(Random::named(0, map.id)) {}

  std::vector<Prop> dress() && {
    for (const Prop& prop : map_.props) {
      if (prop.kind != "tuft") props_.push_back(turned(prop));
    }
    std::vector<Place> by_walls;
    std::vector<Place> corners;
    for (const Solid& solid : map_.solids) {
      if (!solid.drawn || solid.slope != Slope::none) continue;
      find_feet(solid.box, by_walls);
      find_corners(solid.box, corners);
    }
    random_.shuffle(by_walls);
    random_.shuffle(corners);
    const Vec3 size = map_.bounds.size();
    const float area = size.x * size.z;
    const int lanterns = std::clamp<int>(area / square_metres_to_a_lantern, fewest_lanterns, most_lanterns);
    const float spacing = std::sqrt(area / lanterns) * 0.5f;
    const int marking = add("jack_o_lantern", by_spawns_and_pickups(), lanterns / 2, spacing, orange);
    add("jack_o_lantern", by_walls, lanterns - marking, spacing, orange);
    add("little_grave", by_walls, most_graves, 2, stone);
    add("bones", by_walls, most_bones, 2, stone);
    add("cobweb", corners, most_cobwebs, 2, stone);
    return std::move(props_);
  }

 private:
  bool is_solid(Vec3 point) const {
    return std::ranges::any_of(map_.solids, [&](const Solid& solid) {
      return solid.stops != Stops::bodies && solid.slope == Slope::none && solid.box.contains(point);
    });
  }

  bool has_room(Vec3 foot) const {
    const Box room{foot + Vec3{-girth, 0.05f, -girth}, foot + Vec3{girth, 0.8f, girth}};
    return map_.bounds.contains(foot) && is_solid(foot - up(0.05f)) &&
           std::ranges::none_of(map_.solids, [&](const Solid& solid) { return solid.box.overlaps(room); });
  }

  Prop turned(Prop prop) {
    const std::string_view kind = prop.kind;
    if (kind.ends_with("bunting")) {
      prop.kind = "halloween_bunting";
    } else if (kind.ends_with("flowers") || kind == "sunflower") {
      prop.colour = blooms[random_.below(blooms.size())];
    } else if (is_tree(kind) && !map_.bounds.contains(prop.at) && !is_solid(prop.at + up())) {
      prop.kind = "dead_tree";
      prop.colour = dead_wood;
      prop.size = prop.size * 1.25f;
    } else if (is_tree(kind) || kind == "bush") {
      prop.colour = autumn[random_.below(autumn.size())];
    }
    return prop;
  }

  // Along the foot of a wall, with their backs to it.
  void find_feet(const Box& wall, std::vector<Place>& found) const {
    constexpr float step = 3;
    const Vec3 size = wall.size();
    if (size.y < 2) return;
    for (const Vec3 way : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}}) {
      const Vec3 along = cross(way, up());
      const float width = std::abs(dot(size, along));
      const Vec3 middle =
          level(wall.centre()) + up(wall.low.y) + way * (std::abs(dot(size, way)) / 2 + girth + 0.1f);
      const int count = (width + step / 2) / step;
      for (int i = 0; i < count; ++i) {
        const Vec3 foot = middle + along * (width * ((i + 0.5f) / count - 0.5f));
        if (has_room(foot)) found.push_back({foot, angles_of(way).yaw});
      }
    }
  }

  // Where a lintel meets the side of its door or window.
  void find_corners(const Box& lintel, std::vector<Place>& found) const {
    const Vec3 size = lintel.size();
    const float width = std::max(size.x, size.z);
    if (lintel.low.y < 2 || width < 1.5f || std::min(size.x, size.z) > 0.7f) return;
    const Vec3 way = size.x > size.z ? Vec3{1, 0, 0} : Vec3{0, 0, 1};
    const Vec3 corner = level(lintel.centre()) + up(lintel.low.y) - way * (width / 2);
    if (is_solid(corner - way * 0.1f - up(0.9f)) && !is_solid(corner + way * 0.5f - up(0.5f)))
      found.push_back({corner, angles_of(way).yaw});
  }

  // To one side of each, and looking at it.
  std::vector<Place> by_spawns_and_pickups() const {
    std::vector<Place> found;
    const auto beside = [&](Vec3 spot) {
      for (const Vec3 away : {Vec3{1, 0, 1}, Vec3{-1, 0, -1}, Vec3{1, 0, -1}, Vec3{-1, 0, 1}}) {
        if (!has_room(spot + away * 1.2f)) continue;
        found.push_back({spot + away * 1.2f, angles_of(-away).yaw});
        return;
      }
    };
    for (const PickupSpot& pickup : map_.pickups) beside(pickup.at);
    for (const Spawn& spawn : map_.spawns) beside(spawn.at);
    return found;
  }

  // At the first places that are clear of all that has been added. Returns how many it found.
  int add(std::string_view kind, const std::vector<Place>& places, int most, float spacing,
          std::uint32_t colour) {
    int count = 0;
    for (const Place& place : places) {
      if (count == most) break;
      if (std::ranges::any_of(taken_, [&](Vec3 other) { return distance(other, place.at) < spacing; }))
        continue;
      const float scale = random_.range(1.05f, 1.45f);
      props_.push_back({kind, place.at, place.yaw, {scale, scale, scale}, colour});
      taken_.push_back(place.at);
      ++count;
    }
    return count;
  }

  const Map& map_;
  Random random_;
  std::vector<Prop> props_;
  std::vector<Vec3> taken_;
};

}  // namespace

std::vector<Prop> halloween_props(const Map& map) { return Dresser(map).dress(); }

}  // namespace qm::shooter
