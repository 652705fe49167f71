#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace qm::gfx {

struct Wrapped {
  // Views into the text, without the spaces at which it broke.
  std::vector<std::u32string_view> lines;
  // A word was wider than a line.
  bool split_a_word = false;
};

// Breaks at line feeds, spaces and hyphens, and between Chinese or Japanese characters, though never
// before closing punctuation or after opening punctuation. `advance` takes a character and the next.
Wrapped wrap_text(std::u32string_view text, float width,
                  const std::function<float(char32_t, char32_t)>& advance);

}  // namespace qm::gfx
