#pragma once

#include <gtest/gtest.h>

#include "gfx/brush.hpp"
#include "platform/desktop/cairo_surface.hpp"
#include "platform/gl.hpp"

namespace qm::gfx {

inline platform::Picture painted(Vec2 size, const auto& paint) {
  static const platform::Gl no_gl;
  static const auto surface = platform::CairoSurface::make(no_gl);
  surface->begin(size.x, size.y);
  paint(*surface);
  return surface->picture();
}

// The smallest rectangle that holds every pixel that can be seen.
inline Rect visible_part(const platform::Picture& picture) {
  int left = picture.width;
  int top = picture.height;
  int right = 0;
  int bottom = 0;
  const std::uint8_t* pixel = picture.pixels.data();
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x, pixel += 4) {
      if (pixel[3] < 8) continue;
      left = std::min(left, x);
      top = std::min(top, y);
      right = std::max(right, x + 1);
      bottom = y + 1;
    }
  }
  return {1.f * left, 1.f * top, 1.f * (right - left), 1.f * (bottom - top)};
}

// Paint outside the bounds is cut off in the atlas, and bounds much larger than the paint waste fill rate.
inline testing::AssertionResult fits_its_bounds(const Art& art) {
  if (!art) return testing::AssertionFailure() << "there is no picture";
  constexpr float margin = 30;
  const float scale = 160 / std::max(art.bounds.w, art.bounds.h);
  const Vec2 size = art.bounds.size() * scale;
  const Vec2 origin = Vec2{margin, margin} - art.bounds.origin() * scale;
  const Rect seen = visible_part(painted(size + Vec2{2 * margin, 2 * margin}, [&](Painter& painter) {
    Brush(painter, 0).stamp(art, origin, scale);
  }));
  const Rect allowed{margin, margin, std::ceil(size.x), std::ceil(size.y)};
  if (seen.intersection(allowed) == seen && std::max(seen.w, seen.h) > 100)
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << "variant " << art.variant << " spans x "
                                     << (seen.x - origin.x) / scale << " to "
                                     << (seen.right() - origin.x) / scale << " and y "
                                     << (seen.y - origin.y) / scale << " to "
                                     << (seen.bottom() - origin.y) / scale;
}

inline void expect_all_fit(std::initializer_list<Art> pictures, int variants = 1) {
  for (const Art& art : pictures) {
    for (int variant = 0; variant < variants; ++variant) {
      EXPECT_TRUE(fits_its_bounds(art.with(art.variant + variant))) << "picture " << &art - pictures.begin();
    }
  }
}

inline bool is_opaque(const platform::Picture& picture) {
  for (std::size_t alpha = 3; alpha < picture.pixels.size(); alpha += 4) {
    if (picture.pixels[alpha] != 255) return false;
  }
  return true;
}

// A laptop, a phone held both ways, a square and 21:9, all at a quarter of their size.
inline constexpr Vec2 screen_shapes[]{{320, 180}, {97, 211}, {211, 97}, {200, 200}, {420, 180}};

}  // namespace qm::gfx
