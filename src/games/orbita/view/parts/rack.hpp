#pragma once

#include "games/orbita/view/session.hpp"

namespace qm::orbita {

// The amulets in their slots. They are reordered by dragging, or by Q, E and the bumpers, and open their
// dialog when pressed.
class Rack {
 public:
  // The amulets among the steps are lit. False leaves the rack to be looked at only.
  void draw(Session& session, Rect area, const State& state, std::span<const Step> steps, bool live);

  Rect slot_area(int slot) const;
  void jolt(int slot) { jolts_[slot] = 1; }

 private:
  void lay_out(Rect area, int slots);
  int slot_nearest(Vec2 point, int count) const;
  void handle(Session& session, int slot, const ui::Interaction& touch);
  void draw_amulet(ui::Ui& ui, const State& state, int slot, Rect area, bool lit) const;

  Rect grid_;
  int across_ = 1;
  float pitch_ = 0;
  int dragged_ = none;
  std::array<float, Amulets::capacity> jolts_{};
};

// Moves an amulet, with its sound.
void move_amulet(Session& session, int slot, int to);

}  // namespace qm::orbita
