#include "games/farm/view/daily/score_card.hpp"

#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "ui/calendar.hpp"
#include "ui/panels.hpp"

namespace qm::farm {
namespace {

constexpr double alarming_seconds = 3;

void draw_date(ui::Ui& ui, Rect area, Date date) {
  ui.canvas.icon(art::calendar, area.cut_left(std::min(area.h, 28.f), 4));
  ui::figure(ui, area, ui::date_text(ui.tr, date), size::body_text, ui.theme.soft_ink, ui::Align::left);
}

std::string race_text(const ui::Translator& tr, double score, const Rivals& rivals) {
  if (rivals.finish) return tr("farm.replay.finish", {{"score", tr.exact(*rivals.finish)}});
  if (!rivals.record) return tr("farm.daily.no_record");
  if (score > *rivals.record) return tr("farm.daily.new_record");
  return tr("farm.daily.record", {{"score", tr.exact(*rivals.record)}});
}

void draw_race(ui::Ui& ui, Rect bar, double score, const Rivals& rivals) {
  const std::optional<double> mark = rivals.finish ? rivals.finish : rivals.record;
  const auto share = [&](double amount) {
    return static_cast<float>(amount / std::max({1.0, *mark, score}));
  };
  ui::progress_bar(ui, bar, mark ? ui.eased("race", "share", share(score), 14) : 0,
                   score > mark ? palette::corn : palette::leaf);
  if (rivals.ghost) {
    const Vec2 at = bar.inset(8, 0).at(ui.eased("race", "ghost", share(*rivals.ghost), 14), 0);
    ui.canvas.icon(art::ghost, Rect::around(at - Vec2{0, 1}, {22, 22}));
  }
  const std::string text = race_text(ui.tr, score, rivals);
  const gfx::TextStyle style{size::small_text + 1, Face::display, ui.theme.paper, ui.theme.ink,
                             ui::Align::centre};
  const auto fitted =
      ui.canvas.zoomed(bar.centre(), std::min(1.f, (bar.w - 16) / ui.canvas.text_width(text, style)));
  ui.canvas.text(text, bar.centre(), style);
}

void draw_infestation(ui::Ui& ui, Rect area, const DayState& day) {
  using enum DaySummary::BossResult;
  const InfestationPlan& plan = *day.setup.infestation;
  const double wait = std::ceil((plan.start_tick - day.tick) / double{ticks_per_second});
  const DaySummary::BossResult result = day.summary.boss;
  const std::string text = result == none
                               ? ui.tr("farm.daily.infestation_in", {{"time", seconds_text(ui.tr, wait)}})
                           : result == defeated ? ui.tr("farm.day.boss_down")
                                                : boss_name(ui.tr, plan.kind, false);
  const Colour colour = result == defeated         ? ui.theme.good_ink
                        : wait <= alarming_seconds ? ui.theme.bad_ink
                                                   : ui.theme.ink;
  ui.canvas.icon(art::boss_portrait(type_of(plan.kind).id),
                 area.cut_left(std::min(area.h, area.w * 0.2f), 4));
  ui::label(ui, area, text, {.size = size::body_text - 1, .face = Face::display, .colour = colour});
}

}  // namespace

Vec2 score_card(ui::Ui& ui, Rect area, const Attempt& attempt, const Rivals& rivals, float pulse) {
  Rect content = ui::card(ui, area);
  const bool tall = content.h > 140;
  draw_infestation(ui, content.cut_bottom(tall ? 48 : 30, 4), attempt.day().state());
  const Rect bar = content.cut_bottom(30, tall ? 8 : 4);
  draw_date(ui, tall ? content.cut_top(28) : content.cut_right(content.w * 0.5f, 4),
            attempt.challenge().date);
  const Rect coin = content.cut_left(std::min(content.h, 44.f), 4);
  ui.canvas.icon(art::coin, coin, {.stretch = Vec2{1, 1} * (1 + 0.25f * pulse * ui.motion())});
  const float shown = ui.eased("score", "shown", static_cast<float>(attempt.score()), 14);
  ui::figure(ui, content, ui.tr.exact(std::round(shown)), tall ? size::huge_text - 8 : size::title_text,
             ui.theme.ink, ui::Align::left);
  draw_race(ui, bar, attempt.score(), rivals);
  return coin.centre();
}

}  // namespace qm::farm
