#pragma once

#include "games/shooter/view/world/props.hpp"

// For the props that hang from a line between two points.
namespace qm::shooter::props {

// Calls `hang` with the two ends and the number of each stretch of a sagging line.
void along_string(const Look& look, float spacing, const auto& hang) {
  const int count = std::max<int>(1, look.size.z / spacing);
  const float sag = std::min(0.75f, look.size.z * 0.05f);
  const auto point = [&](int i) {
    const float share = static_cast<float>(i) / count;
    return look.far_end() * share - up(4 * sag * share * (1 - share));
  };
  for (int i = 0; i < count; ++i) hang(point(i), point(i + 1), i);
}

// They touch at their corners, so they need no line.
inline void pennants(MeshKit& kit, const Look& look, std::span<const Colour> colours) {
  along_string(look, 0.6f, [&](Vec3 from, Vec3 to, int i) {
    cloth(kit, {from, to, mix(from, to, 0.5f) + Vec3{i % 3 * 0.07f - 0.07f, -0.6f, 0}},
          {colours[i % colours.size()], Pattern::none, 0, 0.55f});
  });
}

}  // namespace qm::shooter::props
