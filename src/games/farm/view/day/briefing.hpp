#pragma once

#include <string>
#include <vector>

#include "games/farm/view/day/day_clock.hpp"
#include "gfx/art.hpp"

namespace qm::farm {

// Something unusual about a day, such as a twist.
struct Note {
  static constexpr float height = 52;

  gfx::Art icon;
  std::string name;
  std::string text;
  Colour colour;
};

void draw_note(ui::Ui& ui, Rect area, const Note& note);

// What to read before the clock starts.
struct Briefing {
  gfx::Art icon;
  std::string title;
  std::string task;
  std::vector<Note> notes;
  // The player has just read it, and would rather see the board.
  bool known = false;
};

// Over the board while the clock waits: the briefing at dawn, and otherwise only how to go on.
void draw_briefing(ui::Ui& ui, const DayLayout& layout, const Briefing& briefing, const DayClock& clock,
                   const DayState& day);

}  // namespace qm::farm
