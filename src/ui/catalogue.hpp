#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace qm::ui {

struct Message {
  const char* key;
  // The plural forms, joined by the unit separator (0x1F).
  const char* text;
};

struct Catalogue {
  std::string_view language;
  // The language's name in itself.
  std::string_view name;
  int (*plural_form)(std::uint64_t n);
  // Sorted by key.
  std::span<const Message> messages;
};

// Compiled from locale/ by tools/make_catalogues.py. English is first.
std::span<const Catalogue> catalogues();

}  // namespace qm::ui
