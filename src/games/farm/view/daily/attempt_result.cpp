#include "games/farm/view/daily/attempt_result.hpp"

#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/daily/medals.hpp"
#include "games/farm/view/day/day_report.hpp"
#include "games/farm/view/widgets.hpp"
#include "ui/calendar.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::farm {
namespace {

std::vector<ReportLine> lines_of(const ui::Ui& ui, const AttemptReport& report, const DayState& day,
                                 const DailyBook& book) {
  const ui::Translator& tr = ui.tr;
  const Challenge challenge = plan_challenge(report.recording.date);
  const double score = report.recording.result.score;
  const int medal = challenge.medals_for(score);
  std::vector<ReportLine> lines;
  if (medal > 0)
    lines.push_back({medal_icon(medal), medal_name(tr, medal), tr("farm.medal.won"), ui.theme.good_ink});
  if (medal < std::ssize(challenge.medals)) {
    lines.push_back({medal_icon(medal + 1), medal_name(tr, medal + 1),
                     tr("farm.medal.missed", {{"n", tr.exact(challenge.medals[medal] - score)}}),
                     ui.theme.soft_ink});
  }
  if (report.best_before) {
    lines.push_back({art::trophy,
                     tr(report.best_of_day() ? "farm.daily.old_record" : "farm.daily.days_record"),
                     tr.exact(*report.best_before), ui.theme.ink});
  }
  lines.push_back(
      {art::bonfire, tr("farm.daily.streak"), tr.exact(book.streak(report.recording.date)), ui.theme.ink});
  std::ranges::move(report_lines(ui, day), std::back_inserter(lines));
  return lines;
}

std::string honour(const ui::Translator& tr, const AttemptReport& report) {
  if (report.best_ever) return tr("farm.daily.best_ever.badge");
  return report.best_before && report.best_of_day() ? tr("farm.daily.new_record") : "";
}

AfterAttempt draw_buttons(ui::Ui& ui, Rect& content) {
  Rect last = content.cut_bottom(ui.low() ? size::control : size::big_control - 8, size::gap);
  const Rect first =
      ui.low() ? last.cut_left(last.w * 0.5f, size::gap) : content.cut_bottom(size::control, size::gap);
  if (ui::button(ui, "watch", first.column(0, 2, size::gap), {ui.tr("farm.daily.watch"), ui::icons::play}))
    return AfterAttempt::watch;
  if (ui::button(ui, "share", first.column(1, 2, size::gap), {ui.tr("farm.share"), art::megaphone}))
    return AfterAttempt::share;
  const ui::Button back{.icon = ui::icons::back, .tooltip = ui.tr("farm.mode.daily.name")};
  if (ui::button(ui, "back", last.cut_left(size::big_control, size::gap), back) || ui.take(ui::Step::back))
    return AfterAttempt::close;
  const ui::Button again{.text = ui.tr("farm.again"),
                         .icon = art::again,
                         .look = ui::Look::primary,
                         .preferred = true,
                         .key = "KeyR",
                         .pad = "PadWest"};
  return ui::button(ui, "again", last, again) ? AfterAttempt::again : AfterAttempt::none;
}

}  // namespace

AfterAttempt draw_attempt_result(ui::Ui& ui, const AttemptReport& report, const DayState& day,
                                 const DailyBook& book, account::DailyBoard& board) {
  Report body{.day = day,
              .takings = report.recording.result.score,
              .exact = true,
              .honour = honour(ui.tr, report),
              .lines = lines_of(ui, report, day, book)};
  const std::string title = ui::date_text(ui.tr, report.recording.date);
  const bool wide = board.is_wide();
  const Vec2 extent{wide       ? board.dialog_size().x
                    : ui.low() ? 800.f
                               : 500.f,
                    ui::Dialog::trim.y + body.height() + (wide ? 2 : 3) * size::big_control};
  ui::Dialog dialog(ui, "farm.attempt.result", {.title = title, .size = extent, .closable = false});
  ui.wait_for_lull();
  if (wide) board.draw_within(dialog.content);
  const AfterAttempt choice = draw_buttons(ui, dialog.content);
  // A low screen has room for it only above the lines.
  if (!wide && !ui.low()) board.draw_button(dialog.content.cut_bottom(size::control, size::gap));
  if (ui.low())
    body.above_lines = [&board](Rect& area) { board.draw_button(area.cut_top(size::control, size::gap)); };
  draw_report(ui, dialog.content, body);
  return choice;
}

}  // namespace qm::farm
