#pragma once

#include <optional>

#include "games/farm/rules/daily.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

// What an attempt is measured against.
struct Rivals {
  std::optional<double> record;
  // In a replay, what it will come to.
  std::optional<double> finish;
};

// How an attempt is going: its date, its score against the day's record, and the infestation. Gives the
// middle of its coin, which swells with `pulse`.
Vec2 score_card(ui::Ui& ui, Rect area, const Attempt& attempt, const Rivals& rivals, float pulse);
// By how much the player leads the ghost, or trails it.
void ghost_card(ui::Ui& ui, Rect area, double lead);

}  // namespace qm::farm
