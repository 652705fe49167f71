#pragma once

#include "games/mines/rules/shapes.hpp"
#include "gfx/canvas.hpp"

namespace qm::mines {

// A field as it lies on the screen, in units of which a cell is `cell_side`, with the soil under it and the
// scenery in its gaps.
class Plot {
 public:
  static constexpr float cell_side = 100;

  // A `turned` plot lies a quarter turn clockwise, so that a wide field suits an upright screen.
  Plot(Field field, const Shape& shape, bool turned);

  bool turned() const { return turned_; }
  // With a border for the soil's rim.
  Rect extent() const;
  Vec2 centre_of(Cell cell) const;
  Rect area_of(Cell cell) const { return Rect::around(centre_of(cell), {cell_side, cell_side}); }
  // `no_cell` if there is none.
  Cell cell_at(Vec2 point) const;
  // The next cell that way on the screen, across any gap. At the edge of a shape it slides along it.
  Cell beside(Cell cell, int across, int down) const;
  // The same for one cell always, and without a pattern.
  int tile_variant(Cell cell) const;

  void draw_ground(gfx::Canvas& canvas, float time) const;

 private:
  enum class Scenery { none, pond, maize, pockets };

  // A connected part of the grid that has no ground.
  struct Hollow {
    Rect bounds;
    bool enclosed = true;
    std::vector<Vec2> centres;
  };

  Cell shown_at(int x, int y) const;
  void find_slabs();
  void find_hollows();
  void draw_scenery(gfx::Canvas& canvas, const Hollow& hollow, float time) const;

  Field field_;
  bool turned_;
  int columns_;
  int rows_;
  Scenery scenery_ = Scenery::none;
  // Few rectangles that together cover the ground.
  std::vector<Rect> slabs_;
  std::vector<Hollow> hollows_;
};

// A small picture of a shape, at the most similar of the standard sizes.
gfx::Art shape_picture(const Shape& shape, int width, int height);

}  // namespace qm::mines
