#include "platform/desktop/cairo_surface.hpp"

#include <cairo.h>

#include "platform/desktop/fonts.hpp"
#include "platform/gl.hpp"

namespace qm::platform {
namespace {

// Cairo keeps BGRA where OpenGL and Picture keep RGBA.
void swap_red_and_blue(std::vector<std::uint8_t>& pixels) {
  for (std::size_t i = 0; i < pixels.size(); i += 4) std::swap(pixels[i], pixels[i + 2]);
}

class CairoPainter final : public CairoSurface {
 public:
  explicit CairoPainter(const Gl& gl) : gl_(gl) { begin(1, 1); }
  CairoPainter(const CairoPainter&) = delete;
  CairoPainter& operator=(const CairoPainter&) = delete;
  ~CairoPainter() override { cairo_destroy(cairo_); }

  void begin(int width, int height) override {
    cairo_destroy(cairo_);
    cairo_surface_t* pixels = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_ = cairo_create(pixels);
    cairo_surface_destroy(pixels);
    cairo_set_line_cap(cairo_, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
  }

  Picture picture() override {
    cairo_surface_t* surface = cairo_get_target(cairo_);
    cairo_surface_flush(surface);
    Picture out{cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)};
    const unsigned char* data = cairo_image_surface_get_data(surface);
    out.pixels.assign(data, data + static_cast<std::ptrdiff_t>(out.width) * out.height * 4);
    swap_red_and_blue(out.pixels);
    return out;
  }

  std::string png() override {
    const auto append = [](void* file, const unsigned char* bytes, unsigned size) {
      static_cast<std::string*>(file)->append(bytes, bytes + size);
      return CAIRO_STATUS_SUCCESS;
    };
    std::string file;
    const cairo_status_t status = cairo_surface_write_to_png_stream(cairo_get_target(cairo_), append, &file);
    return status == CAIRO_STATUS_SUCCESS ? file : std::string();
  }

  void upload(int x, int y) override {
    const Picture painted = picture();
    gl_.TexSubImage2D(GL_TEXTURE_2D, 0, x, y, painted.width, painted.height, GL_RGBA, GL_UNSIGNED_BYTE,
                      painted.pixels.data());
  }

  void use_language(std::string_view tag) override { fonts_.use_language(tag); }
  bool has_glyph(char32_t character) override { return fonts_.has_glyph(character); }

  void save() override { cairo_save(cairo_); }
  void restore() override { cairo_restore(cairo_); }
  void translate(Vec2 by) override { cairo_translate(cairo_, by.x, by.y); }
  void scale(Vec2 factors) override { cairo_scale(cairo_, factors.x, factors.y); }
  void rotate(float radians) override { cairo_rotate(cairo_, radians); }

  void clip(const Path& path) override {
    trace(path);
    cairo_clip(cairo_);
  }

  void fill(const Path& path, const Paint& paint) override {
    trace(path);
    fill_traced(paint);
  }

  void stroke(const Path& path, const Paint& paint, float width) override {
    trace(path);
    stroke_traced(paint, width);
  }

  void fill_text(std::string_view text, Vec2 baseline, Font font, Colour colour) override {
    fonts_.trace(cairo_, text, baseline, font);
    fill_traced(colour);
  }

  void stroke_text(std::string_view text, Vec2 baseline, Font font, Colour colour, float width) override {
    fonts_.trace(cairo_, text, baseline, font);
    stroke_traced(colour, width);
  }

  float measure_text(std::string_view text, Font font) override { return fonts_.measure(text, font); }

 private:
  void trace(const Path& path) {
    const Vec2* next = path.points().data();
    for (const Path::Verb verb : path.verbs()) {
      switch (verb) {
        case Path::Verb::move: cairo_move_to(cairo_, next->x, next->y), ++next; break;
        case Path::Verb::line: cairo_line_to(cairo_, next->x, next->y), ++next; break;
        case Path::Verb::curve:
          cairo_curve_to(cairo_, next[0].x, next[0].y, next[1].x, next[1].y, next[2].x, next[2].y);
          next += 3;
          break;
        case Path::Verb::close: cairo_close_path(cairo_); break;
      }
    }
  }

  void use(const Paint& paint) {
    if (paint.kind == Paint::Kind::solid) {
      cairo_set_source_rgba(cairo_, paint.colour.r, paint.colour.g, paint.colour.b, paint.colour.a);
      return;
    }
    const auto [x, y] = paint.from;
    cairo_pattern_t* gradient = paint.kind == Paint::Kind::linear
                                    ? cairo_pattern_create_linear(x, y, paint.to.x, paint.to.y)
                                    : cairo_pattern_create_radial(x, y, 0, x, y, paint.radius);
    for (const auto& [offset, colour] : paint.stops) {
      cairo_pattern_add_color_stop_rgba(gradient, offset, colour.r, colour.g, colour.b, colour.a);
    }
    cairo_set_source(cairo_, gradient);
    cairo_pattern_destroy(gradient);
  }

  void fill_traced(const Paint& paint) {
    use(paint);
    cairo_fill(cairo_);
  }

  void stroke_traced(const Paint& paint, float width) {
    use(paint);
    cairo_set_line_width(cairo_, width);
    cairo_stroke(cairo_);
  }

  const Gl& gl_;
  Fonts fonts_;
  cairo_t* cairo_ = nullptr;
};

}  // namespace

std::unique_ptr<CairoSurface> CairoSurface::make(const Gl& gl) { return std::make_unique<CairoPainter>(gl); }

Result<> write_png(const Picture& picture, const std::string& path) {
  std::vector<std::uint8_t> pixels = picture.pixels;
  swap_red_and_blue(pixels);
  cairo_surface_t* surface = cairo_image_surface_create_for_data(
      pixels.data(), CAIRO_FORMAT_RGB24, picture.width, picture.height, picture.width * 4);
  const cairo_status_t status = cairo_surface_write_to_png(surface, path.c_str());
  cairo_surface_destroy(surface);
  if (status != CAIRO_STATUS_SUCCESS) return failure("cannot write " + path);
  return {};
}

}  // namespace qm::platform
