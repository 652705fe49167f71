#pragma once

#include <optional>

#include "games/orbita/view/parts/card_view.hpp"
#include "games/orbita/view/parts/rack.hpp"
#include "games/orbita/view/stop/ceremony.hpp"
#include "games/orbita/view/stop/fanfare.hpp"
#include "games/orbita/view/stop/scoreboard.hpp"
#include "games/orbita/view/stop/stop_layout.hpp"
#include "games/orbita/view/stop/tray_view.hpp"

namespace qm::orbita {

// A stop: picking balls, their preview, and the counting of a hand.
class StopScreen {
 public:
  explicit StopScreen(Session& session);

  void frame();

  // A hand is still being counted, so the stop's end must wait.
  bool counting() const { return ceremony_.has_value(); }
  bool busy() const { return counting() || fanfare_.busy() || arrival_.running(); }
  bool proclaiming() const { return fanfare_.proclaiming(); }
  Picks picked() const { return picked_; }
  const std::optional<Outcome>& preview() const { return preview_; }

  // For a replay, which picks, plays and swaps in the player's place.
  bool awaits_a_move() const { return !counting() && !arrival_.running(); }
  void show_picks(Picks picks);
  void show(const Action& action);

 private:
  const State& shown() const { return ceremony_ ? ceremony_->shown() : session_.state(); }
  bool live() const { return !ceremony_ && session_.state().phase == Phase::stop; }
  std::span<const Step> steps_shown() const;

  void toggle(int place);
  void foresee();
  void play();
  void swap();

  void run_ceremony();
  void perform(const Step& step, int index);
  Vec2 origin_of(const Step& step) const;
  void celebrate(const Step& step);
  void show_total(bool at_once);

  void draw_status();
  void draw_table();
  void draw_figures();
  void draw_buttons();
  void draw_advice();
  void draw_arrival();

  Session& session_;
  ui::Ui& ui_;
  StopLayout at_;
  CardView card_;
  TrayView tray_;
  Rack rack_;
  Fanfare fanfare_;

  Picks picked_ = 0;
  std::optional<Outcome> preview_;
  std::optional<Outcome> last_hand_;
  std::optional<Ceremony> ceremony_;
  bool showing_steps_ = false;
  gfx::Counter score_;
  gfx::Tween chips_jolt_{0.25f};
  gfx::Tween mult_jolt_{0.25f};
  gfx::Tween score_jolt_{0.45f};
  gfx::Tween guardian_stir_{0.4f};
  static constexpr float arrival_seconds = 4;
  gfx::Tween arrival_{arrival_seconds};
};

}  // namespace qm::orbita
