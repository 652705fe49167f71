#pragma once

#include "games/farm/rules/arcade_record.hpp"
#include "games/farm/rules/daily_book.hpp"
#include "games/farm/rules/story.hpp"

namespace qm::farm {

inline constexpr int save_version = 2;

// All that a player has done on the farm. Its three parts know nothing of each other.
struct Career {
  Story story;
  ArcadeRecord arcade;
  DailyBook daily;

  // The `data` of farm.json, of any version so far: the first had only the story.
  static Result<Career> from_json(const Json& json);
  Json to_json() const;

  bool tried_other_modes() const { return arcade.cleared() > 0 || !daily.records().empty(); }
  bool blank() const { return story.state().days == 0 && !tried_other_modes(); }
};

}  // namespace qm::farm
