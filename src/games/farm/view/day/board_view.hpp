#pragma once

#include <optional>

#include "games/farm/rules/mission.hpp"
#include "ui/ui.hpp"

// The day's state as a picture, in board units. It keeps nothing of its own.
namespace qm::farm {

struct BoardMoment {
  const DayState& day;
  // From the previous tick (0) to the state's own (1).
  float blend = 1;
  // Where the player's circle is now, which is ahead of the last tick.
  Vec2 cursor;
  // The clock waits for the player.
  bool stopped = false;
  // Its plants are marked.
  Mission mission;
  // Where another attempt's circle was at this moment.
  std::optional<Vec2> ghost;
  float lettering = 1;

  Vec2 place(const auto& thing) const { return mix(thing.previous, thing.position, blend); }
  float seconds(int ticks) const { return (ticks + blend) * tick_seconds; }
  // Pictures are drawn for the usual plot, and shrink with it.
  float plot_scale() const { return static_cast<float>(usual_grid) / day.setup.grid; }
};

// Plants, bosses and animals, from the back to the front; then the coins and what flies.
void draw_board(ui::Ui& ui, const BoardMoment& now);

void draw_plant(ui::Ui& ui, const BoardMoment& now, const Plant& plant);
void draw_boss(ui::Ui& ui, const BoardMoment& now, const Boss& boss);
void draw_boss_health(ui::Ui& ui, const BoardMoment& now, const Boss& boss);

// The circle's patch of light goes under the plants, and its rings and hoe over them.
void draw_circle_ground(ui::Ui& ui, const BoardMoment& now);
void draw_circle(ui::Ui& ui, const BoardMoment& now, int hoe_metal);
void draw_ghost(ui::Ui& ui, const BoardMoment& now, Vec2 at);

}  // namespace qm::farm
