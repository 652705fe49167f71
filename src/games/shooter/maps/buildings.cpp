#include "games/shooter/maps/buildings.hpp"

namespace qm::shooter {
namespace {

constexpr float frame_width = 0.17f;
// How far each kind of dressing stands out from its wall.
constexpr float lining_relief = 0.012f;
constexpr float plinth_relief = 0.03f;
constexpr float frame_relief = 0.06f;
constexpr float sill_relief = 0.12f;
constexpr float plinth_height = 0.7f;

// A wall, measured along its length, upward, and outward from its middle.
class WallBuilder {
 public:
  WallBuilder(Plan& plan, Vec2 from, Vec2 to, float bottom, float top, const WallStyle& style)
      : plan_(plan),
        style_(style),
        sideways_(from.y == to.y),
        line_(sideways_ ? from.y : from.x),
        outward_((sideways_ ? to.x < from.x : to.y > from.y) ? 1 : -1),
        start_(sideways_ ? std::min(from.x, to.x) : std::min(from.y, to.y)),
        end_(sideways_ ? std::max(from.x, to.x) : std::max(from.y, to.y)),
        bottom_(bottom),
        top_(top),
        half_(style.thickness / 2) {}

  void build(const Openings& openings) {
    float reached = start_;
    for (const Opening& opening : openings) {
      const Vec2 gap{opening.at - opening.width / 2, opening.at + opening.width / 2};
      panel({reached, gap.x}, {bottom_, top_});
      panel(gap, {bottom_, bottom_ + opening.sill});
      panel(gap, {bottom_ + opening.head, top_});
      if (style_.frames != 0) frame(gap, {bottom_ + opening.sill, bottom_ + opening.head});
      if (style_.shutters != 0 && opening.sill > 0) shutters(opening);
      reached = gap.y;
    }
    panel({reached, end_}, {bottom_, top_});
    if (style_.frames != 0)
      dress({start_, end_}, {top_ - frame_width, top_}, frame_relief, {Stuff::paint, style_.frames});
  }

 private:
  Area area(Vec2 along, float inner, float outer) const {
    const float low = line_ + std::min(inner * outward_, outer * outward_);
    const float high = line_ + std::max(inner * outward_, outer * outward_);
    return sideways_ ? Area{along.x, low, along.y, high} : Area{low, along.x, high, along.y};
  }

  void dress(Vec2 along, Vec2 heights, float relief, Material material) {
    plan_.trim(area(along, -half_ - relief, half_ + relief).between(heights.x, heights.y), material);
  }

  void panel(Vec2 along, Vec2 heights) {
    if (along.y <= along.x || heights.y <= heights.x) return;
    plan_.box(area(along, -half_, half_), heights.x, heights.y, style_.outside, style_.stops);
    if (style_.inside.colour != 0)
      plan_.trim(area(along, -half_ - lining_relief, 0).between(heights.x, heights.y), style_.inside);
    if (style_.plinth.colour != 0 && heights.x == bottom_)
      dress(along, {bottom_, std::min(heights.y, bottom_ + plinth_height)}, plinth_relief, style_.plinth);
  }

  void frame(Vec2 gap, Vec2 heights) {
    const Material paint{Stuff::paint, style_.frames};
    const Vec2 whole{gap.x - frame_width, gap.y + frame_width};
    dress({whole.x, gap.x}, heights, frame_relief, paint);
    dress({gap.y, whole.y}, heights, frame_relief, paint);
    dress(whole, {heights.y, std::min(top_, heights.y + frame_width)}, frame_relief, paint);
    if (heights.x > bottom_) dress(whole, {heights.x - frame_width * 0.7f, heights.x}, sill_relief, paint);
  }

  void shutters(const Opening& opening) {
    const Area face = area({opening.at, opening.at}, half_, half_);
    const float yaw = sideways_ ? (outward_ > 0 ? south : north) : (outward_ > 0 ? east : west);
    plan_.prop({"shutters",
                {face.west, bottom_ + opening.sill, face.north},
                yaw,
                {opening.width + 2 * frame_width, opening.head - opening.sill, style_.thickness},
                style_.shutters});
  }

  Plan& plan_;
  const WallStyle& style_;
  bool sideways_;
  float line_;
  float outward_;
  float start_;
  float end_;
  float bottom_;
  float top_;
  float half_;
};

void corner_boards(Plan& plan, Area area, float bottom, float top, float width, Material material) {
  for (const float x : {area.west + width / 2, area.east - width / 2}) {
    for (const float z : {area.north + width / 2, area.south - width / 2})
      plan.trim(Area{x, z, x, z}.grown(width / 2).between(bottom, top), material);
  }
}

}  // namespace

void wall(Plan& plan, Vec2 from, Vec2 to, float bottom, float top, const WallStyle& style,
          const Openings& openings) {
  WallBuilder(plan, from, to, bottom, top, style).build(openings);
}

void storey(Plan& plan, Area area, float bottom, float top, const WallStyle& style, const Sides& sides) {
  const Area middle = area.grown(-style.thickness / 2);
  const Area inner = area.grown(-style.thickness);
  wall(plan, {area.west, middle.north}, {area.east, middle.north}, bottom, top, style, sides.north);
  wall(plan, {middle.east, inner.north}, {middle.east, inner.south}, bottom, top, style, sides.east);
  wall(plan, {area.east, middle.south}, {area.west, middle.south}, bottom, top, style, sides.south);
  wall(plan, {middle.west, inner.south}, {middle.west, inner.north}, bottom, top, style, sides.west);
  if (style.frames != 0)
    corner_boards(plan, area.grown(frame_relief), bottom, top, style.thickness + 2 * frame_relief,
                  {Stuff::paint, style.frames});
}

void floor_round(Plan& plan, Area area, Area hole, float top, Material material) {
  for (const Area part : {Area{area.west, area.north, area.east, hole.north},
                          Area{area.west, hole.south, area.east, area.south},
                          Area{area.west, hole.north, hole.west, hole.south},
                          Area{hole.east, hole.north, area.east, hole.south}}) {
    if (part.east - part.west > 0.01f && part.south - part.north > 0.01f) plan.floor(part, top, material);
  }
}

void gable_roof(Plan& plan, Area area, float eaves, float ridge, Ridge runs, Material covering,
                Material gable) {
  const Vec3 middle = area.between(0, 0).centre();
  if (runs == Ridge::east_west) {
    plan.pitch({area.west, area.north, area.east, middle.z}, eaves, ridge, Slope::south, covering, gable);
    plan.pitch({area.west, middle.z, area.east, area.south}, eaves, ridge, Slope::north, covering, gable);
  } else {
    plan.pitch({area.west, area.north, middle.x, area.south}, eaves, ridge, Slope::east, covering, gable);
    plan.pitch({middle.x, area.north, area.east, area.south}, eaves, ridge, Slope::west, covering, gable);
  }
}

void post(Plan& plan, Vec2 at, float bottom, float top, Material material, float width) {
  plan.box(Area{at.x, at.y, at.x, at.y}.grown(width / 2), bottom, top, material);
}

void container(Plan& plan, Area area, float bottom, Tint colour, bool open) {
  constexpr float skin = 0.15f;
  const Material tin{Stuff::tin, colour};
  const float top = bottom + container_height;
  const Box whole = area.between(bottom, top);
  const Vec3 size = whole.size();
  const bool sideways = size.x > size.z;
  if (open) {
    plan.box(area, top - skin, top, tin, Stops::everything);
    for (const Area side : {sideways ? Area{area.west, area.north, area.east, area.north + skin}
                                     : Area{area.west, area.north, area.west + skin, area.south},
                            sideways ? Area{area.west, area.south - skin, area.east, area.south}
                                     : Area{area.east - skin, area.north, area.east, area.south}})
      plan.box(side, bottom, top - skin, tin, Stops::everything);
    plan.paint(area.grown(-skin), bottom, {Stuff::planks, 0x9A7A5A});
  } else {
    plan.box(area, bottom, top, tin, Stops::everything);
  }
  plan.prop({open ? "open_container" : "container", level(whole.centre()) + up(bottom),
             sideways ? east : north, sideways ? Vec3{size.z, size.y, size.x} : size, colour});
}

}  // namespace qm::shooter
