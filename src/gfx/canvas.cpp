#include "gfx/canvas.hpp"

#include "core/utf8.hpp"
#include "gfx/canvas_gpu.hpp"
#include "gfx/font_metrics.hpp"
#include "gfx/tween.hpp"
#include "platform/platform.hpp"

namespace qm::gfx {
namespace {

constexpr int small_atlas = 2048;
constexpr int large_atlas = 4096;
constexpr int pixels_served_by_small_atlas = 1'300'000;
// Larger glyphs are snapped to whole pixels without anyone noticing.
constexpr int largest_phased_glyph = 26;
// Outlined text stands on its outline, which hangs this many ems below it.
constexpr float outline_drop = 0.05f;

Vec2 rounded(Vec2 point) { return {std::round(point.x), std::round(point.y)}; }

// `across` and `down` are the pixels that one unit of the entry's extent covers along each axis.
Quad textured_quad(const Atlas::Entry& entry, Vec2 origin, Vec2 across, Vec2 down, PackedColour tint,
                   PackedColour flash = {}) {
  const auto corner = [&](float x, float y) {
    const Vec2 local = entry.extent.at(x, y);
    return Vertex{origin + across * local.x + down * local.y, entry.coordinates.at(x, y), tint, flash};
  };
  return {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
}

}  // namespace

Canvas::Scope::Scope(Canvas& canvas, const State& next) : canvas_(&canvas), before_(canvas.state_) {
  canvas.apply(next);
}

Canvas::Scope::~Scope() {
  if (canvas_ != nullptr) canvas_->apply(before_);
}

Canvas::Canvas(platform::Platform& platform)
    : platform_(platform), metrics_(std::make_unique<FontMetrics>(platform.surface())) {}

Canvas::~Canvas() = default;

void Canvas::begin_frame(float pixels_per_unit) {
  const platform::Display display = platform_.display();
  const int side =
      display.pixel_width * display.pixel_height > pixels_served_by_small_atlas ? large_atlas : small_atlas;
  if (!gpu_ || gpu_->atlas_side < side) {
    gpu_.reset();
    gpu_ = std::make_unique<Gpu>(platform_.gl(), platform_.surface(),
                                 std::min(side, Texture::max_side(platform_.gl())));
    gpu_->atlas_side = side;
  }
  const Rect pixels{0, 0, static_cast<float>(display.pixel_width), static_cast<float>(display.pixel_height)};
  pixels_per_unit_ = pixels_per_unit;
  screen_ = {0, 0, pixels.w / pixels_per_unit, pixels.h / pixels_per_unit};
  state_ = {.scale = pixels_per_unit, .detail = pixels_per_unit, .clip = pixels};
  gpu_->batcher.begin_frame(display.pixel_width, display.pixel_height);
}

FrameStats Canvas::end_frame() {
  gpu_->batcher.flush();
  return gpu_->batcher.stats();
}

void Canvas::reset_graphics() {
  gpu_.reset();
  ++contexts_lost_;
}

void Canvas::apply(const State& state) {
  state_ = state;
  gpu_->batcher.set_clip(state.clip);
}

Canvas::Scope Canvas::placed(Vec2 origin, float scale) {
  State next = state_;
  next.offset = to_pixels(origin);
  next.scale *= scale;
  next.detail *= scale;
  return {*this, next};
}

Canvas::Scope Canvas::zoomed(Vec2 pivot, float factor) {
  State next = state_;
  next.scale *= factor;
  next.offset = to_pixels(pivot) - pivot * next.scale;
  return {*this, next};
}

Canvas::Scope Canvas::faded(float opacity) {
  State next = state_;
  next.opacity *= clamp01(opacity);
  return {*this, next};
}

Canvas::Scope Canvas::clipped(Rect area) {
  State next = state_;
  next.clip = state_.clip.intersection(to_pixels(area));
  return {*this, next};
}

Rect Canvas::to_pixels(Rect area) const {
  const Vec2 corner = to_pixels(area.origin());
  return {corner.x, corner.y, area.w * state_.scale, area.h * state_.scale};
}

Rect Canvas::to_screen(Rect area) const { return to_pixels(area).scaled(1 / pixels_per_unit_); }

Rect Canvas::clip_on_screen() const { return state_.clip.scaled(1 / pixels_per_unit_); }

void Canvas::layer(std::string_view name, Rect area, const std::function<void(Painter&)>& paint, Vec2 shift) {
  if (area.w <= 0 || area.h <= 0) return;
  const Texture& texture = gpu_->layers.get(name, area.size(), state_.detail, paint);
  const Rect pixels = to_pixels(area);
  const Vec2 slid = rounded(shift * state_.scale);
  gpu_->batcher.cover(texture, pixels, {-slid.x / pixels.w, -slid.y / pixels.h, 1, 1});
}

void Canvas::sprite(const Art& art, Vec2 origin, const SpriteStyle& style) {
  if (!art || style.scale <= 0 || style.tint.a * state_.opacity <= 0) return;
  const Vec2 size = style.stretch * (style.scale * state_.scale);
  const Vec2 at = to_pixels(origin);
  const float reach = (length(art.bounds.centre()) + art.bounds.w + art.bounds.h) *
                      std::max(std::abs(size.x), std::abs(size.y));
  if (!state_.clip.inset(-reach).contains(at)) return;
  const Vec2 turn = style.rotation == 0 ? Vec2{1, 0} : direction(style.rotation);
  const Atlas::Entry entry = gpu_->atlas.sprite(art, style.scale * state_.detail);
  gpu_->batcher.add(textured_quad(entry, at, turn * size.x, Vec2{-turn.y, turn.x} * size.y, pack(style.tint),
                                  premultiplied(style.flash)));
}

void Canvas::icon(const Art& art, Rect area, SpriteStyle style) {
  style.scale = std::min(area.w / art.bounds.w, area.h / art.bounds.h);
  sprite(art, area.centre() - art.bounds.centre() * style.stretch * style.scale, style);
}

void Canvas::text(std::string_view line, Vec2 anchor, const TextStyle& style) {
  text(utf8::decode(line), anchor, style);
}

void Canvas::text(std::u32string_view line, Vec2 anchor, const TextStyle& style) {
  const float width = metrics_->width(line, style.face) * style.size;
  if (!state_.clip.overlaps(to_pixels(Rect::around(anchor, {2 * width + style.size, 2 * style.size}))))
    return;
  const float before_anchor = style.align == Align::left     ? 0
                              : style.align == Align::centre ? width / 2
                                                             : width;
  const Vec2 pen = anchor + Vec2{-before_anchor, FontMetrics::capital_height * style.size / 2};
  if (style.outline.a > 0) glyphs(line, pen, style, true);
  glyphs(line, pen, style, false);
}

float Canvas::text_width(std::string_view line, const TextStyle& style) {
  return metrics_->width(utf8::decode(line), style.face) * style.size;
}

void Canvas::glyphs(std::u32string_view line, Vec2 pen, const TextStyle& style, bool outline) {
  const float em = style.size * state_.scale;
  const int pixel_size = std::max<int>(1, std::lround(style.size * state_.detail));
  const bool sharp = state_.scale == state_.detail;
  const float stretch = sharp ? 1 : em / pixel_size;
  const int phases = pixel_size <= largest_phased_glyph && !outline ? Atlas::glyph_phases : 1;
  const PackedColour colour = pack(outline ? style.outline : style.colour);
  Vec2 at = to_pixels(pen);
  if (sharp) at.y = std::round(at.y);
  if (outline) at.y += std::round(em * outline_drop);
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] != ' ') {
      Vec2 origin = at;
      int phase = 0;
      if (sharp && !outline) {
        const float snapped = std::round(at.x * phases) / phases;
        origin.x = std::floor(snapped);
        phase = std::lround((snapped - origin.x) * phases);
      }
      const Atlas::Entry entry = gpu_->atlas.glyph({line[i], style.face, pixel_size, outline, phase});
      gpu_->batcher.add(textured_quad(entry, origin, {stretch, 0}, {0, stretch}, colour));
    }
    at.x += metrics_->advance(line[i], i + 1 < line.size() ? line[i + 1] : 0, style.face) * em;
  }
}

}  // namespace qm::gfx
