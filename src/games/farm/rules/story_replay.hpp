#pragma once

#include <span>
#include <string_view>

#include "core/replay.hpp"
#include "games/farm/rules/story.hpp"

namespace qm::farm {

// Writes down a story from its start, as the entries of a replay. Tell it each accepted command
// but the reading of letters, which decides nothing.
class StoryLog {
 public:
  void day(std::span<const Command> commands);
  void buy(const Upgrade& upgrade);
  void claim_goal(PlantKind plant);
  void replant();
  void visit_seed_bank();
  void continue_after_ending();

  // `story` began as Story(seed_from_text(seed)).
  Replay replay(std::string_view seed, const Story& story) const;

 private:
  Json entries_ = Json::array();
};

inline constexpr std::string_view story_mode = "story";
Result<ReplayResult> rerun_story(const Replay& replay);

}  // namespace qm::farm
