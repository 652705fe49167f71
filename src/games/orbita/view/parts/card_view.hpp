#pragma once

#include <span>

#include "games/orbita/view/session.hpp"
#include "gfx/tween.hpp"

namespace qm::orbita {

// What to show on the card besides the state itself.
struct CardLook {
  // Cells whose ball is in the tray, and those that the picked balls would mark.
  Cells offered = 0;
  Cells promised = 0;
  // The cell of the ball that the player is pointing at.
  Cells pointed = 0;
  // Cells whose ball has gone for this stop.
  Cells gone = 0;
  // The patterns among these steps light up.
  std::span<const Step> steps;
  // Each cell is a control that keys and gamepads reach, as when choosing one.
  bool choosing = false;
  bool shows_marks = true;
};

class CardView {
 public:
  // Its height for each unit of width: the letters stand above the cells.
  static constexpr float tallness = 1.07f;

  // Gives the cell that was pressed, or none.
  int draw(Session& session, Rect area, const State& state, const CardLook& look);

  Rect cell_area(int cell) const {
    return grid_.row(row_of(cell), card_side).column(column_of(cell), card_side);
  }
  Vec2 centre_of(int cell) const { return cell_area(cell).centre(); }
  float pitch() const { return grid_.w / card_side; }
  // The cell under the mouse, or none.
  int hovered() const { return hovered_; }
  void flash(Cells cells);
  void cheer() { cheer_.start(); }

 private:
  void draw_frame(ui::Ui& ui, Rect area);
  void draw_ground(ui::Ui& ui, int cell, const State& state, const CardLook& look, const Laws& laws) const;
  void draw_constellation(ui::Ui& ui, const State& state, Cells marks) const;
  void draw_beams(ui::Ui& ui, const State& state, const CardLook& look, Cells marks);
  void draw_beam(ui::Ui& ui, int line, Cells cells, Colour colour, float width) const;
  void draw_number(ui::Ui& ui, int cell, const State& state, const CardLook& look);
  void draw_emblems(ui::Ui& ui, int cell, const State& state, const Laws& laws) const;
  bool interact(Session& session, int cell, const State& state, const CardLook& look);

  Rect grid_;
  Cells beamed_ = 0;
  int hovered_ = none;
  bool drawn_before_ = false;
  // For each cell: how far its mark has landed, and how much of a flash is left.
  std::array<float, cell_count> landed_{};
  std::array<float, cell_count> flash_{};
  gfx::Tween cheer_{1.2f};
};

}  // namespace qm::orbita
