#include "games/farm/view/daily/history_page.hpp"

#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/daily/medals.hpp"
#include "games/farm/view/daily/score_chart.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "platform/platform.hpp"
#include "ui/calendar.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"
#include "ui/sounds.hpp"

namespace qm::farm {
namespace {

constexpr int days_per_sheet = 30;
constexpr float chart_height = 156;

// Keys and gamepads scroll by moving the focus, so whatever is only read must take it too.
void stop_for_focus(ui::Ui& ui, std::string_view id, Rect area) {
  ui::focus_ring(ui, ui.interact(id, area, {.last_resort = true, .passive = true}), area);
}

}  // namespace

void HistoryPage::draw(Rect area, Date today) {
  ui::Scroll scroll(ui_, "history", area);
  Rect& column = scroll.column;
  draw_figures(column, today);
  ui::heading(ui_, column, ui_.tr("farm.daily.chart", {{"n", ui_.tr.exact(charted_days)}}));
  const Rect chart = column.cut_top(chart_height, 4);
  stop_for_focus(ui_, "chart", chart);
  score_chart(ui_, chart, book_, today);
  if (book_.records().empty()) {
    grandpa_says(ui_, column.cut_top(136, size::gap), ui_.tr("farm.daily.welcome"));
  } else {
    draw_days(column);
  }
  column.cut_top(4);
  if (ui::button(ui_, "open", column.cut_top(size::control),
                 {ui_.tr("farm.replay.open"), ui::icons::import_save}))
    ui_.platform.pick_file();
}

void HistoryPage::draw_figures(Rect& column, Date today) {
  const ui::Translator& tr = ui_.tr;
  const DailyRecord* const record = book_.record(today);
  const auto best = [&tr](const DailyRecord* of) { return of != nullptr ? tr.exact(of->best) : "–"; };
  const std::pair<std::string, std::string> figures[] = {
      {best(record), tr("farm.daily.best_today")},
      {tr.exact(record != nullptr ? record->attempts : 0), tr("farm.daily.attempts_today")},
      {tr.exact(book_.streak(today)), tr("farm.daily.streak")},
      {best(book_.best_ever()), tr("farm.daily.best_ever")},
      {tr.exact(book_.records().size()), tr("farm.daily.days_played")},
      {tr.exact(book_.longest_streak()), tr("farm.daily.longest_streak")}};
  const Rect area = column.cut_top(2 * 56 + 4, 4);
  stop_for_focus(ui_, "figures", area);
  for (int i = 0; const auto& [value, name] : figures) {
    ui::figure_tile(ui_, area.row(i / 3, 2, 4).column(i % 3, 3, 4), value, name);
    ++i;
  }
}

void HistoryPage::draw_days(Rect& column) {
  const std::span<const DailyRecord> records = book_.records();
  const int count = static_cast<int>(records.size());
  const int sheets = (count + days_per_sheet - 1) / days_per_sheet;
  ui::heading(ui_, column, ui_.tr("farm.daily.history"));
  if (sheets > 1)
    ui::stepper(ui_, "sheet", column.cut_top(size::control, size::gap), sheet_, sheets,
                fraction(ui_.tr, sheet_ + 1, sheets));
  const int latest = count - 1 - std::min(sheet_, sheets - 1) * days_per_sheet;
  for (int i = latest; i >= 0 && i > latest - days_per_sheet; --i)
    draw_day(column.cut_top(size::control, 4), records[i]);
}

void HistoryPage::draw_day(Rect area, const DailyRecord& record) {
  const ui::Interaction state =
      ui_.interact("day." + record.date.text(), area, {.passive = !record.recording});
  ui::focus_ring(ui_, state, area);
  Rect row = ui::well(ui_, area).inset(-2, -4);
  const Rect watch = row.cut_right(28, size::gap);
  if (record.recording)
    ui_.canvas.icon(ui::icons::play, watch, {.stretch = Vec2{1, 1} * (1 + 0.2f * state.lit)});
  ui_.canvas.icon(medal_icon(plan_challenge(record.date).medals_for(record.best)), row.cut_left(30, 6));
  Rect when = row.cut_left(row.w * 0.5f);
  const std::string date = ui::date_text(ui_.tr, record.date);
  ui::figure(ui_, when.cut_top(22), date, size::body_text, ui_.theme.ink, ui::Align::left);
  ui::figure(ui_, when, ui_.tr.plural("farm.daily.attempts", record.attempts), size::small_text - 1,
             ui_.theme.soft_ink, ui::Align::left);
  const std::string score = ui_.tr.exact(record.best);
  const float width = ui::text_width(ui_, score, {.size = size::heading_text, .face = Face::display});
  ui::figure(ui_, row.cut_right(width, 4), score, size::heading_text, ui_.theme.ink, ui::Align::right);
  if (&record == book_.best_ever()) ui_.canvas.icon(art::crown, row.cut_right(32));
  if (!state.activated) return;
  ui_.play(ui::sounds::click);
  screening_.watch(*record.recording);
}

}  // namespace qm::farm
