#pragma once

#include <optional>

#include "games/farm/rules/daily.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

// What an attempt is measured against.
struct Rivals {
  std::optional<double> record;
  // What the record's attempt had at this same moment.
  std::optional<double> ghost;
  // In a replay, what it will come to.
  std::optional<double> finish;
};

// How an attempt is going: its date, its score against the day's record, and the infestation. Gives the
// middle of its coin, which swells with `pulse`.
Vec2 score_card(ui::Ui& ui, Rect area, const Attempt& attempt, const Rivals& rivals, float pulse);

}  // namespace qm::farm
