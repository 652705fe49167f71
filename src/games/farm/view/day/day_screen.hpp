#pragma once

#include <string>

#include "games/farm/view/day/day_effects.hpp"
#include "games/farm/view/day/steering.hpp"
#include "games/farm/view/session.hpp"

namespace qm::farm {

// One day in the field, from its first frame until its summary is put away.
class DayScreen {
 public:
  enum class Request { none, pause, shed, next_day };

  // The story must have a day in progress.
  explicit DayScreen(Session& session);

  Request frame();
  // Ends the day now, keeping what it earned.
  void finish();
  // The clock is stopped until the player takes the controls.
  bool waiting() const { return waiting_; }
  Rect board() const { return board_; }

 private:
  const DayState& day() const;
  void wait_for_player();
  void play(const DayLayout& layout);
  void tick();
  void draw_field(const DayLayout& layout);
  void draw_stamina(Rect area);
  Vec2 draw_figures(const DayLayout& layout);
  void draw_hint(const DayLayout& layout);

  Session& session_;
  ui::Ui& ui_;
  // As they were at dawn, since the story moves on when the day ends.
  Field field_;
  Place place_;
  int number_;
  double coins_at_dawn_;
  double best_day_coins_;

  Steering steering_;
  DayEffects effects_;
  gfx::Counter coins_shown_;
  Rect board_;
  bool waiting_ = true;
  float waited_ = 0;
  // Real time that no tick has used yet. Starting halfway keeps a 60 Hz display's frames clear of the
  // ticks' edges, where rounding would give some frames two ticks and others none.
  double unspent_ = tick_seconds / 2;
  float since_end_ = 0;
  std::vector<StoryEvent> ending_;
  std::string hint_;
};

}  // namespace qm::farm
