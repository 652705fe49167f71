#pragma once

#include <span>
#include <string_view>

namespace qm::farm {

struct StoryState;

// One of Grandpa's letters. Each arrives once in a save's life.
struct Letter {
  enum class Tone { warm, worried, proud };

  std::string_view id;
  Tone tone;
  bool (*is_due)(const StoryState&);
};

// In the order in which they are read when several wait.
std::span<const Letter> letters();

}  // namespace qm::farm
