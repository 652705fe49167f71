#include "gfx/font_metrics.hpp"

#include "core/utf8.hpp"

namespace qm::gfx {
namespace {

// Large enough that a painter's rounding to pixels does not show.
constexpr float measuring_size = 200;

bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }

}  // namespace

float FontMetrics::advance(char32_t character, char32_t next, Face face) {
  // Kerning would make counters jitter.
  if (is_digit(character) || is_digit(next)) next = 0;
  const std::uint64_t key = (static_cast<std::uint64_t>(face) << 21 | next) << 21 | character;
  if (const auto found = advances_.find(key); found != advances_.end()) return found->second;

  if (!surface_.has_glyph(character) && !missing_.contains(character)) missing_ += character;
  const auto measure = [&](std::u32string_view text) {
    return surface_.measure_text(utf8::encode(text), {face, measuring_size}) / measuring_size;
  };
  const std::u32string pair{character, next};
  return advances_[key] = next == 0 ? measure({&character, 1}) : measure(pair) - measure({&next, 1});
}

float FontMetrics::width(std::u32string_view text, Face face) {
  float total = 0;
  for (std::size_t i = 0; i < text.size(); ++i)
    total += advance(text[i], i + 1 < text.size() ? text[i + 1] : 0, face);
  return total;
}

}  // namespace qm::gfx
