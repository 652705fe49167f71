#pragma once

#include <array>
#include <span>
#include <vector>

#include "games/farm/rules/day.hpp"
#include "games/farm/rules/stage.hpp"

namespace qm::farm {

// For one, two and three stars: the least of the stamina that must be left when the mission is met.
inline constexpr std::array star_percents{0, 20, 45};
inline constexpr int most_stars = static_cast<int>(star_percents.size());

// The last tick on which meeting the mission earns so many stars.
int star_deadline(const Stage& stage, int stars);

// One try at a stage. It ends when the mission is met or stamina runs out.
class StageRun {
 public:
  explicit StageRun(int number) : stage_(plan_stage(number)), day_(stage_.setup) {}

  // Does nothing once it is over. The events last until the next step.
  std::span<const DayEvent> step(Command command);

  const Stage& stage() const { return stage_; }
  const Day& day() const { return day_; }
  bool over() const { return day_.over(); }
  bool won() const { return stage_.mission.met(day_.state()); }
  // Those that meeting the mission now would earn; once it is over, those earned.
  int stars() const;
  // Until one of them is lost.
  double seconds_to_lose_star() const;

 private:
  Stage stage_;
  Day day_;
  std::vector<DayEvent> last_events_;
};

}  // namespace qm::farm
