#pragma once

#include <string>

#include "games/farm/rules/fields.hpp"
#include "games/farm/view/day/board_view.hpp"
#include "games/farm/view/day/day_effects.hpp"

namespace qm::farm {

inline constexpr double last_gasp_seconds = 3;

// What every mode shows of a day: the place, the board, the stamina and Grandpa's advice.
class FieldView {
 public:
  // `scenery` places the grass and the trees.
  FieldView(ui::Ui& ui, const Field& field, std::uint32_t scenery, int hoe_metal = 0)
      : effects(ui), ui_(ui), field_(field), scenery_(scenery), hoe_metal_(hoe_metal) {}

  // Also plays the tune and moves the effects on.
  void draw(const DayLayout& layout, BoardMoment now);
  // Gives the bar's area.
  Rect draw_stamina(Rect area, const DayState& day);
  // One hint leaves before the next arrives.
  void draw_hint(Rect area, std::string hint);
  // Draws the button. Losing the focus pauses too.
  bool asks_for_pause(Rect area);
  // Call on each frame after the day's end. True once its last moment has had time to be seen.
  bool dusk_has_fallen();

  DayEffects effects;

 private:
  ui::Ui& ui_;
  Field field_;
  std::uint32_t scenery_;
  int hoe_metal_;
  std::string hint_;
  float since_end_ = 0;
};

}  // namespace qm::farm
