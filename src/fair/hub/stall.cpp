#include "fair/hub/stall.hpp"

#include "fair/hub/fair_life.hpp"
#include "ui/buttons.hpp"
#include "ui/calendar.hpp"
#include "ui/icons.hpp"
#include "ui/text.hpp"

namespace qm::fair {
namespace {

namespace size = ui::size;

std::string control_id(std::string_view what, const Stall& stall) {
  return std::string(what).append(".").append(stall.game.id());
}

void draw_woodwork(ui::Ui& ui, const Stall& stall) {
  constexpr Rect eaves{-192, -362, 384, 0};
  gfx::Canvas& canvas = ui.canvas;
  const int livery = stall.number % art::booth_variants;
  const auto placed = canvas.placed(stall.spot.at, stall.spot.scale);
  canvas.box({booth_parts::window.x, booth_parts::window.y, booth_parts::window.w, 44},
             {.fill = palette::ink.faded(0.45f), .fill_bottom = palette::ink.faded(0)});
  for (const float side : {-1.f, 1.f}) canvas.sprite(art::booth_post, {}, {.stretch = {side, 1}});
  canvas.sprite(art::booth_counter.with(livery), {});
  canvas.sprite(art::booth_roof.with(livery), {});
  // Each achievement lights a bulb.
  const int bulbs = std::ssize(stall.page.achievements);
  for (int bulb = 0; bulb < bulbs; ++bulb) {
    const Vec2 socket = eaves.column(bulb, bulbs).centre() + Vec2{0, 12};
    canvas.circle(socket + Vec2{0, 16}, 10, {.fill = rgb(0x6F6380), .border = 2.5f});
    if (stall.page.achievements[bulb].earned()) draw_bulb(canvas, {socket, 1.6f}, 2 * bulb, ui.sway_time());
  }
  for (const int side : {-1, 1}) {
    canvas.sprite(art::lantern.with((stall.number + side + 1) % art::lantern_variants), {side * 208.f, -344},
                  {.scale = 0.8f, .rotation = 0.07f * std::sin(ui.sway_time() * 1.7f + side)});
  }
}

// The name is part of the painted board, so it follows the board's size and not the text setting.
void draw_name(ui::Ui& ui, const Stall& stall) {
  const std::string name = ui.tr.entry("game", stall.game.id(), "name");
  const Rect board = stall.spot.to_screen(booth_parts::name);
  gfx::TextStyle style{.size = board.h * 0.62f,
                       .face = Face::display,
                       .colour = palette::paper,
                       .outline = palette::ink,
                       .align = gfx::Align::centre};
  style.size *= std::min(1.f, board.w * 0.94f / ui.canvas.text_width(name, style));
  ui.canvas.text(name, board.centre(), style);
}

// A paper strip on the cloth. On a small stall it grows upward, since its text cannot shrink with it.
void draw_progress(ui::Ui& ui, std::string_view progress, Rect cloth, float lowest) {
  ui::Label style{.align = gfx::Align::centre};
  if (ui::text_width(ui, progress, style) + size::gap > cloth.w) style.size = size::small_text;
  const float width = std::min(ui::text_width(ui, progress, style) + size::gap, cloth.w);
  const Vec2 extent{width + 2 * size::gap, ui::text_height(ui, progress, width, style) + size::gap};
  Rect strip = Rect::around(cloth.centre(), extent);
  strip.y = std::min(strip.y, lowest - strip.h);
  ui.canvas.box(strip, {.fill = palette::paper, .radius = 8, .border = 2});
  ui::label(ui, strip.inset(size::gap - 1, 2), progress, style);
}

}  // namespace

bool draw_stall(ui::Ui& ui, const Stall& stall) {
  const Rect window = stall.spot.to_screen(booth_parts::window);
  const ui::Interaction state = ui.interact(control_id("booth", stall), window, {.focusable = false});
  stall.game.draw_miniature(window);
  if (state.lit > 0.01f) ui.canvas.box(window, {.fill = palette::paper.faded(0.16f * state.lit)});
  draw_woodwork(ui, stall);
  draw_name(ui, stall);
  return state.activated;
}

bool draw_stall_controls(ui::Ui& ui, const Stall& stall) {
  // They grow with a large stall, but stay readable and pressable on a small one.
  const float growth = std::max(1.f, stall.spot.scale);
  const auto placed = ui.canvas.placed(stall.spot.at, growth);
  const Spot spot{.scale = stall.spot.scale / growth};
  const Rect painted = spot.to_screen(booth_parts::button);
  const Vec2 extent{std::max(painted.w, 144.f), std::max(painted.h, size::control)};
  const Rect area = Rect::around(painted.centre(), extent);
  draw_progress(ui, stall.game.progress(), spot.to_screen(booth_parts::progress), area.y - size::gap / 2);
  return ui::button(ui, control_id("play", stall), area,
                    {.text = ui.tr("common.play"),
                     .icon = ui::icons::play,
                     .look = ui::Look::primary,
                     .preferred = stall.preferred});
}

bool draw_stall_daily(ui::Ui& ui, const Stall& stall) {
  if (!stall.page.dailies) return false;
  const Rect window = stall.spot.to_screen(booth_parts::window);
  const Rect tag{window.right() - size::control + 14, window.y + 30 * stall.spot.scale - 6, size::control,
                 size::control};
  const bool played = stall.page.played_on(ui::today(ui));
  return ui::button(ui, control_id("daily", stall), tag,
                    {.icon = played ? ui::icons::check : ui::icons::calendar,
                     .look = played ? ui::Look::primary : ui::Look::accent,
                     .tooltip = ui.tr(played ? "pass.daily.played" : "pass.daily.play"),
                     .last_resort = true});
}

}  // namespace qm::fair
