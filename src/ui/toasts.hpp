#pragma once

#include <deque>
#include <string>

#include "gfx/art.hpp"
#include "ui/ui.hpp"

namespace qm::ui {

// Brief news at the top of the screen, one item at a time. It takes no input.
class Toasts {
 public:
  void show(std::string text, const gfx::Art& icon);
  void draw(Ui& ui);
  std::string_view showing() const { return waiting_.empty() ? "" : std::string_view(waiting_.front().text); }

 private:
  struct Toast {
    std::string text;
    gfx::Art icon;
    float age = 0;
  };

  std::deque<Toast> waiting_;
};

}  // namespace qm::ui
