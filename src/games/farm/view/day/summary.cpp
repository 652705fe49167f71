#include "games/farm/view/day/summary.hpp"

#include "games/farm/view/art/creatures.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/art/upgrade_icons.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "gfx/tween.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::farm {
namespace {

constexpr float takings_height = 72;
constexpr float harvest_height = 84;
constexpr float line_height = 36;
constexpr float progress_height = 60;
constexpr float count_up_seconds = 0.7f;

struct Line {
  gfx::Art icon;
  std::string name;
  std::string figure;
  Colour colour;
};

bool happened(const DayReport& report, StoryEvent::Kind kind) {
  return std::ranges::contains(report.events, kind, &StoryEvent::kind);
}

std::vector<Line> lines_of(const ui::Ui& ui, const DayState& day) {
  const ui::Translator& tr = ui.tr;
  const DaySummary& summary = day.summary;
  std::vector<Line> lines;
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

void draw_takings(ui::Ui& ui, Rect area, const DayReport& report, float counted) {
  const ui::Label style{.size = size::huge_text, .colour = palette::corn, .outlined = true};
  const double coins = report.day.summary.coins;
  Rect middle = area.centred({ui::text_width(ui, "+" + ui.tr.amount(coins), style) + 72, area.h});
  ui.canvas.icon(art::coin, middle.cut_left(56, size::gap),
                 {.stretch = {std::cos(counted * gfx::full_turn * ui.motion()), 1}});
  ui.canvas.text("+" + ui.tr.amount(coins * counted), middle.at(0, 0.5f), ui::text_style(ui, style));
  if (!report.record || counted < 1) return;
  const std::string text = ui.tr("farm.summary.record");
  const float half = ui.canvas.text_width(text, {size::small_text, Face::display}) / 2 + size::gap;
  ui::badge(ui, {std::min(middle.right() + half - 12, area.right() - half), area.y + 8}, text);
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

void draw_report(ui::Ui& ui, Rect area, const DayReport& report, const std::vector<Line>& lines) {
  const float counted = gfx::ease_out(ui.layer_age() / count_up_seconds);
  // With no height to spare, the takings stand beside the rest.
  Rect beside = ui.low() ? area.cut_left(area.w * 0.44f, size::margin) : Rect{};
  const auto draw_gains = [&](Rect& column) {
    draw_takings(ui, column.cut_top(takings_height), report, counted);
    draw_harvest(ui, column.cut_top(harvest_height, size::gap), report.day.summary);
  };
  if (ui.low()) draw_gains(beside);
  ui::Scroll scroll(ui, "report", area, {.focusable = true});
  if (!ui.low()) draw_gains(scroll.column);
  draw_progress(ui, scroll.column.cut_top(progress_height, size::gap), report, counted);
  for (const Line& line : lines) {
    figure_row(ui, scroll.column.cut_top(line_height).inset(4, 2), line.icon, line.name, line.figure,
               line.colour);
  }
}

}  // namespace

SummaryChoice draw_summary(ui::Ui& ui, const DayReport& report, const Story& story) {
  const std::vector<Line> lines = lines_of(ui, report.day);
  const float body =
      takings_height + harvest_height + progress_height + 2 * size::gap + lines.size() * line_height;
  const std::string title = ui.tr("farm.summary.title", {{"day", ui.tr.amount(report.number)}});
  const Vec2 extent{ui.low() ? 800.f : 500.f,
                    ui::Dialog::trim.y + body + size::big_control + size::margin + 1};
  ui::Dialog dialog(ui, "farm.summary", {.title = title, .size = extent, .closable = false});
  ui.wait_for_lull();
  Rect buttons = dialog.content.cut_bottom(ui.low() ? size::control : size::big_control, size::margin);
  draw_report(ui, dialog.content, report, lines);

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
