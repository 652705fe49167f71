#include "games/farm/view/daily/today_page.hpp"

#include "games/farm/view/art/backdrops.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/daily/medals.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "ui/calendar.hpp"
#include "ui/fields.hpp"
#include "ui/scroll.hpp"

namespace qm::farm {
namespace {

void draw_fact(ui::Ui& ui, Rect& column, const gfx::Art& icon, std::string_view text) {
  constexpr float picture = 32;
  const float height = std::max(picture, ui::text_height(ui, text, column.w - picture - size::gap));
  Rect row = column.cut_top(height, 4);
  ui.canvas.icon(icon, row.cut_left(picture, size::gap));
  ui::label(ui, row, text);
}

void draw_framed_picture(ui::Ui& ui, Rect area, const Challenge& challenge) {
  draw_challenge_picture(ui, area.inset(3), challenge);
  picture_frame(ui, area.inset(3));
}

float picture_height(float width) {
  return (width - 6) * art::farm_postcard.bounds.h / art::farm_postcard.bounds.w + 6;
}

void draw_date(ui::Ui& ui, Rect date, Rect countdown, const Challenge& challenge, ui::Align countdown_side) {
  ui::figure(ui, date, ui::date_text(ui.tr, challenge.date), size::title_text, ui.theme.ink, ui::Align::left);
  ui::figure(ui, countdown, ui::countdown_text(ui), size::body_text - 1, ui.theme.soft_ink, countdown_side);
}

// The picture stands above the date if the page has the height for it, and beside it if not.
void draw_heading(ui::Ui& ui, Rect& column, const Challenge& challenge, float page_height) {
  constexpr float least_large_picture = 180;
  const float rest_of_page = (challenge.at_weekend() ? 290 : 254) * ui.text_scale();
  if (const float height = std::min(picture_height(column.w), page_height - rest_of_page);
      height >= least_large_picture) {
    const float width = (height - 6) * art::farm_postcard.bounds.w / art::farm_postcard.bounds.h + 6;
    draw_framed_picture(ui, column.cut_top(height, 4).centred({width, height}), challenge);
    const Rect row = column.cut_top(40);
    return draw_date(ui, row.column(0, 2, size::gap), row.column(1, 2, size::gap), challenge,
                     ui::Align::right);
  }
  const float width = std::min(column.w * 0.52f, 246.f);
  Rect row = column.cut_top(picture_height(width), size::gap);
  draw_framed_picture(ui, row.cut_left(width, 12), challenge);
  row = row.centred({row.w, 64});
  const Rect date = row.cut_top(38);
  draw_date(ui, date, row, challenge, ui::Align::left);
}

}  // namespace

std::string challenge_task(const ui::Translator& tr, const Challenge& challenge) {
  return tr("farm.daily.task", {{"time", seconds_text(tr, challenge.setup.stats.stamina)}});
}

void draw_challenge_picture(ui::Ui& ui, Rect area, const Challenge& challenge) {
  const gfx::Art card = art::field_postcard(art::look_of(challenge.field));
  const auto inside = ui.canvas.placed(area.origin(), area.w / card.bounds.w);
  ui.canvas.sprite(card, {});
  const float breath = 0.03f * std::sin(ui.sway_time() * 2.6f);
  ui.canvas.sprite(art::boss_portrait(type_of(challenge.setup.infestation->kind).id),
                   card.bounds.at(0.5f, 0.88f), {.scale = 1.5f, .stretch = {1 - breath, 1 + breath}});
}

void describe_challenge(ui::Ui& ui, Rect& column, const Challenge& challenge) {
  const ui::Translator& tr = ui.tr;
  const InfestationPlan& plan = *challenge.setup.infestation;
  draw_fact(ui, column, art::coin, challenge_task(tr, challenge));
  draw_fact(ui, column, art::field_flag, field_name(tr, challenge.field));
  draw_fact(
      ui, column, art::boss_portrait(type_of(plan.kind).id),
      tr("farm.daily.boss_comes", {{"boss", boss_name(tr, plan.kind, false)},
                                   {"time", seconds_text(tr, plan.start_tick / double{ticks_per_second})}}));
  if (challenge.at_weekend())
    draw_fact(ui, column, art::sun,
              tr("farm.daily.weekend", {{"time", seconds_text(tr, weekend_extra_seconds)}}));
}

void draw_today(const Session& session, Rect area, const Challenge& challenge) {
  ui::Ui& ui = session.shell.ui;
  const DailyRecord* const record = session.daily.record(challenge.date);
  ui::Scroll scroll(ui, "today", area, {.focusable = true});
  draw_heading(ui, scroll.column, challenge, area.h);
  describe_challenge(ui, scroll.column, challenge);
  draw_medal_scores(ui, scroll.column.cut_top(44, size::gap), challenge,
                    record != nullptr ? record->best : 0);
  ui::flow_text(ui, scroll.column, ui.tr("farm.daily.about"),
                {.size = size::small_text, .colour = ui.theme.soft_ink}, 0);
}

void ghost_switch(Session& session, Rect area) {
  ui::Ui& ui = session.shell.ui;
  if (ui::toggle(ui, "ghost", area, session.daily.shows_ghost)) session.save();
  area.cut_right(76);
  if (area.w > 160) ui.canvas.icon(art::ghost, area.cut_left(32, size::gap));
  ui::label(ui, area, ui.tr(area.w > 160 ? "farm.daily.ghost" : "farm.daily.ghost.short"));
}

}  // namespace qm::farm
