#include "platform/desktop/fonts.hpp"

#include <fontconfig/fontconfig.h>
#include <hb-cairo.h>
#include <hb.h>

#include <algorithm>
#include <string>

#include "core/utf8.hpp"
#include "platform/desktop/font_data.hpp"

namespace qm::platform {
namespace {

template <typename T, void (*release)(T*)>
using Owned = std::unique_ptr<T, decltype([](T* object) { release(object); })>;

struct FontFile {
  std::string path;
  int index = 0;
};

FontFile system_font_with(char32_t character) {
  const Owned<FcCharSet, FcCharSetDestroy> wanted(FcCharSetCreate());
  FcCharSetAddChar(wanted.get(), character);
  const Owned<FcPattern, FcPatternDestroy> pattern(FcPatternCreate());
  FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
  FcPatternAddInteger(pattern.get(), FC_WEIGHT, FC_WEIGHT_BOLD);
  FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result{};
  const Owned<FcPattern, FcPatternDestroy> match(FcFontMatch(nullptr, pattern.get(), &result));
  FontFile file;
  FcChar8* path = nullptr;
  if (match && FcPatternGetString(match.get(), FC_FILE, 0, &path) == FcResultMatch) {
    file.path = reinterpret_cast<const char*>(path);
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &file.index);
  }
  return file;
}

hb_blob_t* blob_of(std::span<const unsigned char> data) {
  return hb_blob_create(reinterpret_cast<const char*>(data.data()), data.size(), HB_MEMORY_MODE_READONLY,
                        nullptr, nullptr);
}

}  // namespace

struct Fonts::Typeface {
  // Takes the blob over.
  Typeface(hb_blob_t* blob, unsigned index) {
    hb_face_t* face = hb_face_create(blob, index);
    units_per_em = hb_face_get_upem(face);
    shaper = hb_font_create(face);
    outlines = hb_cairo_font_face_create_for_face(face);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
  }
  Typeface(const Typeface&) = delete;
  Typeface& operator=(const Typeface&) = delete;
  ~Typeface() {
    cairo_font_face_destroy(outlines);
    hb_font_destroy(shaper);
  }

  bool has(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(shaper, character, &glyph);
  }

  // Gives the run's advance.
  float lay_out(cairo_t* cairo, std::u32string_view run, Vec2 baseline, float size) const {
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_add_utf32(buffer.get(), reinterpret_cast<const std::uint32_t*>(run.data()), run.size(), 0, -1);
    hb_buffer_guess_segment_properties(buffer.get());
    hb_shape(shaper, buffer.get(), nullptr, 0);
    unsigned count = 0;
    const hb_glyph_info_t* shaped = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), &count);
    const float scale = size / units_per_em;
    std::vector<cairo_glyph_t> glyphs;
    float advance = 0;
    for (unsigned i = 0; i < count; ++i) {
      glyphs.push_back({shaped[i].codepoint, baseline.x + advance + places[i].x_offset * scale,
                        baseline.y - places[i].y_offset * scale});
      advance += places[i].x_advance * scale;
    }
    if (cairo != nullptr) {
      cairo_set_font_face(cairo, outlines);
      cairo_set_font_size(cairo, size);
      cairo_glyph_path(cairo, glyphs.data(), glyphs.size());
    }
    return advance;
  }

  hb_font_t* shaper = nullptr;
  cairo_font_face_t* outlines = nullptr;
  float units_per_em = 1;
};

Fonts::Fonts() {
  for (const FontData& font : font_data())
    typefaces_.push_back(std::make_unique<Typeface>(blob_of(font.bytes), 0));
}

Fonts::~Fonts() = default;

void Fonts::use_language(std::string_view tag) {
  const auto found = std::ranges::find(font_data(), tag, &FontData::language);
  native_ = found == font_data().end() ? nullptr : typefaces_[found - font_data().begin()].get();
}

bool Fonts::has_glyph(char32_t character) const {
  return std::ranges::any_of(std::span(typefaces_).first(font_data().size()),
                             [character](const auto& typeface) { return typeface->has(character); });
}

float Fonts::measure(std::string_view text, Font font) { return lay_out(nullptr, text, {}, font); }

void Fonts::trace(cairo_t* cairo, std::string_view text, Vec2 baseline, Font font) {
  lay_out(cairo, text, baseline, font);
}

Fonts::Typeface& Fonts::typeface_for(char32_t character, Face face) {
  Typeface& own = *typefaces_[static_cast<std::size_t>(face)];
  if (own.has(character)) return own;
  if (native_ != nullptr && native_->has(character)) return *native_;
  for (const auto& loaded : typefaces_) {
    if (loaded->has(character)) return *loaded;
  }
  const FontFile file = system_font_with(character);
  // The index's upper half names a variable font's instance.
  auto found = std::make_unique<Typeface>(hb_blob_create_from_file(file.path.c_str()), file.index & 0xFFFF);
  return found->has(character) ? *typefaces_.emplace_back(std::move(found)) : own;
}

float Fonts::lay_out(cairo_t* cairo, std::string_view text, Vec2 baseline, Font font) {
  const std::u32string characters = utf8::decode(text);
  float advance = 0;
  for (std::u32string_view rest = characters; !rest.empty();) {
    const Typeface& typeface = typeface_for(rest.front(), font.face);
    std::size_t run = 1;
    while (run < rest.size() && &typeface_for(rest[run], font.face) == &typeface) ++run;
    advance += typeface.lay_out(cairo, rest.substr(0, run), baseline + Vec2{advance, 0}, font.size);
    rest.remove_prefix(run);
  }
  return advance;
}

}  // namespace qm::platform
