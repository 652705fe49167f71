#pragma once

#include <span>
#include <string_view>

#include "games/farm/view/art/colours.hpp"

namespace qm::farm::art {

struct UpgradePicture {
  std::string_view id;
  void (*draw)(const Brush& brush);
};

// The shed's tools and its provisions, and the seed bank.
std::span<const UpgradePicture> tool_pictures();
std::span<const UpgradePicture> provision_pictures();
std::span<const UpgradePicture> seed_bank_pictures();

inline void draw_twinkle(const Brush& brush, Vec2 at, float radius, Colour colour = corn) {
  brush.with_outline(2).outlined(twinkle_shape(at, radius), colour);
}

}  // namespace qm::farm::art
