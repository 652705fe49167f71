#include "lab/map_plan.hpp"

#include <map>
#include <string>

#include "gfx/palette.hpp"

namespace qm::lab {
namespace {

using namespace shooter;

constexpr float longest_side = 1200;
constexpr float margin = 36;
constexpr int grid_metres = 10;
constexpr float heat_radius = 2.5f;
constexpr Colour ground = rgb(0xC9CDC4);
constexpr Colour upper_floor = rgb(0x7FA6D8);
// By PickupKind.
constexpr Colour pickup_colours[] = {rgb(0x1FA83C), rgb(0xC8A000), rgb(0xC040C0)};

class Drawing {
 public:
  Drawing(Surface& surface, const Ways& ways) : surface_(surface), ways_(ways), map_(ways.world().map()) {
    const Vec3 size = map_.bounds.size();
    scale_ = longest_side / std::max(size.x, size.z);
    whole_ = {0, 0, size.x * scale_ + 2 * margin, size.z * scale_ + 2 * margin};
    surface.begin(whole_.w, whole_.h);
    surface.fill(Path::rect(whole_), palette::white);
    surface.fill(Path::rect(seen(map_.bounds)), rgb(0x3A3440));
  }

  // Whatever is left dark cannot be stood on. An upper floor lets the one beneath show through.
  void floors() const {
    std::map<int, Path> by_height;
    for (SpotId id = 0; id < std::ssize(ways_.spots()); ++id) {
      if (ways_.in_play(id))
        by_height[std::lround(ways_[id].at.y * 2)].add(
            Path::rect(seen(Box::around(ways_[id].at, {Ways::spacing, 0, Ways::spacing}))));
    }
    for (const auto& [half_metres, path] : by_height) {
      const Colour tone = mix(mix(ground, upper_floor, clamp01(half_metres / 6.f)), palette::white,
                              clamp01((half_metres - 6) / 14.f));
      surface_.fill(path, tone.faded(half_metres > 4 ? 0.6f : 1));
    }
  }

  void heat(std::span<const Vec3> deaths) const {
    std::map<std::pair<int, int>, float> cells;
    float hottest = 0;
    for (const Vec3 death : deaths) {
      for (int across = -3; across <= 3; ++across) {
        for (int down = -3; down <= 3; ++down) {
          const std::pair<int, int> cell(std::lround(death.x) + across, std::lround(death.z) + down);
          const float warmth = 1 - distance(level(death), Vec3(cell.first, 0, cell.second)) / heat_radius;
          if (warmth > 0) hottest = std::max(hottest, cells[cell] += warmth);
        }
      }
    }
    for (const auto& [cell, warmth] : cells) {
      const float share = std::sqrt(warmth / hottest);
      surface_.fill(Path::rect(seen(Box::around(Vec3(cell.first, 0, cell.second), {1, 0, 1}))),
                    mix(palette::corn, rgb(0xE01010), share).faded(0.8f * share));
    }
  }

  void grid() const {
    const Rect field = seen(map_.bounds);
    for (int metres = -200; metres <= 200; metres += grid_metres) {
      const Vec2 at = seen(Vec3(metres, 0, metres));
      const Colour line = palette::ink.faded(0.25f);
      if (at.x >= field.x && at.x <= field.right()) {
        surface_.stroke(Path::line({at.x, field.y}, {at.x, field.bottom()}), line, 1);
        write(std::to_string(metres), {at.x, margin / 2}, 14, palette::ink);
      }
      if (at.y < field.y || at.y > field.bottom()) continue;
      surface_.stroke(Path::line({field.x, at.y}, {field.right(), at.y}), line, 1);
      write(std::to_string(metres), {margin / 2, at.y}, 14, palette::ink);
    }
  }

  void marks() const {
    for (const PickupSpot& spot : map_.pickups)
      surface_.fill(Path::rect(Rect::around(seen(spot.at), {9, 9})),
                    pickup_colours[static_cast<int>(spot.kind)]);
    spawns(map_.spawns, palette::ink);
    spawns(map_.attack_spawns, rgb(0xB01818));
    spawns(map_.defence_spawns, rgb(0x1848C8));
    for (const Dummy& dummy : map_.dummies)
      surface_.stroke(Path::line(seen(dummy.from), seen(dummy.to)), palette::dark_wood, 7);
    for (char letter = 'A'; const Vec3 site : map_.sites) {
      surface_.stroke(Path::circle(seen(site), Map::site_radius * scale_), palette::ink, 3);
      write(std::string(1, letter++), seen(site), 36, palette::ink);
    }
  }

 private:
  Vec2 seen(Vec3 point) const {
    const Vec3 offset = (point - map_.bounds.low) * scale_;
    return {margin + offset.x, margin + offset.z};
  }
  Rect seen(const Box& box) const {
    return {seen(box.low).x, seen(box.low).y, box.size().x * scale_, box.size().z * scale_};
  }

  void write(const std::string& text, Vec2 centre, float size, Colour colour) const {
    const Font font{Face::display, size};
    surface_.fill_text(text, centre + Vec2{-surface_.measure_text(text, font) / 2, size * 0.35f}, font,
                       colour);
  }

  void spawns(std::span<const Spawn> all, Colour colour) const {
    for (const Spawn& spawn : all) {
      surface_.fill(Path::circle(seen(spawn.at), 5), colour);
      surface_.stroke(Path::line(seen(spawn.at), seen(spawn.at + heading_of(spawn.yaw) * (14 / scale_))),
                      colour, 2);
    }
  }

  Surface& surface_;
  const Ways& ways_;
  const Map& map_;
  float scale_ = 1;
  Rect whole_;
};

}  // namespace

void paint_map_plan(Surface& surface, const Ways& ways, std::span<const Vec3> deaths) {
  const Drawing drawing(surface, ways);
  drawing.floors();
  drawing.heat(deaths);
  drawing.grid();
  drawing.marks();
}

}  // namespace qm::lab
