#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <unordered_map>

#include "gfx/art.hpp"
#include "gfx/batcher.hpp"
#include "gfx/shelf_packer.hpp"
#include "platform/painter.hpp"

namespace qm::gfx {

// Sprites and glyphs, each painted on first use at the size that it is shown at. They share one
// texture, so that text and pictures share draw calls. When it fills it starts again, and whatever is
// still in use is repainted.
class Atlas {
 public:
  struct Entry {
    Rect coordinates;
    // Where those texels lie around the origin: in a sprite's own units, or a glyph's pixels.
    Rect extent;
  };

  struct Glyph {
    char32_t character = 0;
    Face face = Face::body;
    int pixel_size = 0;
    // The wider silhouette that goes behind outlined text.
    bool outline = false;
    // In steps of 1 / glyph_phases of a pixel to the right, which keeps small text evenly spaced.
    int phase = 0;
  };
  static constexpr int glyph_phases = 3;

  Atlas(const platform::Gl& gl, Surface& surface, Batcher& batcher, int side);

  Entry sprite(const Art& art, float pixels_per_unit);
  Entry glyph(const Glyph& glyph);

  struct Key {
    std::uintptr_t source = 0;
    std::uint64_t detail = 0;
    auto operator<=>(const Key&) const = default;
  };
  // A picture that OpenGL draws. If it is not here, `draw` must fill the given texels of the texture.
  Entry rendered(Key key, int width, int height, const std::function<void(ShelfPacker::Spot)>& draw);

  const Texture& texture() const { return texture_; }

 private:
  struct KeyHash {
    std::size_t operator()(const Key& key) const {
      return (key.source * 31 + key.detail) * 0x9E3779B97F4A7C15 >> 32;
    }
  };

  ShelfPacker::Spot make_room(int width, int height);
  Entry add(Key key, Rect bounds, float scale, const std::function<void()>& paint);

  Surface& surface_;
  Batcher& batcher_;
  Texture texture_;
  ShelfPacker packer_;
  std::unordered_map<Key, Entry, KeyHash> entries_;
};

}  // namespace qm::gfx
