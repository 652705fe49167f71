#pragma once

#include <span>
#include <string_view>

namespace qm::farm {

struct StoryState;

// One of Grandpa's letters. Each arrives once in a save's life.
struct Letter {
  std::string_view id;
  bool (*is_due)(const StoryState&);
};

// In the order in which they are read when several wait: welcome, first_infestation, cleared_backyard,
// cleared_pasture, replanting, cleared_orchard, cleared_swamp, kings_warning, ending (which is also the
// grove's), first_replant.
std::span<const Letter> letters();

}  // namespace qm::farm
