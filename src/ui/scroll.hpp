#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/ui.hpp"

namespace qm::ui {

struct ScrollOptions {
  // For content with no controls of its own, so that keys and gamepads can still scroll it.
  bool focusable = false;
  // Comes to rest on multiples of this.
  float snap = 0;
};

// A window on a tall column, for the length of a scope. Lay the content out by cutting from the top of
// `column`; how much was cut is its height. It scrolls by wheel, finger, bar and right stick, and
// follows the focus.
class Scroll {
 public:
  Scroll(Ui& ui, std::string_view id, Rect area, const ScrollOptions& options = {});
  Scroll(const Scroll&) = delete;
  Scroll& operator=(const Scroll&) = delete;
  ~Scroll();

  Rect column;
  // How much of the column has been cut so far.
  float used() const { return column.y - top_; }

 private:
  float& memory(std::string_view what) { return ui_.remembered(id_, what); }
  float overflow() { return std::max(0.f, memory("height") - area_.h); }
  void follow_pointer(float& target, float& shown);
  void follow_keys(float& target, const ScrollOptions& options);
  void draw_bar();

  Ui& ui_;
  std::string id_;
  Rect area_;
  float top_ = 0;
  bool focused_ = false;
  std::optional<gfx::Canvas::Scope> clip_;
};

}  // namespace qm::ui
