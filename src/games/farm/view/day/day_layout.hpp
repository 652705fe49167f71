#pragma once

#include "games/farm/rules/units.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

// Where the board and the figures around it go: in columns at its sides, or above it on an upright screen.
struct DayLayout {
  // A mission's card is larger than a field's, and leaves no room for `coins` on an upright screen.
  enum class Card { field, mission };

  explicit DayLayout(const ui::Ui& ui, Card kind = Card::field);

  float scale() const { return board.w / board_size; }
  Vec2 to_screen(Vec2 on_board) const { return board.origin() + on_board * scale(); }
  Vec2 to_board(Vec2 on_screen) const { return (on_screen - board.origin()) / scale(); }

  Rect board;
  Rect stamina;
  Rect card;
  Rect coins;
  Rect day;
  Rect pause;
  Rect hint;
  // Enlarges what is written on the board, which would shrink with it past reading.
  float lettering = 1;

 private:
  void cut_upright_cards(Rect& room, Card kind);
  void lay_out_upright(Rect room, Card kind);
  void lay_out_wide(Rect room, Card kind);
};

}  // namespace qm::farm
