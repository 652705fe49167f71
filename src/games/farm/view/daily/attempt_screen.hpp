#pragma once

#include <optional>

#include "games/farm/view/daily/score_card.hpp"
#include "games/farm/view/daily/screening.hpp"
#include "games/farm/view/day/day_clock.hpp"
#include "games/farm/view/day/field_view.hpp"
#include "games/farm/view/pause_menu.hpp"

namespace qm::farm {

// One attempt at a daily challenge, from its briefing until its result is put away.
class AttemptScreen {
 public:
  enum class Request { none, close, again };

  // The book must have an attempt in progress.
  AttemptScreen(Session& session, Screening& screening);

  Request frame();
  void describe(Json& state) const;

 private:
  // The day's best attempt, played again in step with this one.
  struct Ghost {
    Recording recording;
    Attempt attempt;
  };

  const Attempt& attempt() const { return ended_ ? *ended_ : *session_.daily.attempt(); }
  const DayState& day() const { return attempt().day().state(); }
  bool ghost_shows() const { return ghost_ && session_.daily.shows_ghost; }
  void step(Command command);
  void finish();
  void draw_field(const DayLayout& layout);
  Request draw_pause();
  Request draw_result();

  Session& session_;
  Screening& screening_;
  ui::Ui& ui_;
  // The book lets go of an attempt when it ends.
  std::optional<Attempt> ended_;
  std::optional<AttemptReport> report_;
  std::optional<double> record_;
  std::optional<Ghost> ghost_;
  DayClock clock_;
  FieldView view_;
  std::optional<PauseMenu> pause_;
};

}  // namespace qm::farm
