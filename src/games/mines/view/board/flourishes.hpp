#pragma once

#include "games/mines/rules/game.hpp"
#include "games/mines/view/art/bombs.hpp"
#include "games/mines/view/board/plot.hpp"
#include "gfx/particles.hpp"
#include "ui/ui.hpp"

namespace qm::mines {

// What a move looks and sounds like. The game has already changed; this only says when each cell shows it.
class Flourishes {
 public:
  explicit Flourishes(const Field& field) : changed_at_(field.places(), long_ago) {}

  // The turf of a new board rolls in.
  void lay(const Plot& plot, const Field& field);
  void show(ui::Ui& ui, const Plot& plot, const Game& game, const Outcome& outcome, const Bomb& bomb);
  void advance(ui::Ui& ui);
  // Over the cells, in the plot's units.
  void draw(ui::Ui& ui, const Bomb& bomb) const;

  // Seconds since the cell showed its last change; negative while that is still to come.
  float age(Cell cell) const { return now_ - changed_at_[cell]; }
  float since_end() const { return now_ - ended_at_; }
  Vec2 shake() const { return shake_.offset(); }
  bool busy() const { return now_ < busy_until_ || particles_.count() > 0; }

 private:
  static constexpr float long_ago = -1000;

  struct Blast {
    Vec2 at;
    float starts_at = 0;
    // The bomb that was dug is 1, and those that follow it are smaller.
    float size = 1;
  };

  // In a wave from `from`, which takes `seconds` at most.
  void change(const Plot& plot, const Cells& cells, Vec2 from, float delay, float seconds);
  void show_digging(ui::Ui& ui, const Plot& plot, const Game& game, const Outcome& outcome);
  void show_loss(ui::Ui& ui, const Plot& plot, const Game& game, const Bomb& bomb);
  void show_win(ui::Ui& ui, const Plot& plot, const Game& game, Vec2 from);

  float now_ = 0;
  float busy_until_ = 0;
  float ended_at_ = long_ago;
  std::vector<float> changed_at_;
  std::vector<Blast> blasts_;
  gfx::Particles particles_;
  gfx::Shake shake_;
};

}  // namespace qm::mines
