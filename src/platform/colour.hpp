#pragma once

#include <cstdint>

#include "core/geometry.hpp"

namespace qm {

// sRGB, 0 to 1, with straight alpha.
struct Colour {
  float r = 0;
  float g = 0;
  float b = 0;
  float a = 0;

  // This colour, `opacity` times as opaque.
  constexpr Colour faded(float opacity) const { return {r, g, b, a * opacity}; }
  constexpr bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t hex) {
  return {(hex >> 16 & 0xFF) / 255.f, (hex >> 8 & 0xFF) / 255.f, (hex & 0xFF) / 255.f, 1};
}

constexpr Colour mix(Colour a, Colour b, float t) {
  return {mix(a.r, b.r, t), mix(a.g, b.g, t), mix(a.b, b.b, t), mix(a.a, b.a, t)};
}

}  // namespace qm
