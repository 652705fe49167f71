#pragma once

#include <functional>
#include <string>
#include <vector>

#include "games/farm/rules/day_state.hpp"
#include "gfx/art.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

struct ReportLine {
  gfx::Art icon;
  std::string name;
  std::string figure;
  Colour colour;
};

// What a finished day brought, for the dialog that follows it.
struct Report {
  const DayState& day;
  double takings = 0;
  // A score, written to the last digit.
  bool exact = false;
  // On a badge beside the takings.
  std::string honour;
  // Fills a row of its own, if there is one. `counted` runs from 0 to 1 as the takings count up.
  std::function<void(Rect area, float counted)> progress;
  std::vector<ReportLine> lines;
  // Cuts what it needs from the top of their area, and does not scroll with them.
  std::function<void(Rect& area)> above_lines;

  float height() const;
};

// The boss, the best stomp and the coins lost, as far as there were any.
std::vector<ReportLine> report_lines(const ui::Ui& ui, const DayState& day);
void draw_report(ui::Ui& ui, Rect area, const Report& report);

}  // namespace qm::farm
