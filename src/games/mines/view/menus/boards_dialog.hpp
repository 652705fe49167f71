#pragma once

#include "games/mines/view/session.hpp"
#include "gfx/tween.hpp"

namespace qm::mines {

// Where the player chooses the size, the shape, no-guess or classic, and the bomb.
class BoardsDialog {
 public:
  explicit BoardsDialog(Session& session);

  void frame();
  bool busy() const { return blast_.running(); }

 private:
  void choose_shape(Rect& column);
  void choose_dimensions(Rect& column);
  void choose_fairness(Rect& column);
  void choose_bomb(Rect& column);
  bool number_row(Rect& column, std::string_view id, std::string& typed, int& value, int least, int most);
  // After a change of size or shape, keeps the mines as dense as they were.
  void refit();

  Session& session_;
  ui::Ui& ui_;
  Plan plan_;
  // An index into `sizes`, or one past them for a custom size.
  int size_;
  int area_;
  double density_;
  std::array<std::string, 3> typed_;
  gfx::Tween blast_{blast_seconds};
  Vec2 blast_at_;
};

}  // namespace qm::mines
