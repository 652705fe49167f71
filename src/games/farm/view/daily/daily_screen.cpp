#include "games/farm/view/daily/daily_screen.hpp"

#include "account/account.hpp"
#include "audio/mixer.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/daily/today_page.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/widgets.hpp"
#include "ui/calendar.hpp"
#include "ui/icons.hpp"

namespace qm::farm {

// A guest starts on the history, since showing the board would ask the server for it.
DailyScreen::DailyScreen(Session& session, Screening& screening)
    : session_(session),
      screening_(screening),
      ui_(session.shell.ui),
      history_(session, screening),
      side_page_(session.shell.account.signed_in() ? 0 : 1) {
  screening.board.put_away();
}

DailyScreen::Request DailyScreen::frame() {
  ui_.begin_layer("farm.daily");
  ui_.mixer.play_tune(&sounds::shed_tune);
  const Challenge today = plan_challenge(ui::today(ui_));
  draw_meadow(ui_, today.field);
  Rect room = menu_room(ui_);
  const bool leave = top_bar(ui_, room, ui_.tr("farm.mode.daily.name"),
                             {.icon = ui::icons::back, .tooltip = ui_.tr("farm.gate"), .last_resort = true});
  const bool roomy = room.w >= 860 && !ui_.low();
  const bool play = roomy ? draw_side_by_side(room, today) : draw_on_tabs(room, today);
  return leave ? Request::leave : play ? Request::play : Request::none;
}

bool DailyScreen::draw_side_by_side(Rect room, const Challenge& today) {
  room = room.centred({1000, 680});
  Rect left = ui::panel(ui_, room.column(0, 2, size::margin));
  const bool play = draw_actions(left, today.date, true);
  draw_today(session_, left, today);
  Rect right = ui::panel(ui_, room.column(1, 2, size::margin));
  const ui::Tab tabs[] = {{"board", ui_.tr("board.title"), ui::icons::trophy},
                          {"history", ui_.tr("farm.daily.history"), art::calendar}};
  ui::tabs(ui_, right.cut_top(size::control, size::gap), tabs, side_page_);
  side_page_ == 0 ? screening_.board.draw(right) : history_.draw(right, today.date);
  return play;
}

bool DailyScreen::draw_on_tabs(Rect room, const Challenge& today) {
  room = room.centred({ui_.low() ? 900.f : 560.f, room.h});
  Rect side = ui_.low() ? ui::card(ui_, room.cut_right(std::max(216.f, room.w * 0.32f), size::gap)) : Rect{};
  const ui::Tab tabs[] = {{"today", ui_.tr("farm.daily.today"), art::calendar},
                          {"history", ui_.tr("farm.daily.history"), art::medal},
                          {"board", ui_.tr("board.title"), ui::icons::trophy}};
  ui::tabs(ui_, room.cut_top(size::control, 4), tabs, page_);
  Rect page = ui::card(ui_, room).inset(0, 4);
  const bool play = draw_actions(ui_.low() ? side : page, today.date, ui_.low() || page_ == 0);
  if (side.h > 48) ui_.canvas.icon(grandpa_at_ease(ui_), side);
  if (page_ == 0) draw_today(session_, page, today);
  if (page_ == 1) history_.draw(page, today.date);
  if (page_ == 2) screening_.board.draw(page);
  return play;
}

bool DailyScreen::draw_actions(Rect& area, Date today, bool with_best) {
  const DailyRecord* const record = session_.daily.record(today);
  const ui::Button play{.text = ui_.tr(record != nullptr ? "farm.daily.play_again" : "common.play"),
                        .icon = ui::icons::play,
                        .look = ui::Look::primary,
                        .preferred = true};
  const bool pressed =
      ui::button(ui_, "play", area.cut_bottom(ui_.upright() ? 56 : size::big_control, size::gap), play);
  if (!with_best || record == nullptr || !record->recording) return pressed;

  const bool stacked = area.w < 280;
  const Rect both = area.cut_bottom(stacked ? 2 * size::control + 4 : size::control, 4);
  const auto half = [&](int which) {
    return stacked ? both.row(which, 2, 4) : both.column(which, 2, size::gap);
  };
  if (ui::button(ui_, "watch", half(0), {ui_.tr("farm.daily.watch_best"), ui::icons::play}))
    screening_.watch(*record->recording);
  if (ui::button(ui_, "share", half(1), {ui_.tr("farm.share"), art::megaphone}))
    screening_.share(*record->recording);
  ghost_switch(session_, area.cut_bottom(size::control, size::gap));
  return pressed;
}

}  // namespace qm::farm
