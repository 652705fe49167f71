#pragma once

#include "games/orbita/rules/replay.hpp"
#include "games/orbita/view/shop/shop_screen.hpp"
#include "games/orbita/view/stop/stop_screen.hpp"

namespace qm::orbita {

// Plays a recorded run on the real screens, in a session of its own that is never saved.
class ReplayScreen {
 public:
  // `player` may be empty.
  ReplayScreen(const ui::Shell& shell, Rerun recorded, std::string player);

  // False when the player has seen enough.
  bool frame();
  bool busy() const { return moving() || (stop_ && stop_->busy()); }
  Json inspect() const;

 private:
  bool ended() const { return next_ == recorded_.log.size(); }
  bool counting() const { return stop_ && stop_->counting(); }
  bool moving() const { return running_ || stepping_; }
  void run();
  void perform(const Action& action);
  void seek(int stop);
  std::string describe(const Action& action) const;

  void draw_table(Rect area);
  void draw_caption(Rect area);
  bool draw_controls(Rect bar, Rect caption);

  Session session_;
  ui::Ui& ui_;
  Rerun recorded_;
  std::string player_;
  std::optional<StopScreen> stop_;
  std::optional<ShopScreen> shop_;
  std::size_t next_ = 0;
  // How long the next action has been coming.
  float waited_ = 0;
  bool running_ = true;
  // It goes on only until one more action has been seen.
  bool stepping_ = false;
  int speed_ = 0;
  std::string caption_;
};

}  // namespace qm::orbita
