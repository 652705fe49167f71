#include "games/mines/view/board/hud.hpp"

#include "games/mines/view/actions.hpp"
#include "games/mines/view/art/icons.hpp"
#include "games/mines/view/art/meadow.hpp"
#include "games/mines/view/wording.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/text.hpp"

namespace qm::mines {
namespace {

namespace size = ui::size;

constexpr float tight = 4;
constexpr float widest_cell = 80;
constexpr float least_fitted_cell = 24;

void place_tools(Layout& layout, Rect row, float gap) {
  layout.zoom_in = row.cut_right(size::control, gap);
  layout.zoom_out = row.cut_right(size::control, gap);
  layout.hint = row.column(0, 2, gap);
  layout.mode = row.column(1, 2, gap);
}

void place_gauges(Layout& layout, Rect row) {
  const float each = (row.w - row.h) / 2 - tight;
  layout.face = row.centred({row.h, row.h});
  row = row.centred({row.w, size::control});
  layout.counter = row.cut_left(each);
  layout.clock = row.cut_right(each);
}

Layout upright_layout(const ui::Ui& ui, bool with_result) {
  Layout layout;
  Rect room = ui.screen().inset(size::gap);
  const auto bar = [](Rect area) { return area.centred({560, area.h}); };
  Rect top = bar(room.cut_top(56, tight));
  layout.menu = top.cut_left(size::control, tight).centred({size::control, size::control});
  layout.boards = top.cut_right(size::control, tight).centred({size::control, size::control});
  place_gauges(layout, top);
  const bool tall = room.h > 680;
  Rect beside_result = room;
  layout.result = bar(beside_result.cut_bottom((tall ? 272 : 226) * (ui.text_scale() + 1) / 2, tight));
  place_tools(layout, bar(room.cut_bottom(tall ? 56 : size::control, size::gap)), tight);
  layout.note = bar(room.cut_bottom((tall ? 104 : 84) * ui.text_scale(), tight));
  layout.board = (with_result ? beside_result : room).inset(-tight, 0);
  return layout;
}

Layout low_layout(const ui::Ui& ui, bool with_result) {
  Layout layout;
  Rect room = ui.screen().inset(size::gap);
  Rect column = room.cut_right(std::clamp(room.w * 0.33f, 236.f, 300.f), tight);
  layout.board = room;
  Rect top = column.cut_top(size::control, tight);
  layout.menu = top.cut_left(size::control, tight);
  layout.boards = top.cut_right(size::control, tight);
  layout.face = top.centred({size::control + tight, size::control + tight});
  layout.result = column;
  const Rect gauges = column.cut_top(36, tight);
  // The result needs the gauges' row, and gives the time itself.
  if (!with_result) {
    layout.counter = gauges.column(0, 2, tight);
    layout.clock = gauges.column(1, 2, tight);
  }
  place_tools(layout, column.cut_bottom(size::control, size::gap), tight);
  layout.note = column;
  return layout;
}

// The board and its rail stand together in the middle, however wide the screen.
Layout roomy_layout(const ui::Ui& ui, const Field& field) {
  constexpr Vec2 rail_size{328, 700};
  Layout layout;
  Rect room = ui.screen().inset(size::gap);
  const float cell = std::min(widest_cell, room.h / (field.height() + 1));
  // One that will be zoomed into has use for all the room there is.
  const float wanted = cell < least_fitted_cell ? room.w : std::max(room.h, cell * (field.width() + 1));
  room = room.centred({wanted + size::gap + rail_size.x, room.h});
  layout.rail = room.cut_right(rail_size.x, size::gap).centred(rail_size);
  layout.board = room;
  Rect column = layout.rail.inset(22);
  Rect top = column.cut_top(size::control, size::gap);
  layout.menu = top.cut_left(size::control, size::gap);
  layout.daily = top.cut_right(size::control, size::gap);
  layout.boards = top;
  layout.caption = column.cut_top(48, tight);
  place_gauges(layout, column.cut_top(72, size::gap));
  layout.result = column;
  Rect last = column.cut_bottom(size::control, size::gap);
  layout.zoom_in = last.cut_right(size::control, size::gap);
  layout.zoom_out = last.cut_right(size::control, size::gap);
  layout.mode = last;
  layout.hint = column.cut_bottom(size::control, size::gap);
  layout.note = column;
  return layout;
}

void draw_gauge(ui::Ui& ui, Rect area, const gfx::Art& icon, std::string_view text, Colour colour) {
  ui.canvas.box(area, {.fill = palette::shade(ui.theme.dark_frame, 0.45f),
                       .fill_bottom = ui.theme.dark_frame,
                       .radius = 12,
                       .border = size::outline,
                       .border_colour = ui.theme.ink});
  area = area.inset(6, 4);
  ui.canvas.icon(icon, area.cut_left(std::min(area.h - 4, area.w * 0.32f), 2));
  ui::figure(ui, area, text, 24, colour);
}

void draw_caption(ui::Ui& ui, Rect area, const Game& game) {
  ui::figure(ui, area.cut_top(26), board_name(ui.tr, game.setup()), 19, ui.theme.ink);
  const std::string promise = ui.tr(game.is_no_guess() ? "mines.no_guess" : "mines.may_guess");
  const ui::Label style{.size = size::small_text,
                        .colour = game.is_no_guess() ? ui.theme.good_ink : ui.theme.soft_ink};
  Rect line = area.centred({ui::text_width(ui, promise, style) + area.h + 6, area.h});
  ui.canvas.icon(game.is_no_guess() ? icons::shield : icons::die, line.cut_left(area.h, tight));
  ui::label(ui, line, promise, style);
}

}  // namespace

Layout lay_out(const ui::Ui& ui, const Field& field, bool with_result) {
  return ui.upright()          ? upright_layout(ui, with_result)
         : ui.screen().h < 560 ? low_layout(ui, with_result)
                               : roomy_layout(ui, field);
}

void draw_meadow(ui::Ui& ui) {
  const Rect screen = ui.screen();
  ui.canvas.layer("mines.meadow", screen,
                  [&screen](Painter& painter) { art::paint_meadow(painter, screen.size()); });
}

void draw_gauges(ui::Ui& ui, const Layout& layout, const Game& game, int ms, const Bomb& bomb) {
  if (layout.roomy()) {
    ui::panel(ui, layout.rail);
    draw_caption(ui, layout.caption, game);
  }
  if (layout.counter.w <= 0) return;
  const int left = game.mines_left();
  draw_gauge(ui, layout.counter, bomb.picture, (left < 0 ? "−" : "") + std::to_string(std::abs(left)),
             left < 0 ? palette::light(palette::tomato) : palette::corn);
  draw_gauge(ui, layout.clock, icons::stopwatch, clock_text(ms), palette::paper);
}

art::Mood usual_mood(const ui::Ui& ui, const Game& game) {
  if (game.over()) return game.phase() == Game::Phase::won ? art::Mood::proud : art::Mood::sooty;
  return !ui.resting() && std::fmod(ui.sway_time() + 1, 4.1f) < 0.13f ? art::Mood::blinking : art::Mood::calm;
}

void draw_face(ui::Ui& ui, Rect area, art::Mood mood, float lit, float sunk) {
  const float swell = 1 + (0.08f * lit - 0.14f * sunk) * ui.motion();
  const float tilt = mood == art::Mood::proud ? 0.12f * std::sin(ui.sway_time() * 6) : 0;
  ui.canvas.icon(art::docao.with(static_cast<int>(mood)), area,
                 {.stretch = {swell, swell}, .rotation = tilt});
}

Rect sheet(ui::Ui& ui, const Layout& layout, Rect area) { return layout.roomy() ? area : ui::card(ui, area); }

void zoom_controls(ui::Ui& ui, const Layout& layout, BoardView& view, Cell keeping, bool with_buttons) {
  const auto pressed = [&](std::string_view id, Rect area, const ui::Action& action, const gfx::Art& icon,
                           bool enabled) {
    if (!with_buttons) return ui.take(action);
    return ui::action_button(ui, id, area, action,
                             {.icon = icon,
                              .enabled = enabled,
                              .tooltip = ui.tr.entry("action", action.id, "name"),
                              .focusable = false});
  };
  if (pressed("zoom_out", layout.zoom_out, actions::zoom_out, ui::icons::minus, view.pans()))
    view.zoom(-1, keeping);
  if (pressed("zoom_in", layout.zoom_in, actions::zoom_in, ui::icons::plus, view.can_zoom_in()))
    view.zoom(1, keeping);
}

}  // namespace qm::mines
