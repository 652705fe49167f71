#include "platform/desktop/blind.hpp"

#include "platform/desktop/fonts.hpp"

namespace qm::platform {
namespace {

// Mesa's, so that the atlas fills up when it would with a picture.
constexpr GLint most_texture_side = 16384;

template <typename Reply, typename... Arguments>
void silence(Reply (*&call)(Arguments...)) {
  call = [](Arguments...) { return Reply(); };
}

class BlindSurface final : public Surface {
 public:
  bool has_glyph(char32_t character) override { return fonts_.has_glyph(character); }
  float measure_text(std::string_view text, Font font) override { return fonts_.measure(text, font); }

  void begin(int /*width*/, int /*height*/) override {}
  void upload(int /*x*/, int /*y*/) override {}
  void save() override {}
  void restore() override {}
  void translate(Vec2 /*by*/) override {}
  void scale(Vec2 /*factors*/) override {}
  void rotate(float /*radians*/) override {}
  void clip(const Path& /*path*/) override {}
  void fill(const Path& /*path*/, const Paint& /*paint*/) override {}
  void stroke(const Path& /*path*/, const Paint& /*paint*/, float /*width*/) override {}
  void fill_text(std::string_view /*text*/, Vec2 /*baseline*/, Font /*font*/, Colour /*colour*/) override {}
  void stroke_text(std::string_view /*text*/, Vec2 /*baseline*/, Font /*font*/, Colour /*colour*/,
                   float /*width*/) override {}

 private:
  Fonts fonts_;
};

}  // namespace

Gl blind_gl() {
  Gl gl;
#define QM_GL_SILENCE(name) silence(gl.name);
  QM_GL_FUNCTIONS(QM_GL_SILENCE)
#undef QM_GL_SILENCE
  gl.GetIntegerv = [](GLenum name, GLint* value) {
    *value = name == GL_MAX_TEXTURE_SIZE ? most_texture_side : 0;
  };
  return gl;
}

std::unique_ptr<Surface> blind_surface() { return std::make_unique<BlindSurface>(); }

}  // namespace qm::platform
