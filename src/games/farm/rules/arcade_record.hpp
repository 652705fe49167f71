#pragma once

#include <cstdint>
#include <vector>

#include "core/json_reader.hpp"
#include "games/farm/rules/stage_run.hpp"

namespace qm::farm {

// The stars and the best time of each stage cleared. Stages open one by one.
class ArcadeRecord {
 public:
  // A save holds four bytes for each. It is weeks of play without a pause.
  static constexpr int last_stage = 99'999;

  void read(const JsonReader& in);
  Json to_json() const;

  int cleared() const { return static_cast<int>(stars_.size()); }
  // The furthest that may be played.
  int frontier() const { return std::min(cleared() + 1, last_stage); }
  // The best so far; none for a stage that has not been cleared.
  int stars(int stage) const { return stage >= 1 && stage <= cleared() ? stars_[stage - 1] : 0; }
  // The fewest ticks that it has taken, or 0.
  int best_ticks(int stage) const { return stars(stage) > 0 ? ticks_[stage - 1] : 0; }
  int total_stars() const;
  int stars_in_field(int field) const;

  // True if the run bettered its stage's time or stars. One that is unfinished, or beyond the frontier, never
  // does.
  bool note(const StageRun& run);

  bool operator==(const ArcadeRecord&) const = default;

 private:
  // Each as long as the other. Stars are kept apart from times, so that other rules take none away.
  std::vector<std::uint8_t> stars_;
  std::vector<std::uint16_t> ticks_;
};

}  // namespace qm::farm
