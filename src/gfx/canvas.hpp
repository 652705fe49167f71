#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "gfx/art.hpp"
#include "gfx/batcher.hpp"
#include "gfx/palette.hpp"
#include "platform/painter.hpp"

namespace qm::platform {
class Platform;
}

namespace qm::gfx {

class FontMetrics;

struct SpriteStyle {
  // Canvas units to one of the art's own. It sets the size that the art is painted at, so keep it steady.
  float scale = 1;
  // Free to animate. A negative factor flips.
  Vec2 stretch{1, 1};
  float rotation = 0;
  Colour tint = palette::white;
  // Covers the picture with this colour, as far as its alpha says.
  Colour flash;
};

struct BoxStyle {
  Colour fill;
  // Makes the fill a gradient from top to bottom.
  std::optional<Colour> fill_bottom;
  float radius = 0;
  // The border lies inside the box.
  float border = 0;
  Colour border_colour = palette::ink;
  // The width of a soft edge, for shadows and glows. It replaces the border.
  float blur = 0;
  float rotation = 0;
};

enum class Align { left, centre, right };

struct TextStyle {
  float size = 17;
  Face face = Face::body;
  Colour colour = palette::ink;
  Colour outline;
  Align align = Align::left;
};

// All 2D drawing, in units that the interface's scale turns into pixels. Later calls cover earlier ones.
class Canvas {
 private:
  struct State {
    Vec2 offset;
    float scale = 1;
    // The scale that sprites and glyphs are painted for.
    float detail = 1;
    float opacity = 1;
    Rect clip;
  };

 public:
  // Undoes a change of transform, opacity or clip at the end of its scope.
  class [[nodiscard]] Scope {
   public:
    Scope(Canvas& canvas, const State& next);
    Scope(Scope&& other) noexcept : canvas_(std::exchange(other.canvas_, nullptr)), before_(other.before_) {}
    Scope& operator=(Scope&&) = delete;
    ~Scope();

   private:
    Canvas* canvas_;
    State before_;
  };

  explicit Canvas(platform::Platform& platform);
  ~Canvas();

  void begin_frame(float pixels_per_unit);
  FrameStats end_frame();
  // After the OpenGL context was lost: everything is repainted as it is next drawn.
  void reset_graphics();

  Rect screen() const { return screen_; }
  FontMetrics& metrics() const { return *metrics_; }

  // Draws with the origin at `origin` and everything `scale` times as large, painted sharp for that scale.
  Scope placed(Vec2 origin, float scale = 1);
  // Enlarges about a point without repainting anything, so the factor is free to animate.
  Scope zoomed(Vec2 pivot, float factor);
  Scope faded(float opacity);
  // Costs two draw calls.
  Scope clipped(Rect area);

  // From the present transform's units to the screen's.
  Rect to_screen(Rect area) const;
  Rect clip_on_screen() const;

  // An opaque still picture, painted from (0, 0) to the area's size, and again only when its name or
  // size changes. `shift` slides the picture within the area, for shaking.
  void layer(std::string_view name, Rect area, const std::function<void(Painter&)>& paint, Vec2 shift = {});

  void sprite(const Art& art, Vec2 origin, const SpriteStyle& style = {});
  // As large as fits in the area, and in its middle; the style's scale is ignored.
  void icon(const Art& art, Rect area, SpriteStyle style = {});

  void box(Rect area, const BoxStyle& style);
  void circle(Vec2 centre, float radius, BoxStyle style);
  void ellipse(Vec2 centre, Vec2 radii, Colour fill);
  void line(Vec2 from, Vec2 to, float width, Colour colour);
  // `radius` is to the middle of the stroke. Turns go clockwise from the top.
  void ring(Vec2 centre, float radius, float width, Colour colour);
  void arc(Vec2 centre, float radius, float width, Colour colour, float from_turn, float to_turn);

  // One line, with the middle of its capitals at the anchor's height.
  void text(std::string_view line, Vec2 anchor, const TextStyle& style);
  void text(std::u32string_view line, Vec2 anchor, const TextStyle& style);
  float text_width(std::string_view line, const TextStyle& style);

 private:
  friend class Outlet;
  struct Gpu;

  Vec2 to_pixels(Vec2 point) const { return state_.offset + point * state_.scale; }
  Rect to_pixels(Rect area) const;
  PackedColour pack(Colour colour) const { return premultiplied(colour.faded(state_.opacity)); }
  void apply(const State& state);
  void band(Vec2 centre, float radius, float width, Colour colour, float from_turn, float to_turn);
  void glyphs(std::u32string_view line, Vec2 pen, const TextStyle& style, bool outline);

  platform::Platform& platform_;
  std::unique_ptr<FontMetrics> metrics_;
  std::unique_ptr<Gpu> gpu_;
  State state_;
  Rect screen_;
  float pixels_per_unit_ = 1;
  int contexts_lost_ = 0;
};

}  // namespace qm::gfx
