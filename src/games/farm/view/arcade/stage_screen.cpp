#include "games/farm/view/arcade/stage_screen.hpp"

#include "games/farm/view/arcade/mission_card.hpp"
#include "games/farm/view/arcade/stage_card.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/art/twist_pictures.hpp"
#include "games/farm/view/day/briefing.hpp"
#include "games/farm/view/day/hints.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/status.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "ui/panels.hpp"

namespace qm::farm {

StageScreen::StageScreen(Session& session, int number, bool retrying)
    : session_(session),
      ui_(session.shell.ui),
      run_(number),
      retrying_(retrying),
      uncleared_(session.arcade.stars(number) == 0),
      best_ticks_(session.arcade.best_ticks(number)),
      clock_(ui_, day(), DayClock::Start::on_press),
      view_(ui_, run_.stage().field, field_of_stage(number)) {}

StageScreen::Request StageScreen::frame() {
  ui_.begin_layer("farm.stage");
  const DayLayout layout(ui_, DayLayout::Card::mission);
  const Stage& stage = run_.stage();
  clock_.run(layout, day(), [this](Command command) { step(command); });

  view_.draw(layout, {day(), clock_.blend(), clock_.cursor(), clock_.waiting(), stage.mission});
  draw_figures(layout);
  view_.draw_hint(layout.hint, newcomer_hint(ui_, session_, day()));
  const Briefing briefing{mission_icon(stage.mission), stage_name(ui_.tr, stage.number),
                          mission_text(ui_.tr, stage.mission), stage_notes(ui_, stage), retrying_};
  draw_briefing(ui_, layout, briefing, clock_, day());

  const bool pause = view_.asks_for_pause(layout.pause);
  if (run_.over()) {
    if (!view_.dusk_has_fallen()) return Request::none;
    return draw_stage_result(ui_, run_, session_.arcade, best_ticks_);
  }
  if (pause && !pause_) pause_.emplace(session_.shell);
  return pause_ ? draw_pause() : Request::none;
}

void StageScreen::step(Command command) {
  const Mission& mission = run_.stage().mission;
  const int stars = run_.stars();
  const double progress = mission.progress(day());
  view_.effects.react(day(), run_.step(command));
  if (mission.progress(day()) > progress) progress_pulse_.start();
  if (!run_.over()) {
    if (run_.stars() < stars) ui_.play(sounds::star_lost);
    return;
  }
  if (session_.arcade.note(run_)) session_.save();
  if (run_.won()) return view_.effects.celebrate(ui_.tr("farm.stage.won"));
  ui_.play(sounds::day_end);
  view_.effects.announce(ui_.tr("farm.day.over"));
}

void StageScreen::draw_figures(const DayLayout& layout) {
  const Stage& stage = run_.stage();
  progress_pulse_.advance(ui_.seconds());
  mark_stars(ui_, view_.draw_stamina(layout.stamina, day()), run_);
  const Vec2 icon = mission_card(ui_, layout.card, run_, progress_pulse_.remaining());
  const bool wide = layout.day.w > size::control;
  title_card(ui_, layout.day, art::signpost,
             wide ? stage_name(ui_.tr, stage.number) : std::to_string(stage.number));
  Rect column = layout.coins;
  for (const Twist* twist : stage.twists) {
    if (!wide) break;
    title_card(ui_, {column.x, column.y, column.w, size::control}, art::twist_icon(twist->id),
               ui_.tr.entry("farm.twist", twist->id, "name"));
    column.y += size::control + size::gap;
  }
  if (ui_.active())
    view_.effects.draw_overlay(
        layout, stage.mission.kind == Mission::Kind::coins ? std::optional(icon) : std::nullopt);
}

StageScreen::Request StageScreen::draw_pause() {
  const auto status = [this](Rect& column) {
    describe_stage(ui_, column, run_.stage());
    mission_bar(ui_, column.cut_top(36, size::gap), run_);
    draw_equipment(ui_, column, ui_.tr("farm.pause.equipment"), day());
  };
  const PauseMenu::Request request = pause_->frame(
      {.title = stage_name(ui_.tr, run_.stage().number),
       .status = status,
       .lessons = PauseMenu::Lessons::arcade,
       .leave = {ui_.tr("farm.stage.path"), art::signpost},
       .other_id = "again",
       .other = {.text = ui_.tr("farm.restart"), .icon = art::again, .key = "KeyR", .pad = "PadWest"}});
  if (request != PauseMenu::Request::none) pause_.reset();
  return request == PauseMenu::Request::leave   ? Request::path
         : request == PauseMenu::Request::other ? Request::again
                                                : Request::none;
}

void StageScreen::describe(Json& state) const {
  state.set("stars", run_.stars());
  if (!run_.over()) state.set("day", clock_.describe(day()));
}

}  // namespace qm::farm
