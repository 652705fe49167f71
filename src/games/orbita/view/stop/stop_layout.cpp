#include "games/orbita/view/stop/stop_layout.hpp"

#include "games/orbita/view/parts/card_view.hpp"
#include "games/orbita/view/parts/status.hpp"
#include "games/orbita/view/parts/widgets.hpp"

namespace qm::orbita {
namespace {

constexpr float finger = 44;
constexpr float tight = 4;
// The counts of hands and swaps stand this far above their buttons.
constexpr float tag_room = 8;

Rect fit_card(Rect area) {
  const float width = std::min(area.w, area.h / CardView::tallness);
  return area.centred({width, width * CardView::tallness});
}

float rule_height(ui::Ui& ui, const State& state, float width) {
  if (state.guardian_here() == none) return 0;
  return ui::text_height(ui, guardian_blurb(ui.tr, state.guardian_here()).text, width - 2 * size::gap,
                         {.size = size::small_text - 1}) +
         6;
}

StopLayout wide(ui::Ui& ui, const State& state, bool teaching) {
  constexpr float gap = 12;
  StopLayout at;
  Rect room = ui.screen().inset(size::margin, gap).centred({1320, 860});
  Rect bottom = room.cut_bottom(88, gap).centred({1120, 88});
  const float button = std::min(200.f, bottom.w * 0.19f);
  at.swap = bottom.cut_left(button, gap).centred({button, 68});
  at.play = bottom.cut_right(button, gap).centred({button, 68});
  at.tray = bottom;

  const float middle = std::min((room.h - 76 - gap) / CardView::tallness, room.w * 0.42f);
  const float side = std::min(350.f, (room.w - middle) / 2 - 24);
  room = room.centred({middle + 2 * (side + 24), room.h});
  Rect left = room.cut_left(side, 24);
  Rect right = room.cut_right(side, 24);
  at.rack = room.cut_top(76, gap);
  at.card = fit_card(room);

  at.route = left.cut_top(116, gap);
  const float guardian = guardian_height(ui, state, side);
  const float spare = left.h - guardian - 88 - 2 * gap;
  const bool has_chances = spare >= 130 + gap + 60;
  at.score = left.cut_top(std::clamp(spare - (has_chances ? gap + 60 : 0), 100.f, 200.f), gap);
  if (has_chances) at.chances = left.cut_top(60, gap);
  at.guardian = left.cut_top(guardian, gap);
  at.constellation = left.cut_top(88);

  Rect tools = right.cut_top(52, gap);
  at.menu = tools.cut_right(52, size::gap);
  at.rules = tools.cut_right(52, size::gap);
  at.globe = tools.cut_right(tools.w > 200 ? 100 : 52, size::gap);
  at.purse = tools;
  at.preview = right.cut_top(170, gap);
  if (teaching) at.hint = right.cut_bottom(150, gap);
  at.steps = right;
  return at;
}

// A phone on its side.
StopLayout compact(ui::Ui& ui, const State& state, bool teaching) {
  StopLayout at;
  Rect room = ui.screen().inset(tight).centred({1000, 620});
  const float height = room.h > 440 ? 68 : 52;
  Rect bottom = room.cut_bottom(height, tight);
  const float button = std::min(150.f, (bottom.w - laws_of(state).tray * finger) / 2 - 2 * tight);
  at.swap = bottom.cut_left(button, tight).centred({button, 56});
  at.play = bottom.cut_right(button, tight).centred({button, 56});
  at.tray = bottom;

  const float middle = std::min(room.h / CardView::tallness, room.w * 0.46f);
  const float side = std::min(260.f, (room.w - middle) / 2 - 6);
  room = room.centred({middle + 2 * (side + 6), room.h});
  Rect left = room.cut_left(side, 6);
  Rect right = room.cut_right(side, 6);
  at.card = fit_card(room);

  left.cut_bottom(tag_room);
  at.score = left.cut_top(100, tight);
  Rect row = left.cut_top(finger, tight);
  at.guardian = row.cut_left(finger, tight);
  at.constellation = row.cut_left(finger, tight);
  at.purse = row.cut_left(100);
  (teaching ? at.hint : at.rule) = left.cut_top(teaching ? 200 : rule_height(ui, state, side));

  Rect tools = right.cut_top(finger, tight);
  right.cut_bottom(tag_room);
  at.menu = tools.column(2, 3, tight);
  at.rules = tools.column(1, 3, tight);
  at.globe = tools.column(0, 3, tight);
  at.rack = right.cut_bottom(96, tight);
  at.preview = right.centred({right.w, 170});
  return at;
}

StopLayout upright(ui::Ui& ui, const State& state, bool teaching) {
  StopLayout at;
  Rect room = ui.screen().inset(tight).centred({600, 1040});
  const bool tall = room.h > 740;
  const float gap = tall ? size::gap : tight;

  Rect top = room.cut_top(tall ? 56 : 48, gap);
  at.menu = top.cut_right(finger, tight).centred({finger, finger});
  at.purse = top.cut_right(room.w > 420 ? 96 : 64, tight).centred({96, finger});
  at.guardian = top.cut_left(top.h - 4, tight).centred({top.h - 4, top.h - 4});
  at.score = top;
  if (const float rule = rule_height(ui, state, room.w); rule > 0) at.rule = room.cut_top(rule, gap);

  Rect shelf = room.cut_top(teaching ? 2 * finger + tight : room.w > 420 ? 64 : 52, gap);
  if (teaching) {
    const Rect column = shelf.cut_right(finger, tight);
    at.globe = column.row(0, 2, tight);
    at.constellation = column.row(1, 2, tight);
    at.hint = shelf;
  } else {
    at.globe = shelf.cut_right(finger, tight).centred({finger, finger});
    at.constellation = shelf.cut_right(finger, tight).centred({finger, finger});
    at.rack = shelf;
  }

  const Rect buttons = room.cut_bottom(tall ? 60 : 48, gap);
  at.swap = buttons.column(0, 2, size::gap);
  at.play = buttons.column(1, 2, size::gap);
  const float each = room.w / laws_of(state).tray;
  const bool two_rows = each < finger || (each < 60 && room.h - room.w * CardView::tallness > 150);
  at.tray = room.cut_bottom(two_rows ? (tall ? 120 : 2 * finger + tight) : std::min(each + 10, 80.f), gap);
  at.preview = room.cut_bottom(tall ? 56 : finger, gap);
  at.card = fit_card(room);
  return at;
}

}  // namespace

StopLayout lay_out_stop(ui::Ui& ui, const State& state, bool teaching) {
  if (ui.upright()) return upright(ui, state, teaching);
  return ui.screen().w < 1040 || ui.screen().h < 660 ? compact(ui, state, teaching)
                                                     : wide(ui, state, teaching);
}

}  // namespace qm::orbita
