#include "games/shooter/maps/plan.hpp"

#include "games/shooter/rules/figure.hpp"

namespace qm::shooter {
namespace {

constexpr float eye_height = build::eye_height(0);
constexpr float railing_height = 1;
constexpr float railing_width = 0.12f;
constexpr float fence_thickness = 2;
// Shots that leave the field still hit the ground this far out, and it is drawn to the horizon.
constexpr float solid_verge = 12;
constexpr float drawn_verge = 420;

Box box_between(Vec3 a, Vec3 b) { return Box{a, a}.joined({b, b}); }

float yaw_of(Slope climbs) {
  return climbs == Slope::east ? east : climbs == Slope::west ? west : climbs == Slope::south ? south : north;
}

// A prop that fills a wedge, facing uphill.
Prop wedge_prop(std::string_view kind, Box box, Slope climbs, Material material) {
  const Vec3 size = box.size();
  const bool sideways = climbs == Slope::east || climbs == Slope::west;
  return {kind,
          level(box.centre()) + up(box.low.y),
          yaw_of(climbs),
          sideways ? Vec3{size.z, size.y, size.x} : size,
          material.colour,
          material.stuff};
}

Vec3 quarter_turned(Vec3 point, float yaw) {
  const int quarters = maths::round_to_int(yaw / east) & 3;
  for (int turn = 0; turn < quarters; ++turn) point = {-point.z, point.y, point.x};
  return point;
}

struct Flip {
  bool across = false;
  bool along = false;

  Vec3 operator()(Vec3 p) const { return {across ? -p.x : p.x, p.y, along ? -p.z : p.z}; }
  float operator()(float yaw) const {
    return turn_between(0, (along ? south - yaw : yaw) * (across ? -1 : 1));
  }
  Slope operator()(Slope slope) const {
    if (across && slope == Slope::east) return Slope::west;
    if (across && slope == Slope::west) return Slope::east;
    if (along && slope == Slope::north) return Slope::south;
    if (along && slope == Slope::south) return Slope::north;
    return slope;
  }
};

}  // namespace

Plan::Plan(std::string_view id, Area field, float lid, Material ground)
    : map_{.id = id, .bounds = field.between(-1, lid)}, field_(field), random_(Random::named(0, id)) {
  const Area outer = field.grown(fence_thickness);
  const auto unseen = [&](Box box) {
    map_.solids.push_back({.box = box, .stops = Stops::bodies, .drawn = false});
  };
  box(field.grown(solid_verge), -fence_thickness, 0, ground, Stops::everything);
  map_.solids.back().drawn = false;
  trim(field.grown(drawn_verge).between(-fence_thickness, 0), ground);
  unseen(outer.between(lid, lid + fence_thickness));
  unseen(Area{outer.west, outer.north, field.west, outer.south}.between(0, lid));
  unseen(Area{field.east, outer.north, outer.east, outer.south}.between(0, lid));
  unseen(Area{outer.west, outer.north, outer.east, field.north}.between(0, lid));
  unseen(Area{outer.west, field.south, outer.east, outer.south}.between(0, lid));
  first_solid_ = map_.solids.size();
  first_prop_ = map_.props.size();
}

void Plan::twice(Symmetry symmetry, const std::function<void(int side)>& half) {
  half(0);
  const std::array before{map_.solids.size(), map_.props.size(), map_.spawns.size(), map_.pickups.size()};
  half(1);
  const Flip flip{symmetry != Symmetry::north_south, symmetry != Symmetry::east_west};
  for (Solid& solid : std::span(map_.solids).subspan(before[0])) {
    solid.box = box_between(flip(solid.box.low), flip(solid.box.high));
    solid.slope = flip(solid.slope);
  }
  for (Prop& prop : std::span(map_.props).subspan(before[1])) {
    prop.at = flip(prop.at);
    if (prop.kind != "block") prop.yaw = flip(prop.yaw);
  }
  for (Spawn& spawn : std::span(map_.spawns).subspan(before[2])) spawn = {flip(spawn.at), flip(spawn.yaw)};
  for (PickupSpot& pickup : std::span(map_.pickups).subspan(before[3])) pickup.at = flip(pickup.at);
}

void Plan::box(Area area, float bottom, float top, Material material, Stops stops) {
  map_.solids.push_back({area.between(bottom, top), Slope::none, stops, material.stuff, material.colour});
}

void Plan::floor(Area area, float top, Material material) {
  box(area, top - slab_thickness, top, material, Stops::everything);
}

void Plan::ramp(Area area, float bottom, float top, Slope climbs, Material material) {
  box(area, bottom, top, material, Stops::everything);
  map_.solids.back().slope = climbs;
}

void Plan::stairs(Area area, float bottom, float top, Slope climbs, Material body, Material treads) {
  ramp(area, bottom, top, climbs, body);
  prop(wedge_prop("treads", area.between(bottom, top), climbs, treads));
}

void Plan::pitch(Area area, float eaves, float ridge, Slope climbs, Material covering, Material gable) {
  ramp(area, eaves, ridge, climbs, gable);
  prop(wedge_prop("roof", area.between(eaves, ridge), climbs, covering));
}

void Plan::railing(Vec3 from, Vec3 to, Tint colour, std::string_view kind) {
  if (from.y > to.y) std::swap(from, to);
  const bool sideways = from.z == to.z;
  const Box strip = box_between(from, {to.x, from.y + railing_height, to.z})
                        .grown(sideways ? Vec3{0, 0, railing_width / 2} : Vec3{railing_width / 2, 0, 0});
  map_.solids.push_back({strip, Slope::none, Stops::bodies, Stuff::planks, colour, false});
  if (to.y > from.y) {
    const Slope climbs = sideways ? (to.x > from.x ? Slope::east : Slope::west)
                                  : (to.z > from.z ? Slope::south : Slope::north);
    const Box wedge{{strip.low.x, strip.high.y, strip.low.z}, strip.high + up(to.y - from.y)};
    map_.solids.push_back({wedge, climbs, Stops::bodies, Stuff::planks, colour, false});
  }
  span(kind, from, to, colour);
}

void Plan::put(const Fixture& fixture, Vec3 at, float yaw, Tint colour, float scale) {
  if (colour == 0) colour = fixture.material.colour;
  const auto add = [&](const Box& part, Stops stops) {
    if (part == Box{}) return;
    const Box placed =
        box_between(quarter_turned(part.low * scale, yaw), quarter_turned(part.high * scale, yaw));
    map_.solids.push_back({placed.moved(at), Slope::none, stops, fixture.material.stuff, colour, false});
  };
  const bool has_cover = fixture.cover.front() != Box{};
  for (const Box& part : fixture.solids) add(part, has_cover ? Stops::bodies : fixture.stops);
  for (const Box& part : fixture.cover) {
    constexpr Flip mirrored{.across = true};
    add(part, fixture.stops);
    if (part.low.x > 0) add(box_between(mirrored(part.low), mirrored(part.high)), fixture.stops);
  }
  prop({fixture.kind, at, yaw, {scale, scale, scale}, colour, fixture.material.stuff});
}

void Plan::put_all(const Fixture& fixture, float yaw, std::initializer_list<Vec2> places) {
  for (const Vec2 place : places) put(fixture, {place.x, 0, place.y}, yaw);
}

void Plan::trim(Box box, Material material) {
  prop({"block", level(box.centre()) + up(box.low.y), north, box.size(), material.colour, material.stuff});
}

void Plan::paint(Area area, float height, Material material) {
  constexpr float coat = 0.02f;
  trim(area.between(height - coat, height), material);
}

void Plan::prop(std::string_view kind, Vec3 at, float yaw, Tint colour, float scale) {
  prop({kind, at, yaw, {scale, scale, scale}, colour});
}

void Plan::span(std::string_view kind, Vec3 from, Vec3 to, Tint colour) {
  prop({kind, from, angles_of(level(to - from)).yaw, {1, to.y - from.y, length(level(to - from))}, colour});
}

void Plan::netting(Vec2 from, Vec2 to, float bottom, float top, Tint posts) {
  constexpr float set_back = 0.15f;
  const Vec2 middle = mix(from, to, 0.5f);
  const float inward =
      from.x == to.x ? (from.x == field_.west ? east : west) : (from.y == field_.north ? south : north);
  const Vec3 foot = Vec3{middle.x, bottom, middle.y} - direction_of({inward}) * set_back;
  prop({"netting", foot, inward, {length(to - from) + 2 * set_back, top - bottom, 1}, posts});
}

void Plan::trail(std::initializer_list<Vec2> points, float width, Material material) {
  for (const Vec2* from = points.begin(); from + 1 < points.end(); ++from) {
    const Vec3 along{from[1].x - from->x, 0, from[1].y - from->y};
    prop({"trail",
          {from->x, 0, from->y},
          angles_of(along).yaw,
          {width, 0, length(along)},
          material.colour,
          material.stuff});
  }
}

bool Plan::is_bare(Vec3 spot, float margin) const {
  const Box plot = Box{spot - up(0.01f), spot + up(0.3f)}.grown({margin, 0, margin});
  const auto covers = [&](const Prop& prop) {
    if (prop.kind == "block") return Box::around(prop.at + up(prop.size.y / 2), prop.size).overlaps(plot);
    if (prop.kind != "trail") return false;
    const Vec3 way = direction_of({prop.yaw});
    return distance(spot, prop.at + way * std::clamp(dot(spot - prop.at, way), 0.f, prop.size.z)) <
           prop.size.x / 2;
  };
  return std::ranges::none_of(std::span(map_.solids).subspan(first_solid_),
                              [&](const Solid& solid) { return solid.box.overlaps(plot); }) &&
         std::ranges::none_of(std::span(map_.props).subspan(first_prop_), covers);
}

void Plan::plant(std::string_view kind, Vec3 at, std::initializer_list<Tint> colours, float scale) {
  const float yaw = random_.range(-south, south);
  const float size = random_.range(0.75f, 1.25f) * scale;
  const Tint colour = colours.begin()[random_.below(colours.size())];
  if (is_bare(at, 0.15f * scale)) prop(kind, at, yaw, colour, size);
}

void Plan::scatter(std::string_view kind, Area area, int count, std::initializer_list<Tint> colours,
                   float scale) {
  for (int i = 0; i < count; ++i) {
    const float x = random_.range(area.west, area.east);
    const float z = random_.range(area.north, area.south);
    plant(kind, {x, 0, z}, colours, scale);
  }
}

void Plan::surround(std::string_view kind, float nearest, float furthest, int count,
                    std::initializer_list<Tint> colours, float scale) {
  for (int i = 0; i < count; ++i) {
    const Vec3 way = direction_of({(i + random_.unit()) * 2 * south / count});
    const Box ring = field_.grown(random_.range(nearest, furthest)).between(0, 0);
    const Vec3 half = ring.size() / 2;
    plant(kind, ring.centre() + way / std::max(std::abs(way.x) / half.x, std::abs(way.z) / half.z), colours,
          scale);
  }
}

void Plan::spawn(Vec3 feet, Vec2 toward) {
  map_.spawns.push_back({feet, angles_of({toward.x - feet.x, 0, toward.y - feet.z}).yaw});
}

std::vector<Spawn> Plan::row_of_spawns(Vec3 middle, float yaw, float spacing) {
  const Vec3 step = cross(direction_of({yaw}), up()) * spacing;
  return {{middle, yaw},
          {middle - step, yaw},
          {middle + step, yaw},
          {middle - step * 2, yaw},
          {middle + step * 2, yaw}};
}

void Plan::viewpoint(std::string_view name, Vec3 feet, Vec3 toward) {
  const Vec3 eye = feet + up(eye_height);
  map_.viewpoints.push_back({name, eye, angles_of(toward - eye)});
}

}  // namespace qm::shooter
