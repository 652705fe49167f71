#pragma once

#include <vector>

#include "games/shooter/net/client.hpp"
#include "ui/ui.hpp"

namespace qm::shooter {

// A stick that appears under the left thumb, looking by dragging anywhere else, and buttons under the right
// thumb, which can look while it holds one. Holding the reload button inspects.
class TouchControls {
 public:
  struct Reading {
    // Only its buttons are set.
    Command command;
    Vec2 walk;
    // In the canvas's units.
    Vec2 drag;
    bool next_weapon = false;
  };

  Reading read(const ui::Ui& ui, const Client& client);
  void draw(ui::Ui& ui, const Client& client) const;
  // Lets go of the buttons that stay down.
  void release() { latched_ = {}; }

 private:
  // What a finger took hold of as it landed: one of the buttons, or else these.
  static constexpr int stick = -1;
  static constexpr int view = -2;
  struct Hold {
    std::int64_t finger = 0;
    int what = view;
    Vec2 anchor;
    Vec2 position;
    float seconds = 0;
  };

  void take_hold(const ui::Ui& ui, const ui::Pointer& finger, const Client& client, Reading& reading);
  void draw_stick(ui::Ui& ui) const;

  std::vector<Hold> holds_;
  Command latched_;
};

// Each button's picture, after the id of its action without "shooter.".
std::vector<std::pair<std::string_view, gfx::Art>> touch_legend();
// Holding the live score shows the whole board.
bool finger_on_scores(const ui::Ui& ui);

}  // namespace qm::shooter
