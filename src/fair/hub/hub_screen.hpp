#pragma once

#include <memory>
#include <optional>
#include <span>

#include "fair/hub/hub_layout.hpp"
#include "gfx/tween.hpp"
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
  void draw_fair(const HubLayout& layout);
  ui::Game* walk_in();
  void draw_corner_buttons();
  void draw_settings();

  ui::Shell shell_;
  std::span<const std::unique_ptr<ui::Game>> games_;
  bool settings_open_ = false;
  // The booth that the player is walking into.
  std::optional<int> chosen_;
  gfx::Tween walk_{0.22f};
};

}  // namespace qm::fair
