#include "gfx/text_wrap.hpp"

namespace qm::gfx {
namespace {

constexpr std::u32string_view never_first =
    U"、。，．・：；！？）］｝〉》」』】〕”’…ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)]}%";
constexpr std::u32string_view never_last = U"（［｛〈《「『【〔“‘([{";

bool is_ideographic(char32_t c) {
  return (c >= 0x2E80 && c <= 0x9FFF) || (c >= 0xF900 && c <= 0xFAFF) || (c >= 0xFF00 && c <= 0xFFEF) ||
         (c >= 0x20000 && c <= 0x3FFFF);
}

bool may_break_between(char32_t before, char32_t after) {
  if (after == ' ') return false;
  const bool opportunity = before == ' ' || before == '-' || is_ideographic(before) || is_ideographic(after);
  return opportunity && !never_first.contains(after) && !never_last.contains(before);
}

// As in "--public-url", which must be typed whole.
bool is_inside_a_flag(std::u32string_view text, std::size_t at) {
  return text[at - 1] == '-' && text.substr(text.rfind(U' ', at - 1) + 1).starts_with(U"--");
}

std::u32string_view without_trailing_spaces(std::u32string_view line) {
  return line.substr(0, line.find_last_not_of(U' ') + 1);
}

}  // namespace

Wrapped wrap_text(std::u32string_view text, float width,
                  const std::function<float(char32_t, char32_t)>& advance) {
  Wrapped wrapped;
  while (!text.empty()) {
    std::size_t end = 0;
    std::size_t last_break = 0;
    for (float used = 0; end < text.size() && text[end] != '\n'; ++end) {
      if (end > 0 && may_break_between(text[end - 1], text[end]) && !is_inside_a_flag(text, end))
        last_break = end;
      const bool last = end + 1 == text.size() || text[end + 1] == '\n';
      used += advance(text[end], last ? 0 : text[end + 1]);
      if (used > width && end > 0 && text[end] != ' ') {
        wrapped.split_a_word |= last_break == 0;
        if (last_break > 0) end = last_break;
        break;
      }
    }
    wrapped.lines.push_back(without_trailing_spaces(text.substr(0, end)));
    text.remove_prefix(end < text.size() && text[end] == '\n' ? end + 1 : end);
  }
  return wrapped;
}

}  // namespace qm::gfx
