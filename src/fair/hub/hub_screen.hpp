#pragma once

#include <memory>
#include <span>

#include "ui/game.hpp"

namespace qm::fair {

// The fair at dusk, with a booth for each game.
class HubScreen {
 public:
  HubScreen(const ui::Shell& shell, std::span<const std::unique_ptr<ui::Game>> games)
      : shell_(shell), games_(games) {}

  // Gives the game that the player walks into, if any.
  ui::Game* frame();

 private:
  void draw_corner_buttons();
  void draw_settings();

  ui::Shell shell_;
  std::span<const std::unique_ptr<ui::Game>> games_;
  bool settings_open_ = false;
};

}  // namespace qm::fair
