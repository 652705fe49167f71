#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

#include "platform/painter.hpp"

namespace qm::gfx {

// Advances and kerning in ems, asked of the painter once each.
class FontMetrics {
 public:
  static constexpr float capital_height = 0.71f;
  static constexpr float line_height = 1.25f;

  explicit FontMetrics(Surface& surface) : surface_(surface) {}

  // How far the pen moves for `character` when `next` follows it; 0 for nothing next.
  float advance(char32_t character, char32_t next, Face face);
  float width(std::u32string_view text, Face face);

  // For when the fonts have changed.
  void forget() { advances_.clear(); }

  // The characters met so far that the game's fonts lack.
  const std::u32string& missing() const { return missing_; }

 private:
  Surface& surface_;
  std::unordered_map<std::uint64_t, float> advances_;
  std::u32string missing_;
};

}  // namespace qm::gfx
