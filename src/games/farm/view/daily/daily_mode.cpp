#include "games/farm/view/daily/daily_mode.hpp"

#include <optional>

#include "games/farm/view/daily/attempt_screen.hpp"
#include "games/farm/view/daily/daily_screen.hpp"
#include "ui/calendar.hpp"

namespace qm::farm {
namespace {

class DailyMode final : public Mode {
 public:
  DailyMode(Session& session, Screening& screening)
      : session_(session), screening_(screening), screen_(session, screening) {}

  bool frame() override {
    // A briefing that is left open past midnight moves on to the new day.
    const Attempt* const open = session_.daily.attempt();
    if (open != nullptr && open->commands().empty() &&
        open->challenge().date != ui::today(session_.shell.ui)) {
      attempt_.reset();
      begin();
    }
    if (session_.daily.attempt() != nullptr && !attempt_) attempt_.emplace(session_, screening_);
    if (attempt_) {
      const AttemptScreen::Request request = attempt_->frame();
      if (request != AttemptScreen::Request::none) attempt_.reset();
      if (request == AttemptScreen::Request::again) begin();
      return true;
    }
    const DailyScreen::Request request = screen_.frame();
    if (request == DailyScreen::Request::play) begin();
    return request != DailyScreen::Request::leave;
  }

  void describe(Json& state) const override {
    if (attempt_) attempt_->describe(state);
  }

 private:
  void begin() {
    // One that is restarted counts with the coins that it has.
    if (const auto report = session_.daily.finish()) screening_.enter(report->recording);
    screening_.board.put_away();
    session_.daily.begin(ui::today(session_.shell.ui));
    session_.save();
  }

  Session& session_;
  Screening& screening_;
  DailyScreen screen_;
  std::optional<AttemptScreen> attempt_;
};

}  // namespace

std::unique_ptr<Mode> open_daily(Session& session, Screening& screening) {
  return std::make_unique<DailyMode>(session, screening);
}

}  // namespace qm::farm
