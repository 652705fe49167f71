#pragma once

#include <optional>

#include "games/farm/view/arcade/stage_result.hpp"
#include "games/farm/view/day/day_clock.hpp"
#include "games/farm/view/day/field_view.hpp"
#include "games/farm/view/pause_menu.hpp"
#include "games/farm/view/session.hpp"

namespace qm::farm {

// One try at a stage, from its briefing until its result is put away.
class StageScreen {
 public:
  using Request = AfterStage;

  // `retrying` spares the player the briefing.
  StageScreen(Session& session, int number, bool retrying = false);

  Request frame();
  // It has been cleared for the first time.
  bool broke_new_ground() const { return uncleared_ && run_.won(); }
  void describe(Json& state) const;

 private:
  const DayState& day() const { return run_.day().state(); }
  void step(Command command);
  void draw_figures(const DayLayout& layout);
  Request draw_pause();

  Session& session_;
  ui::Ui& ui_;
  StageRun run_;
  bool retrying_;
  // As they were before this try.
  bool uncleared_;
  int best_ticks_;
  DayClock clock_;
  FieldView view_;
  gfx::Tween progress_pulse_{0.15f};
  std::optional<PauseMenu> pause_;
};

}  // namespace qm::farm
