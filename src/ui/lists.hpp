#pragma once

#include <string_view>

#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::ui {

// Cuts a heading from the top of a column.
void heading(Ui& ui, Rect& column, std::string_view text);
// A figure with its name under it.
void figure_tile(Ui& ui, Rect area, std::string_view value, std::string_view name);

// A dialog that is only as tall as its list. It never shrinks while open, so its buttons stay put.
class FittedDialog : public Dialog {
 public:
  FittedDialog(Ui& ui, std::string_view id, const Options& options)
      : FittedDialog(ui, id, options, ui.remembered(id, "height")) {}

  // Call it once the list, which has what is left of `content`, is laid out.
  void fit(const Scroll& list) { height_ = std::max(height_, shown_ - content.h + list.used()); }

 private:
  FittedDialog(Ui& ui, std::string_view id, const Options& options, float& height);

  float& height_;
  float shown_;
};

// Lays equal tiles out in rows cut from a column.
class Tiles {
 public:
  Tiles(Rect& column, Vec2 least, float gap = size::gap);

  Rect next();

 private:
  Rect& column_;
  Rect row_;
  float height_;
  float gap_;
  int across_;
  int count_ = 0;
};

}  // namespace qm::ui
