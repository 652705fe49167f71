#include "gfx/atlas.hpp"

#include "core/utf8.hpp"
#include "gfx/palette.hpp"

namespace qm::gfx {
namespace {

// Sizes are rounded up to a ladder, so that near sizes share a picture.
constexpr float rungs_per_doubling = 8;
// In ems.
constexpr float outline_width = 0.26f;
constexpr float glyph_ascent = 1.05f;
constexpr float glyph_descent = 0.3f;
constexpr float glyph_overhang = 0.12f;

}  // namespace

Atlas::Atlas(const platform::Gl& gl, Surface& surface, Batcher& batcher, int side)
    : surface_(surface), batcher_(batcher), texture_(gl, side, side), packer_(side) {}

Atlas::Entry Atlas::sprite(const Art& art, float pixels_per_unit) {
  const int rung = std::ceil(std::log2(std::max(pixels_per_unit, 0.01f)) * rungs_per_doubling - 0.01f);
  const Key key{
      reinterpret_cast<std::uintptr_t>(art.paint),
      std::uint64_t{static_cast<std::uint32_t>(art.variant)} << 16 | static_cast<std::uint16_t>(rung)};
  if (const auto found = entries_.find(key); found != entries_.end()) return found->second;
  return add(key, art.bounds, std::exp2(rung / rungs_per_doubling),
             [&] { art.paint(surface_, art.variant); });
}

Atlas::Entry Atlas::glyph(const Glyph& glyph) {
  const std::uint64_t style =
      glyph.pixel_size << 8 | glyph.phase << 4 | static_cast<int>(glyph.face) << 1 | glyph.outline;
  const Key key{0, style << 21 | glyph.character};
  if (const auto found = entries_.find(key); found != entries_.end()) return found->second;

  const std::string text = utf8::encode({&glyph.character, 1});
  const Font font{glyph.face, static_cast<float>(glyph.pixel_size)};
  const Vec2 pen{static_cast<float>(glyph.phase) / glyph_phases, 0};
  const float stroke = glyph.outline ? font.size * outline_width : 0;
  const Rect body{pen.x, -glyph_ascent * font.size, surface_.measure_text(text, font),
                  (glyph_ascent + glyph_descent) * font.size};
  return add(key, body.inset(-stroke / 2 - glyph_overhang * font.size, -stroke / 2), 1, [&] {
    if (glyph.outline) surface_.stroke_text(text, pen, font, palette::white, stroke);
    surface_.fill_text(text, pen, font, palette::white);
  });
}

Atlas::Entry Atlas::rendered(Key key, int width, int height,
                             const std::function<void(ShelfPacker::Spot)>& draw) {
  if (const auto found = entries_.find(key); found != entries_.end()) return found->second;
  const ShelfPacker::Spot spot = make_room(width, height);
  draw(spot);
  const Rect texels{static_cast<float>(spot.x), static_cast<float>(spot.y), static_cast<float>(width),
                    static_cast<float>(height)};
  const Rect inner = texels.inset(1);
  return entries_[key] = {inner.scaled(1.f / texture_.width()), Rect::around({}, inner.size())};
}

ShelfPacker::Spot Atlas::make_room(int width, int height) {
  if (const auto spot = packer_.place(width, height)) return *spot;
  batcher_.flush();
  entries_.clear();
  packer_ = ShelfPacker(texture_.width());
  return packer_.place(width, height).value_or(ShelfPacker::Spot{});
}

Atlas::Entry Atlas::add(Key key, Rect bounds, float scale, const std::function<void()>& paint) {
  const float side = texture_.width();
  scale = std::min(scale, side / 2 / std::max(bounds.w, bounds.h));
  // The origin falls on a pixel's corner, and a clear pixel all round keeps neighbours from bleeding in.
  const Vec2 corner{std::floor(bounds.x * scale) - 1, std::floor(bounds.y * scale) - 1};
  const int width = std::ceil(bounds.right() * scale) + 1 - corner.x;
  const int height = std::ceil(bounds.bottom() * scale) + 1 - corner.y;

  const ShelfPacker::Spot spot = make_room(width + 2, height + 2);
  surface_.begin(width + 2, height + 2);
  surface_.translate(Vec2{1, 1} - corner);
  surface_.scale({scale, scale});
  paint();
  texture_.bind();
  surface_.upload(spot.x, spot.y);
  return entries_[key] = {{(spot.x + 1) / side, (spot.y + 1) / side, width / side, height / side},
                          {corner.x / scale, corner.y / scale, width / scale, height / scale}};
}

}  // namespace qm::gfx
