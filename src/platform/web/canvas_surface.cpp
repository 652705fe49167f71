#include "platform/web/canvas_surface.hpp"

#include "platform/web/host.hpp"

QM_HOST(void, beginPicture, (int width, int height))
QM_HOST(void, uploadPicture, (int x, int y))
QM_HOST(void, postPng, ())
QM_HOST(void, save, ())
QM_HOST(void, restore, ())
QM_HOST(void, translate, (float x, float y))
QM_HOST(void, scale, (float x, float y))
QM_HOST(void, rotate, (float radians))
QM_HOST(void, trace, (const void* verbs, int verb_count, const void* points))
QM_HOST(void, useColour, (float r, float g, float b, float a))
QM_HOST(void, useLinearGradient, (float from_x, float from_y, float to_x, float to_y))
QM_HOST(void, useRadialGradient, (float x, float y, float radius))
QM_HOST(void, addStop, (float offset, float r, float g, float b, float a))
QM_HOST(void, clip, ())
QM_HOST(void, fill, ())
QM_HOST(void, stroke, (float width))
QM_HOST(void, fillText, (const char* text, int size, int face, float font_size, float x, float y))
QM_HOST(void, strokeText,
        (const char* text, int size, int face, float font_size, float x, float y, float width))
QM_HOST(float, measureText, (const char* text, int size, int face, float font_size))

namespace qm::platform {
namespace {

void trace(const Path& path) { host_trace(path.verbs().data(), path.verbs().size(), path.points().data()); }

void use(const Paint& paint) {
  const auto [x, y] = paint.from;
  switch (paint.kind) {
    case Paint::Kind::solid:
      host_useColour(paint.colour.r, paint.colour.g, paint.colour.b, paint.colour.a);
      break;
    case Paint::Kind::linear: host_useLinearGradient(x, y, paint.to.x, paint.to.y); break;
    case Paint::Kind::radial: host_useRadialGradient(x, y, paint.radius); break;
  }
  for (const auto& [offset, colour] : paint.stops)
    host_addStop(offset, colour.r, colour.g, colour.b, colour.a);
}

class CanvasSurface final : public Surface {
 public:
  void begin(int width, int height) override { host_beginPicture(width, height); }
  void upload(int x, int y) override { host_uploadPicture(x, y); }
  bool has_glyph(char32_t /*character*/) override { return true; }

  void save() override { host_save(); }
  void restore() override { host_restore(); }
  void translate(Vec2 by) override { host_translate(by.x, by.y); }
  void scale(Vec2 factors) override { host_scale(factors.x, factors.y); }
  void rotate(float radians) override { host_rotate(radians); }

  void clip(const Path& path) override {
    trace(path);
    host_clip();
  }

  void fill(const Path& path, const Paint& paint) override {
    trace(path);
    use(paint);
    host_fill();
  }

  void stroke(const Path& path, const Paint& paint, float width) override {
    trace(path);
    use(paint);
    host_stroke(width);
  }

  void fill_text(std::string_view text, Vec2 baseline, Font font, Colour colour) override {
    use(colour);
    host_fillText(text.data(), text.size(), static_cast<int>(font.face), font.size, baseline.x, baseline.y);
  }

  void stroke_text(std::string_view text, Vec2 baseline, Font font, Colour colour, float width) override {
    use(colour);
    host_strokeText(text.data(), text.size(), static_cast<int>(font.face), font.size, baseline.x, baseline.y,
                    width);
  }

  float measure_text(std::string_view text, Font font) override {
    return host_measureText(text.data(), text.size(), static_cast<int>(font.face), font.size);
  }
};

}  // namespace

std::unique_ptr<Surface> make_canvas_surface() { return std::make_unique<CanvasSurface>(); }

std::string canvas_as_png() {
  host_postPng();
  return take_text();
}

}  // namespace qm::platform
