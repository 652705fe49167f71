// A map as a little diorama, painted from its solids as seen from the south-west.

#include "games/shooter/view/world/masonry.hpp"
#include "games/shooter/view/world/props.hpp"
#include "games/shooter/view/world/scenery.hpp"

namespace qm::shooter {
namespace {

constexpr Rect card{-80, -50, 160, 100};
// What a metre east, up and south comes to on the card, before it is scaled to fit.
constexpr Vec2 eastward{0.86f, -0.27f};
constexpr Vec2 upward{0, -1};
constexpr Vec2 southward{0.52f, 0.45f};
// The field's corners run off the card by this much, so that the buildings are large enough to know.
constexpr float enlargement = 1.22f;

constexpr float flat = 0.1f;

struct Thing {
  Solid solid;
  // Of a roof or stairs.
  std::optional<Colour> top;
  bool leafy = false;
  Rect on_card;
  bool painted = false;
};

// Wholly under, north or east of the other, give or take the depth of a trim.
bool is_beyond(const Box& a, const Box& b) {
  constexpr float slack = 0.13f;
  return a.high.y <= b.low.y + slack || a.high.z <= b.low.z + slack || a.low.x >= b.high.x - slack;
}

bool is_behind(const Box& a, const Box& b) { return is_beyond(a, b) && !is_beyond(b, a); }

class Diorama {
 public:
  Diorama(Painter& painter, const Map& map) : painter_(painter), map_(map), air_(weather_of(map.id)) {
    const Vec3 size = map.bounds.size();
    scale_ = enlargement * card.w / (size.x * eastward.x + size.z * southward.x);
    gather();
  }

  void paint() {
    const Path whole = Path::rect(card);
    painter_.clip(whole);
    painter_.fill(whole,
                  Paint::linear(card.origin(), card.at(0, 0.7f), {{0, air_.zenith}, {1, air_.horizon}}));
    for (const Vec2 place : {Vec2{-58, -20}, Vec2{-10, -38}, Vec2{66, -36}})
      painter_.fill(gfx::cloud_shape(place, 13), palette::white.faded(0.85f));
    paint_ground();
    for (Thing& thing : things_) paint_with_what_it_hides(thing);
    paint_bunting();
  }

 private:
  Vec2 seen(Vec3 point) const {
    const Vec3 p = point - level(map_.bounds.centre());
    return (eastward * p.x + upward * p.y + southward * p.z) * scale_ + Vec2{0, 10};
  }

  Path outline(std::initializer_list<Vec3> corners) const {
    Path path;
    path.move_to(seen(*corners.begin()));
    for (const Vec3 corner : std::span(corners).subspan(1)) path.line_to(seen(corner));
    return path.close();
  }

  Path lid(Box box) const {
    return outline({{box.low.x, box.high.y, box.low.z},
                    {box.high.x, box.high.y, box.low.z},
                    box.high,
                    {box.low.x, box.high.y, box.high.z}});
  }

  void add(const Solid& solid, bool leafy = false) {
    const Box& box = solid.box;
    if (!map_.bounds.grown({0.6f, 0, 0.6f}).contains(box.centre()) || box.high.y < flat) return;
    const Vec2 corner{seen(box.low).x, seen({box.high.x, box.high.y, box.low.z}).y};
    const Vec2 opposite{seen(box.high).x, seen({box.low.x, box.low.y, box.high.z}).y};
    things_.push_back({solid, {}, leafy, {corner.x, corner.y, opposite.x - corner.x, opposite.y - corner.y}});
  }

  // A frame goes through its wall, so only its two near faces can be put in order with it.
  void add_skins(const Solid& frame) {
    Solid west_face = frame;
    Solid south_face = frame;
    west_face.box.high.x = frame.box.low.x;
    south_face.box.low.z = frame.box.high.z;
    add(west_face);
    add(south_face);
  }

  // At this size, the box that is walked round a prop looks better than the many inside it that stop shots.
  bool shows(const Solid& solid) const {
    const auto wraps = [](const Solid& outer, const Solid& inner) {
      return outer.stops == Stops::bodies && inner.stops != Stops::bodies && !inner.drawn &&
             outer.colour == inner.colour && outer.box.overlaps(inner.box);
    };
    if (solid.stops == Stops::bodies)
      return std::ranges::any_of(map_.solids, [&](const Solid& other) { return wraps(solid, other); });
    return std::ranges::none_of(map_.solids, [&](const Solid& other) { return wraps(other, solid); });
  }

  void gather() {
    for (const Solid& solid : map_.solids) {
      if (shows(solid)) add(solid, solid.stuff == Stuff::leaves && solid.box.low.y > 1);
    }
    for (const Prop& prop : map_.props) {
      if (prop.kind == block_kind && prop.stuff == Stuff::paint) add_skins(solid_of_block(prop));
      if (prop.kind != "roof" && prop.kind != "treads") continue;
      for (Thing& thing : things_) {
        if (distance(level(thing.solid.box.centre()) + up(thing.solid.box.low.y), prop.at) < flat)
          thing.top = rgb(prop.colour);
      }
    }
  }

  void paint_ground() const {
    const Solid& ground = map_.solids.front();
    const Box field{{map_.bounds.low.x, 0, map_.bounds.low.z}, {map_.bounds.high.x, 0, map_.bounds.high.z}};
    const Colour country = rgb(ground.colour);
    painter_.fill(Path::ellipse({50, 20}, {90, 46}), mix(country, air_.horizon, 0.5f));
    painter_.fill(Path::ellipse({-40, 50}, {150, 66}), palette::shade(country, 0.14f));
    painter_.fill(lid(field), country);
    const Placed inside(painter_);
    painter_.clip(lid(field));
    for (const Prop& prop : map_.props) {
      if (prop.kind == "trail")
        painter_.stroke(Path::line(seen(prop.at), seen(prop.at + direction_of({prop.yaw}) * prop.size.z)),
                        rgb(prop.colour), prop.size.x * scale_ * 0.6f);
    }
    for (const Prop& prop : map_.props) {
      if (prop.kind == block_kind && prop.size.y < flat && prop.at.y < flat)
        painter_.fill(lid(solid_of_block(prop).box), rgb(prop.colour));
    }
    Path shadows;
    for (const Thing& thing : things_) {
      Box cast = thing.solid.box;
      cast.high = {cast.high.x + cast.high.y * 0.4f, 0, cast.high.z};
      cast.low.x += cast.low.y * 0.4f;
      shadows.add(lid(cast));
    }
    painter_.fill(shadows, rgb(0x283060).faded(0.28f));
  }

  void paint_bunting() const {
    constexpr int flags = 9;
    const auto on_line = [](float share) {
      return Vec2{mix(card.x, -8.f, share), card.y + 15 * (1 - share * share)};
    };
    for (int flag = 0; flag < flags; ++flag) {
      const Vec2 from = on_line(static_cast<float>(flag) / flags);
      const Vec2 to = on_line((flag + 0.85f) / flags);
      painter_.stroke(Path::line(from, on_line((flag + 1.f) / flags)), palette::ink, 0.4f);
      painter_.fill(Path::polygon({from, to, to + Vec2{1, 8}, mix(from, to, 0.5f) + Vec2{0.7f, 5.5f},
                                   from + Vec2{1, 8}}),
                    props::party_colours[flag % props::party_colours.size()]);
    }
  }

  void paint_with_what_it_hides(Thing& thing) {
    if (std::exchange(thing.painted, true)) return;
    for (Thing& other : things_) {
      if (!other.painted && other.on_card.overlaps(thing.on_card) &&
          is_behind(other.solid.box, thing.solid.box))
        paint_with_what_it_hides(other);
    }
    if (thing.leafy) {
      gfx::Brush(painter_, 0.4f, 0.5f)
          .solid(gfx::puff_shape(thing.on_card.centre(), thing.on_card.size() * 0.58f, 8),
                 rgb(thing.solid.colour));
    } else {
      paint_box(thing);
    }
  }

  void paint_box(const Thing& thing) const {
    const Colour colour = rgb(thing.solid.colour);
    const auto face = [&](std::array<int, 4> corners, Colour tone) {
      const auto corner = [&](int i) { return corner_of(thing.solid.box, thing.solid.slope, corners[i]); };
      const Path path = outline({corner(0), corner(1), corner(2), corner(3)});
      painter_.fill(path, tone);
      // It closes the hairlines between the pieces of a wall.
      painter_.stroke(path, tone, 0.2f);
    };
    const bool turned_away = thing.solid.slope == Slope::south || thing.solid.slope == Slope::west;
    const Colour top = thing.top.value_or(palette::light(colour, 0.18f));
    face({2, 3, 7, 6}, turned_away ? palette::shade(top, 0.18f) : top);
    face({0, 2, 6, 4}, palette::shade(colour, 0.04f));
    face({4, 6, 7, 5}, palette::shade(colour, 0.24f));
  }

  Painter& painter_;
  const Map& map_;
  gfx::Atmosphere air_;
  float scale_ = 1;
  std::vector<Thing> things_;
};

void paint_thumbnail(Painter& painter, int variant) {
  const Map map = maps()[variant].lay_out();
  const Placed clipped(painter);
  Diorama(painter, map).paint();
}

}  // namespace

gfx::Art map_thumbnail(const MapEntry& entry) {
  const auto found = std::ranges::find(maps(), entry.id, &MapEntry::id);
  return found == maps().end() ? gfx::Art{}
                               : gfx::Art{paint_thumbnail, card, static_cast<int>(found - maps().begin())};
}

}  // namespace qm::shooter
