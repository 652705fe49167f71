#include "games/shooter/view/world/scenery.hpp"

#include "games/shooter/view/world/halloween.hpp"
#include "games/shooter/view/world/masonry.hpp"
#include "games/shooter/view/world/props.hpp"

namespace qm::shooter {
namespace {

// Light is baked this far beyond the fence, and this far above the highest thing that can be stood on.
constexpr float lit_verge = 3;
constexpr float lit_headroom = 1.5f;

constexpr gfx::Atmosphere halloween{
    {-0.5f, 0.52f, 0.69f}, rgb(0xB4BCEC), rgb(0x7470B4), rgb(0x140C34), rgb(0x54306C), 110, 1};

Box lit_bounds(const Map& map) {
  Box bounds = map.bounds.grown({lit_verge, 0, lit_verge});
  bounds.low.y = 0;
  bounds.high.y = 0;
  for (const Solid& solid : map.solids) {
    if (solid.stops != Stops::bodies)
      bounds.high.y = std::max(bounds.high.y, solid.box.high.y + lit_headroom);
  }
  return bounds;
}

// Nobody gets close to what stands beyond the fence.
float roundness_at(const Map& map, Vec3 place) {
  return mix(1.f, 0.65f, clamp01(distance(place, map.bounds.clamp(place)) / 6));
}

}  // namespace

gfx::Stage stage_of(const Map& map, bool haunted) {
  // A map that was made for Invasion alone needs no dressing.
  const MapEntry* entry = find_map(map.id);
  const bool dressed = haunted && entry != nullptr && entry->grounds != 1U << static_cast<int>(Ground::siege);
  return {std::string(map.id) + (dressed ? " at Halloween" : ""), lit_bounds(map),
          dressed ? halloween : weather_of(map.id), [&map, dressed](gfx::MeshKit& kit) {
            build_masonry(kit, map);
            for (const Prop& prop : dressed ? halloween_props(map) : map.props) {
              if (prop.kind == block_kind) continue;
              const auto rounded = kit.coarser(roundness_at(map, prop.at));
              props::build(kit, prop);
            }
          }};
}

}  // namespace qm::shooter
