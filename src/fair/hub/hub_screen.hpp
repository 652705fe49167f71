#pragma once

#include <memory>
#include <optional>
#include <span>

#include "fair/hub/hub_layout.hpp"
#include "fair/pass/pass_dialog.hpp"
#include "gfx/tween.hpp"
#include "ui/game.hpp"

namespace qm::fair {

// The fair at dusk, with a booth for each game.
class HubScreen {
 public:
  HubScreen(const ui::Shell& shell, std::span<const std::unique_ptr<ui::Game>> games, const Pass& pass)
      : shell_(shell), games_(games), pass_(pass), pass_dialog_(shell.ui, pass) {}

  // Gives the game that the player walks into, if any.
  ui::Game* frame();
  // Whether they walk in for its daily.
  bool for_the_daily() const { return for_the_daily_; }
  // Its booth has the focus from then on.
  void come_back_from(const ui::Game& game) { last_played_ = &game; }

 private:
  void draw_fair(const HubLayout& layout);
  void choose(int booth, bool daily);
  ui::Game* walk_in();
  void draw_corner_buttons();
  void draw_settings();

  ui::Shell shell_;
  std::span<const std::unique_ptr<ui::Game>> games_;
  const Pass& pass_;
  PassDialog pass_dialog_;
  const ui::Game* last_played_ = nullptr;
  bool settings_open_ = false;
  // The booth that the player is walking into.
  std::optional<int> chosen_;
  bool for_the_daily_ = false;
  gfx::Tween walk_{0.22f};
};

}  // namespace qm::fair
