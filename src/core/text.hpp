#pragma once

#include <algorithm>
#include <string_view>

namespace qm {

constexpr std::string_view trimmed(std::string_view text, std::string_view unwanted) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(unwanted)));
  return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

}  // namespace qm
