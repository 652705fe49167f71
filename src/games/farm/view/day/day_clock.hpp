#pragma once

#include <functional>

#include "core/json.hpp"
#include "games/farm/rules/day_state.hpp"
#include "games/farm/view/day/steering.hpp"

namespace qm::farm {

// Turns real time and the player's hands into a day's commands. It stands still until they take the
// controls: at dawn, and after every pause.
class DayClock {
 public:
  // At dawn, whether the mouse coming over the board is enough, or there is something to read first.
  enum class Start { on_arrival, on_press };

  DayClock(ui::Ui& ui, const DayState& day, Start start)
      : ui_(ui), start_(start), steering_(day.farmer.position) {}

  // Call once a frame. `step` must advance `day` by one tick.
  void run(const DayLayout& layout, const DayState& day, const std::function<void(Command)>& step);

  bool waiting() const { return waiting_; }
  // For so long that the player may not know what to do.
  bool kept_waiting() const;
  // From the previous tick (0) to the last one (1).
  float blend() const { return clamp01(unspent_ / tick_seconds); }
  Vec2 cursor() const { return steering_.cursor(); }

  // For tests, which steer by it.
  Json describe(const DayState& day) const;

 private:
  void wait_for_player();
  bool player_is_ready(Steering::Presence presence, bool at_dawn);

  ui::Ui& ui_;
  Start start_;
  Steering steering_;
  Rect board_;
  bool waiting_ = true;
  float waited_ = 0;
  bool hands_were_off_ = false;
  // Real time that no tick has used yet. Starting halfway keeps a 60 Hz display's frames clear of the
  // ticks' edges, where rounding would give some frames two ticks and others none.
  double unspent_ = tick_seconds / 2;
};

}  // namespace qm::farm
