#pragma once

#include <vector>

#include "games/orbita/view/session.hpp"

namespace qm::orbita {

struct TrayLook {
  Picks picked = 0;
  // Balls that have been played, and have already flown to the card.
  Picks flown = 0;
  // The ball whose cell the mouse is on.
  Picks pointed = 0;
  bool live = true;
};

// The balls in their trough. It follows the tray that it is shown: new balls roll in, and lost ones drop out.
class TrayView {
 public:
  // Gives the place of the ball that was pressed, or none.
  int draw(Session& session, Rect area, const State& state, const TrayLook& look);

  Rect place_area(int place) const;
  float radius() const { return radius_; }
  // The ball that the player dwells on, or none.
  int pointed() const { return pointed_; }
  // Forgets the balls that were played, which leave by other means.
  void release(Picks played);

 private:
  struct Rolling {
    Ball ball;
    Vec2 at;
    float lift = 0;
    // Negative while it waits its turn to come in.
    float age = 0;
    gfx::Art art;
  };

  void lay_out(Rect area, int places);
  void follow(ui::Ui& ui, const Tray& tray);
  bool draw_ball_at(Session& session, int place, const State& state, const TrayLook& look);

  Rect grid_;
  int across_ = 1;
  int down_ = 1;
  float radius_ = 0;
  int pointed_ = none;
  std::vector<Rolling> balls_;
  std::vector<Rolling> falling_;
};

}  // namespace qm::orbita
