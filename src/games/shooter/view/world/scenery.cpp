#include "games/shooter/view/world/scenery.hpp"

#include "games/shooter/view/world/masonry.hpp"
#include "games/shooter/view/world/props.hpp"

namespace qm::shooter {
namespace {

// Light is baked this far beyond the fence, and this far above the highest thing that can be stood on.
constexpr float lit_verge = 3;
constexpr float lit_headroom = 1.5f;

struct Weather {
  std::string_view map;
  gfx::Atmosphere atmosphere;
};

constexpr std::array weathers{
    Weather{"arena",
            {{-0.42f, 0.72f, 0.55f}, rgb(0xFFF6E0), rgb(0xB8C8F0), rgb(0x3C8CE4), rgb(0xD4EEFA), 260}},
    Weather{"neighbourhood",
            {{0.36f, 0.56f, 0.74f}, rgb(0xFFEECC), rgb(0xB8B2E8), rgb(0x5478D8), rgb(0xFFCCA8), 240}},
    Weather{"yard", {{-0.3f, 0.86f, 0.42f}, rgb(0xFFFAEC), rgb(0xBCC4E4), rgb(0x2CA4D0), rgb(0xF4ECD4), 230}},
};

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

gfx::Atmosphere weather_of(std::string_view map) {
  const auto found = std::ranges::find(weathers, map, &Weather::map);
  return found == weathers.end() ? gfx::Atmosphere{} : found->atmosphere;
}

gfx::Stage stage_of(const Map& map) {
  return {map.id, lit_bounds(map), weather_of(map.id), [&map](gfx::MeshKit& kit) {
            build_masonry(kit, map);
            for (const Prop& prop : map.props) {
              if (prop.kind == block_kind) continue;
              const auto rounded = kit.coarser(roundness_at(map, prop.at));
              props::build(kit, prop);
            }
          }};
}

}  // namespace qm::shooter
