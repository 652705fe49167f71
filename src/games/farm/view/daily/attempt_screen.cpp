#include "games/farm/view/daily/attempt_screen.hpp"

#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/daily/attempt_result.hpp"
#include "games/farm/view/daily/today_page.hpp"
#include "games/farm/view/day/briefing.hpp"
#include "games/farm/view/day/hints.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/status.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"

namespace qm::farm {

AttemptScreen::AttemptScreen(Session& session, Screening& screening)
    : session_(session),
      screening_(screening),
      ui_(session.shell.ui),
      clock_(ui_, day(), DayClock::Start::on_press),
      view_(ui_, attempt().challenge().field, attempt().challenge().date.days()) {
  const DailyRecord* const record = session.daily.record(attempt().challenge().date);
  if (record == nullptr) return;
  record_ = record->best;
  if (record->recording && record->recording->is_true())
    ghost_ = {*record->recording, record->recording->at(day().tick)};
}

AttemptScreen::Request AttemptScreen::frame() {
  ui_.begin_layer("farm.attempt");
  const DayLayout layout(ui_, DayLayout::Card::mission);
  clock_.run(layout, day(), [this](Command command) { step(command); });
  if (day().over && !ended_) finish();
  draw_field(layout);

  const bool pause = view_.asks_for_pause(layout.pause);
  if (ended_) return !report_ ? Request::close : view_.dusk_has_fallen() ? draw_result() : Request::none;
  if (pause && !pause_) {
    pause_.emplace(session_.shell);
    session_.save();
  }
  return pause_ ? draw_pause() : Request::none;
}

void AttemptScreen::step(Command command) {
  const auto medals = [this] { return attempt().challenge().medals_for(attempt().score()); };
  const int before = medals();
  view_.effects.react(day(), session_.daily.step(command));
  if (medals() > before) ui_.play(sounds::star);
  if (ghost_) ghost_->recording.advance(ghost_->attempt);
}

void AttemptScreen::finish() {
  Attempt last = *session_.daily.attempt();
  last.stop();
  ended_ = std::move(last);
  report_ = session_.daily.finish();
  session_.save();
  if (!report_) return;
  screening_.enter(report_->recording);
  if (report_->best_before && report_->best_of_day())
    return view_.effects.celebrate(ui_.tr("farm.daily.new_record"));
  ui_.play(sounds::day_end);
  if (day().stamina <= 0) view_.effects.announce(ui_.tr("farm.day.over"));
}

void AttemptScreen::draw_field(const DayLayout& layout) {
  BoardMoment now{day(), clock_.blend(), clock_.cursor(), clock_.waiting()};
  if (ghost_shows() && !ghost_->attempt.over() && day().tick > 0)
    now.ghost = now.place(ghost_->attempt.day().state().farmer);
  view_.draw(layout, now);
  view_.draw_stamina(layout.stamina, day());
  const Vec2 coin = score_card(ui_, layout.card, attempt(), {record_}, view_.effects.purse_pulse());

  const DailyRecord* const record = session_.daily.record(attempt().challenge().date);
  const int number = report_ ? report_->number : record != nullptr ? record->attempts + 1 : 1;
  const std::string name = ui_.tr("farm.daily.attempt", {{"n", ui_.tr.exact(number)}});
  const bool wide = layout.day.w > size::control;
  if (wide) title_card(ui_, layout.day, art::calendar, name);
  if (ghost_shows())
    ghost_card(ui_, wide ? Rect(layout.coins).cut_top(size::control) : layout.day,
               attempt().score() - ghost_->attempt.score());
  if (ui_.active()) view_.effects.draw_overlay(layout, coin);

  view_.draw_hint(layout.hint, newcomer_hint(ui_, session_, day()));
  const Briefing briefing{art::calendar, name, challenge_task(ui_.tr, attempt().challenge()), {}, number > 1};
  draw_briefing(ui_, layout, briefing, clock_, day());
}

AttemptScreen::Request AttemptScreen::draw_pause() {
  const auto status = [this](Rect& column) {
    describe_challenge(ui_, column, attempt().challenge());
    draw_equipment(ui_, column, ui_.tr("farm.pause.equipment"), day());
  };
  std::function<void(Rect)> option;
  if (ghost_) option = [this](Rect row) { ghost_switch(session_, row); };
  const PauseMenu::Request request = pause_->frame(
      {.title = ui_.tr("farm.pause"),
       .status = status,
       .option = option,
       .lessons = PauseMenu::Lessons::daily,
       .leave = {ui_.tr("farm.daily.stop")},
       .other_id = "again",
       .other = {.text = ui_.tr("farm.restart"), .icon = art::again, .key = "KeyR", .pad = "PadWest"}});
  if (request != PauseMenu::Request::none) pause_.reset();
  if (request == PauseMenu::Request::leave) finish();
  return request == PauseMenu::Request::other ? Request::again : Request::none;
}

AttemptScreen::Request AttemptScreen::draw_result() {
  switch (draw_attempt_result(ui_, *report_, day(), session_.daily, screening_.board)) {
    case AfterAttempt::close: return Request::close;
    case AfterAttempt::again: return Request::again;
    case AfterAttempt::watch: screening_.watch(report_->recording); break;
    case AfterAttempt::share: screening_.share(report_->recording); break;
    case AfterAttempt::none: break;
  }
  return Request::none;
}

void AttemptScreen::describe(Json& state) const {
  state.set("score", attempt().score());
  if (!ended_) state.set("day", clock_.describe(day()));
  if (!ghost_shows()) return;
  const Vec2 at = ghost_->attempt.day().state().farmer.position;
  state.set("ghost", Json::object({{"x", at.x}, {"y", at.y}, {"score", ghost_->attempt.score()}}));
}

}  // namespace qm::farm
