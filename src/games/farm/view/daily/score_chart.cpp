#include "games/farm/view/daily/score_chart.hpp"

#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/widgets.hpp"
#include "gfx/tween.hpp"
#include "ui/calendar.hpp"
#include "ui/panels.hpp"

namespace qm::farm {
namespace {

constexpr float headroom = 20;

Date date_of(int bar, Date today) { return today.plus_days(bar + 1 - charted_days); }

void draw_scale(ui::Ui& ui, Rect margin, Rect plot, double highest) {
  const Colour faint = ui.theme.frame.faded(0.35f);
  for (const float down : {0.f, 0.5f, 1.f}) {
    ui.canvas.line(plot.at(0, down), plot.at(1, down), 1.5f, faint);
    if (highest > 0 && down < 1) {
      ui::figure(ui, Rect::around({margin.centre().x, plot.at(0, down).y}, {margin.w, 16}),
                 ui.tr.amount(highest * (1 - down)), 12, ui.theme.soft_ink, ui::Align::right);
    }
  }
}

void draw_bar(ui::Ui& ui, Rect slot, float share, Colour colour, bool crowned) {
  const Rect bar = slot.inset(slot.w * 0.12f, 0).cut_bottom(std::max(6.f, slot.h * share));
  ui.canvas.box(bar, {.fill = palette::light(colour, 0.2f), .fill_bottom = colour, .radius = 4, .border = 2});
  if (crowned) ui.canvas.sprite(art::crown, bar.at(0.5f, 0) + Vec2{0, 1}, {.scale = 0.72f});
}

}  // namespace

void score_chart(ui::Ui& ui, Rect area, const DailyBook& book, Date today) {
  double highest = 0;
  for (int bar = 0; bar < charted_days; ++bar)
    if (const DailyRecord* record = book.record(date_of(bar, today)))
      highest = std::max(highest, record->best);

  constexpr double round_step = 200;
  highest = std::ceil(highest / round_step) * round_step;

  Rect plot = ui::well(ui, area).inset(-6, -4);
  const Rect margin = plot.cut_left(highest > 0 ? 34 : 0, 3);
  const Rect labels = plot.cut_bottom(18, 2);
  plot.cut_top(headroom);
  draw_scale(ui, margin, plot, highest);
  if (highest == 0)
    ui::label(ui, Rect(plot).cut_top(plot.h / 2), ui.tr("farm.daily.chart.empty"),
              {.size = size::small_text, .colour = ui.theme.soft_ink, .align = ui::Align::centre});
  for (int bar = 0; bar < charted_days; ++bar) {
    const Date date = date_of(bar, today);
    const Rect slot = plot.column(bar, charted_days);
    const Rect label = labels.column(bar, charted_days);
    const bool is_today = date == today;
    if (is_today) ui.canvas.box(label.inset(-1, 0), {.fill = ui.theme.sign, .radius = 6});
    const bool crowded = label.w < 16 * ui.text_scale() && (charted_days - bar) % 2 == 0;
    if (!crowded)
      ui::figure(ui, label.inset(1, 0), ui.tr.exact(date.day), 12,
                 is_today ? palette::white : ui.theme.soft_ink);
    const DailyRecord* const record = book.record(date);
    if (record == nullptr) continue;
    const float grown = ui.motion() > 0 ? gfx::ease_out(ui.layer_age() * 3 - bar * 0.04f) : 1;
    const bool crowned = record == book.best_ever();
    draw_bar(ui, slot, grown * static_cast<float>(record->best / std::max(1.0, highest)),
             crowned ? palette::corn : palette::leaf, crowned);
    if (ui.hovering(slot))
      ui.show_tooltip(slot, ui::date_text(ui.tr, date) + " • " + ui.tr.exact(record->best));
  }
}

}  // namespace qm::farm
