#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "platform/colour.hpp"
#include "platform/path.hpp"

namespace qm {

struct GradientStop {
  float offset = 0;
  Colour colour;
};

// A colour or a gradient.
struct Paint {
  enum class Kind { solid, linear, radial };

  Paint(Colour solid) : colour(solid) {}

  static Paint linear(Vec2 from, Vec2 to, std::initializer_list<GradientStop> stops) {
    return {Kind::linear, from, to, 0, stops};
  }
  static Paint radial(Vec2 centre, float radius, std::initializer_list<GradientStop> stops) {
    return {Kind::radial, centre, centre, radius, stops};
  }

  Kind kind = Kind::solid;
  Colour colour;
  Vec2 from;
  Vec2 to;
  float radius = 0;
  std::vector<GradientStop> stops;

 private:
  Paint(Kind gradient, Vec2 start, Vec2 end, float reach, std::initializer_list<GradientStop> colours)
      : kind(gradient), from(start), to(end), radius(reach), stops(colours) {}
};

enum class Face { body, display };

struct Font {
  Face face = Face::body;
  float size = 16;
};

// Vector drawing: Cairo on the desktop, Canvas 2D in the browser. It is far too slow for every frame,
// so gfx paints each picture once and keeps it in a texture. Strokes have round caps and joins; fills
// use the non-zero rule.
class Painter {
 public:
  virtual ~Painter() = default;

  // The transform and the clip are saved together.
  virtual void save() = 0;
  virtual void restore() = 0;
  virtual void translate(Vec2 by) = 0;
  virtual void scale(Vec2 factors) = 0;
  virtual void rotate(float radians) = 0;
  virtual void clip(const Path& path) = 0;

  virtual void fill(const Path& path, const Paint& paint) = 0;
  virtual void stroke(const Path& path, const Paint& paint, float width) = 0;

  // Text starts at the left end of its baseline. Characters that the game's fonts lack come from the
  // system's.
  virtual void fill_text(std::string_view text, Vec2 baseline, Font font, Colour colour) = 0;
  virtual void stroke_text(std::string_view text, Vec2 baseline, Font font, Colour colour, float width) = 0;
  virtual float measure_text(std::string_view text, Font font) = 0;
};

// Moves the painter to a place, size and angle until the end of the scope.
class Placed {
 public:
  explicit Placed(Painter& painter, Vec2 origin = {}, Vec2 scale = {1, 1}, float radians = 0)
      : painter_(painter) {
    painter.save();
    painter.translate(origin);
    painter.rotate(radians);
    painter.scale(scale);
  }
  Placed(Painter& painter, Vec2 origin, float scale, float radians = 0)
      : Placed(painter, origin, {scale, scale}, radians) {}
  Placed(const Placed&) = delete;
  Placed& operator=(const Placed&) = delete;
  ~Placed() { painter_.restore(); }

 private:
  Painter& painter_;
};

// A painter with pixels of its own, which it can hand to OpenGL.
class Surface : public Painter {
 public:
  // Starts a transparent picture of this many pixels, with no transform or clip.
  virtual void begin(int width, int height) = 0;
  // Copies the picture, as premultiplied RGBA with its top row first, into the bound 2D texture.
  virtual void upload(int x, int y) = 0;
  // False when the character would have to come from a system font. The browser cannot tell and says true.
  virtual bool has_glyph(char32_t character) = 0;
};

}  // namespace qm
