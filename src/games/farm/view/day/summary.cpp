#include "games/farm/view/day/summary.hpp"

#include "games/farm/view/day/day_report.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "ui/buttons.hpp"
#include "ui/panels.hpp"

namespace qm::farm {
namespace {

bool happened(const DayReport& report, StoryEvent::Kind kind) {
  return std::ranges::contains(report.events, kind, &StoryEvent::kind);
}

void draw_progress(ui::Ui& ui, Rect area, const DayReport& report, float counted) {
  const bool cleared = happened(report, StoryEvent::Kind::field_cleared);
  const bool summoned = happened(report, StoryEvent::Kind::king_summoned);
  const DayState& day = report.day;
  counted_bar(ui, area.cut_bottom(26, 2), day.setup.progress + day.summary.pulled.total() * counted,
              field_goal(report.place), cleared ? palette::corn : palette::leaf);
  const std::string text = cleared    ? ui.tr("farm.summary.cleared")
                           : summoned ? ui.tr("farm.day.king_coming")
                                      : place_name(ui.tr, report.place);
  ui::label(ui, area, text,
            {.face = Face::display,
             .colour = cleared ? ui.theme.good_ink : ui.theme.ink,
             .align = ui::Align::centre});
}

}  // namespace

SummaryChoice draw_summary(ui::Ui& ui, const DayReport& report, const Story& story) {
  const Report body{.day = report.day,
                    .takings = report.day.summary.coins,
                    .honour = report.record ? ui.tr("farm.summary.record") : "",
                    .progress = [&](Rect area, float counted) { draw_progress(ui, area, report, counted); },
                    .lines = report_lines(ui, report.day)};
  const std::string title = ui.tr("farm.summary.title", {{"day", ui.tr.amount(report.number)}});
  const Vec2 extent{ui.low() ? 800.f : 500.f,
                    ui::Dialog::trim.y + body.height() + size::big_control + size::margin + 1};
  ui::Dialog dialog(ui, "farm.summary", {.title = title, .size = extent, .closable = false});
  ui.wait_for_lull();
  Rect buttons = dialog.content.cut_bottom(ui.low() ? size::control : size::big_control, size::margin);
  draw_report(ui, dialog.content, body);

  // The first days, and any with news, lead through the shed.
  const bool may_skip_shed =
      report.number > 2 && story.pending_letter() == nullptr && !story.state().ending_pending;
  if (may_skip_shed &&
      ui::button(ui, "next_day", buttons.cut_left(buttons.w * 0.44f, size::gap),
                 {.text = next_day_name(ui.tr, story.state()), .key = "KeyN", .pad = "PadNorth"})) {
    return SummaryChoice::next_day;
  }
  const std::string onward = ui.tr(story.state().ending_pending ? "farm.continue" : "farm.summary.to_shed");
  const bool leave =
      ui::button(ui, "shed", buttons, {.text = onward, .look = ui::Look::primary, .preferred = true});
  return leave || ui.take(ui::Step::back) ? SummaryChoice::shed : SummaryChoice::none;
}

}  // namespace qm::farm
