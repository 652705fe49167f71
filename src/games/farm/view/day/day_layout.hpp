#pragma once

#include "games/farm/rules/units.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

// Where the board and the figures around it go: in columns at its sides, or above it on an upright screen.
struct DayLayout {
  explicit DayLayout(const ui::Ui& ui);

  float scale() const { return board.w / board_size; }
  Vec2 to_screen(Vec2 on_board) const { return board.origin() + on_board * scale(); }
  Vec2 to_board(Vec2 on_screen) const { return (on_screen - board.origin()) / scale(); }

  Rect board;
  Rect stamina;
  Rect field;
  Rect coins;
  Rect day;
  Rect pause;
  Rect hint;
  // Enlarges what is written on the board, which would shrink with it past reading.
  float lettering = 1;

 private:
  void lay_out_upright(Rect room);
  void lay_out_wide(Rect room);
};

}  // namespace qm::farm
