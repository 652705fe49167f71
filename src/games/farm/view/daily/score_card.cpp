#include "games/farm/view/daily/score_card.hpp"

#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/daily/medals.hpp"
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

struct Aim {
  double score = 0;
  std::string text;
};

// The day's record or, until there is one, the next medal.
Aim aim_of(const ui::Translator& tr, const Attempt& attempt, const Rivals& rivals) {
  if (rivals.finish) return {*rivals.finish, tr("farm.replay.finish", {{"score", tr.exact(*rivals.finish)}})};
  if (rivals.record && attempt.score() > *rivals.record) return {*rivals.record, tr("farm.daily.new_record")};
  if (rivals.record) return {*rivals.record, tr("farm.daily.record", {{"score", tr.exact(*rivals.record)}})};
  const Challenge& challenge = attempt.challenge();
  const int medal =
      std::min(challenge.medals_for(attempt.score()) + 1, static_cast<int>(challenge.medals.size()));
  const double score = challenge.medals[medal - 1];
  return {score, medal_name(tr, medal) + ": " + tr.exact(score)};
}

void draw_race(ui::Ui& ui, Rect bar, const Attempt& attempt, const Rivals& rivals) {
  const auto [mark, text] = aim_of(ui.tr, attempt, rivals);
  const auto share = static_cast<float>(std::min(1.0, attempt.score() / std::max(1.0, mark)));
  ui::progress_bar(ui, bar, ui.eased("race", "share", share, 14),
                   attempt.score() > mark ? palette::corn : palette::leaf);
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
  const int medal = attempt.challenge().medals_for(attempt.score());
  ui.canvas.icon(medal > 0 ? medal_icon(medal) : art::coin, coin,
                 {.stretch = Vec2{1, 1} * (1 + 0.25f * pulse * ui.motion())});
  const float shown = ui.eased("score", "shown", static_cast<float>(attempt.score()), 14);
  ui::figure(ui, content, ui.tr.exact(std::round(shown)), tall ? size::huge_text - 8 : size::title_text,
             ui.theme.ink, ui::Align::left);
  draw_race(ui, bar, attempt, rivals);
  return coin.centre();
}

void ghost_card(ui::Ui& ui, Rect area, double lead) {
  const bool wide = area.w > area.h;
  Rect content = ui::card(ui, area).inset(wide ? -4 : -8, -2);
  ui.canvas.icon(art::ghost, wide ? content.cut_left(content.h, 4) : content.cut_top(content.h * 0.6f));
  const std::string gap = ui.tr.exact(std::abs(lead));
  const std::string text = wide ? ui.tr(lead < 0 ? "farm.daily.behind" : "farm.daily.ahead", {{"n", gap}})
                                : (lead < 0 ? "−" : "+") + gap;
  ui::figure(ui, content, text, size::body_text, lead < 0 ? ui.theme.bad_ink : ui.theme.good_ink);
}

}  // namespace qm::farm
