#include "games/farm/view/day/day_report.hpp"

#include "games/farm/view/art/creatures.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/art/upgrade_icons.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "gfx/tween.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::farm {
namespace {

constexpr float takings_height = 72;
constexpr float harvest_height = 84;
constexpr float line_height = 36;
constexpr float progress_height = 60;
constexpr float count_up_seconds = 0.7f;

void draw_takings(ui::Ui& ui, Rect area, const Report& report, float counted) {
  const ui::Label style{.size = size::huge_text, .colour = palette::corn, .outlined = true};
  const auto written = [&](double coins) {
    return report.exact ? ui.tr.exact(coins) : "+" + ui.tr.amount(coins);
  };
  Rect middle = area.centred({ui::text_width(ui, written(report.takings), style) + 72, area.h});
  ui.canvas.icon(art::coin, middle.cut_left(56, size::gap),
                 {.stretch = {std::cos(counted * gfx::full_turn * ui.motion()), 1}});
  ui.canvas.text(written(report.takings * counted), middle.at(0, 0.5f), ui::text_style(ui, style));
  if (report.honour.empty() || counted < 1) return;
  const float half = ui.canvas.text_width(report.honour, {size::small_text, Face::display}) / 2 + size::gap;
  ui::badge(ui, {std::min(middle.right() + half - 12, area.right() - half), area.y + 8}, report.honour);
}

void draw_harvest(ui::Ui& ui, Rect area, const DaySummary& summary) {
  area = ui::well(ui, area);
  const int kinds = std::ranges::count_if(summary.pulled.values, [](int pulled) { return pulled > 0; });
  if (kinds == 0)
    return ui::label(ui, area, ui.tr("farm.summary.nothing"),
                     {.colour = ui.theme.soft_ink, .align = ui::Align::centre});
  area = area.centred({kinds * 72.f, area.h});
  int index = 0;
  for (const PlantType& type : plant_types) {
    if (summary.pulled[type.kind] == 0) continue;
    Rect cell = area.column(index, kinds);
    const auto popped =
        ui.canvas.zoomed(cell.centre(), gfx::overshoot((ui.layer_age() - 0.06f * index++) * 5));
    ui::label(ui, cell.cut_bottom(20), ui.tr.amount(summary.pulled[type.kind]),
              {.size = cell.w < 44 ? size::small_text : size::body_text,
               .face = Face::display,
               .align = ui::Align::centre});
    ui.canvas.icon(art::plant_portrait(type.id), cell.centred({48, 48}));
  }
}

}  // namespace

std::vector<ReportLine> report_lines(const ui::Ui& ui, const DayState& day) {
  const ui::Translator& tr = ui.tr;
  const DaySummary& summary = day.summary;
  std::vector<ReportLine> lines;
  const auto add = [&](double amount, const gfx::Art& icon, std::string_view key, const char* sign,
                       Colour colour) {
    if (amount >= 1) lines.push_back({icon, tr(key), sign + tr.amount(amount), colour});
  };
  if (summary.boss != DaySummary::BossResult::none) {
    const bool won = summary.boss == DaySummary::BossResult::defeated;
    const std::string name = boss_name(tr, day.setup.infestation->kind, day.setup.infestation->king);
    lines.push_back(
        {art::crown, name,
         won ? tr("farm.summary.defeated")
             : tr("farm.summary.escaped",
                  {{"health", tr.percent(std::ceil(day.boss->health / day.boss->max_health * 100) / 100)}}),
         won ? ui.theme.good_ink : ui.theme.bad_ink});
  }
  add(summary.seeds, art::rare_seed, "farm.seeds", "+", ui.theme.good_ink);
  add(summary.best_stomp > 1 ? summary.best_stomp : 0, art::boot, "farm.summary.best_stomp", "",
      ui.theme.ink);
  add(summary.coins_gleaned, art::upgrade_icon("gleaning"), "farm.summary.gleaned", "+", ui.theme.good_ink);
  add(summary.coins_left, art::coin, "farm.summary.left", "−", ui.theme.bad_ink);
  add(summary.coins_stolen, art::ant(0), "farm.summary.stolen", "−", ui.theme.bad_ink);
  return lines;
}

float Report::height() const {
  return takings_height + harvest_height + size::gap + (progress ? progress_height + size::gap : 0) +
         lines.size() * line_height;
}

void draw_report(ui::Ui& ui, Rect area, const Report& report) {
  const float counted = gfx::ease_out(ui.layer_age() / count_up_seconds);
  // With no height to spare, the takings stand beside the rest.
  Rect beside = ui.low() ? area.cut_left(area.w * 0.44f, size::margin) : Rect{};
  const auto draw_gains = [&](Rect& column) {
    draw_takings(ui, column.cut_top(takings_height), report, counted);
    draw_harvest(ui, column.cut_top(harvest_height, size::gap), report.day.summary);
  };
  if (ui.low()) draw_gains(beside);
  if (report.above_lines) report.above_lines(area);
  ui::Scroll scroll(ui, "report", area, {.focusable = true});
  if (!ui.low()) draw_gains(scroll.column);
  if (report.progress) report.progress(scroll.column.cut_top(progress_height, size::gap), counted);
  for (const ReportLine& line : report.lines) {
    figure_row(ui, scroll.column.cut_top(line_height).inset(4, 2), line.icon, line.name, line.figure,
               line.colour);
  }
}

}  // namespace qm::farm
