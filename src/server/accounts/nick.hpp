#pragma once

#include <string>
#include <string_view>

#include "core/result.hpp"

namespace qm::server {

struct Nick {
  static constexpr int shortest = 3;
  static constexpr int longest = 16;

  // As it is shown: composed, with single spaces between its words.
  std::string text;
  // The same for all that differ only in case, accents or width.
  std::string key;

  // Letters, digits, space, full stop, hyphen and underscore.
  static Result<Nick> parse(std::string_view typed);
};

// The key that any name would have, even one that could be no nickname. Empty if it is not text.
std::string nick_key(std::string_view name);

// So that a password typed on a phone matches the same one typed at a desk. Empty if it is not text.
std::string composed(std::string_view text);

}  // namespace qm::server
