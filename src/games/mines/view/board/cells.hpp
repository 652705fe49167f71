#pragma once

#include "games/mines/rules/chances.hpp"
#include "games/mines/rules/hint.hpp"
#include "games/mines/view/board/flourishes.hpp"

namespace qm::mines {

// What lies over the game on the board.
struct Markings {
  // All turf, so that a stopped clock is no time to think.
  bool veiled = false;
  Cell hovered = no_cell;
  Cell cursor = no_cell;
  // Held down, and about to be dug.
  Cells pressed;
  const Hint* hint = nullptr;
  // Of a lost game. The safe cells are ticked, and with `figures` every chance shows in place of the bombs.
  const Chances* chances = nullptr;
  bool figures = false;
  // How far the ticks have come up, from 0 to 1.
  float shown = 1;
};

// Draws a game's cells, in its plot's units.
struct CellPainter {
  ui::Ui& ui;
  const Plot& plot;
  const Game& game;
  const Flourishes& flourishes;
  const Bomb& bomb;
  const Markings& markings;

  void draw(Rect visible) const;

 private:
  void draw_floor(Cell cell) const;
  void draw_turf(Cell cell) const;
  void draw_standing(Cell cell) const;
  void draw_flag(Cell cell) const;
  void draw_chance(Cell cell) const;
  void draw_hint(const Hint& hint) const;
  bool is_bared(Cell cell) const;
};

void draw_number(gfx::Canvas& canvas, Vec2 centre, int number);

}  // namespace qm::mines
