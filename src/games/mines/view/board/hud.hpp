#pragma once

#include "games/mines/view/art/cast.hpp"
#include "games/mines/view/board/board_view.hpp"

// What stands round the board, whether it is being played or watched.
namespace qm::mines {

// A wide screen has a rail beside the board, and an upright one a bar above it and another below.
struct Layout {
  Rect board;
  // Each of these five is empty where there is no room for it.
  Rect rail;
  Rect daily;
  Rect caption;
  Rect counter;
  Rect clock;

  Rect menu;
  Rect boards;
  Rect face;
  Rect note;
  Rect hint;
  Rect mode;
  Rect zoom_out;
  Rect zoom_in;
  // In place of the note and the buttons after it, once the game is over.
  Rect result;

  bool roomy() const { return caption.h > 0; }
};

Layout lay_out(const ui::Ui& ui, const Field& field, bool with_result);

void draw_meadow(ui::Ui& ui);
// The rail, the board's name, the count of bombs and the clock.
void draw_gauges(ui::Ui& ui, const Layout& layout, const Game& game, int ms, const Bomb& bomb);
// For the end of a game, or else blinking now and then.
art::Mood usual_mood(const ui::Ui& ui, const Game& game);
void draw_face(ui::Ui& ui, Rect area, art::Mood mood, float lit = 0, float sunk = 0);
// Paper to write on: the rail has its own, but the meadow needs a card.
Rect sheet(ui::Ui& ui, const Layout& layout, Rect area);
// The keys work even where the buttons have made way for the result.
void zoom_controls(ui::Ui& ui, const Layout& layout, BoardView& view, Cell keeping, bool with_buttons);

}  // namespace qm::mines
