#pragma once

#include "games/mines/view/board/cells.hpp"
#include "ui/pan_zoom.hpp"

namespace qm::mines {

// One game's board in a window that pans and zooms. Playing and watching both use it.
class BoardView {
 public:
  BoardView(const ui::Ui& ui, const Game& game);

  // Follows the window and the player's panning. Call it first in a frame.
  void update(ui::Ui& ui, const Game& game, Rect window);
  void show(ui::Ui& ui, const Game& game, const Outcome& outcome, const Bomb& bomb);
  // The game has changed other than by one move.
  void forget(const Game& game) { flourishes_ = Flourishes(game.field()); }
  void draw(ui::Ui& ui, const Game& game, const Bomb& bomb, const Markings& markings) const;

  const Plot& plot() const { return plot_; }
  const Flourishes& flourishes() const { return flourishes_; }
  bool busy() const { return flourishes_.busy() || camera_.gliding(); }
  // On the screen. `no_cell` outside the window.
  Cell cell_at(Vec2 point) const;
  Rect area_of(Cell cell) const;
  // The one in the middle of the window, if there is one.
  Cell middle_cell(Cell otherwise) const;

  // Some of the board is out of the window.
  bool pans() const { return camera_.zoom() > camera_.limits.least_zoom * 1.001f; }
  bool can_zoom_in() const { return camera_.zoom() < camera_.limits.most_zoom; }
  // By steps in or out, keeping the cell in sight if there is one.
  void zoom(int steps, Cell keeping);
  void reveal(Cell cell);
  // Closes in on the cell, if cells are narrower than this.
  void close_in(Cell cell, float least_width);
  // Draws back, if it must, until both are in sight.
  void take_in(Cell one, Cell other);
  void show_all();

 private:
  void turn(const ui::Ui& ui, const Game& game);
  void draw_frame(gfx::Canvas& canvas) const;

  Plot plot_;
  Flourishes flourishes_;
  ui::PanZoom camera_;
  Rect window_;
};

}  // namespace qm::mines
