#include "lab/film/titles.hpp"

#include "gfx/tween.hpp"
#include "ui/text.hpp"

namespace qm::lab {
namespace {

constexpr float caption_seconds = 3;

// From 0 to 1, slowing.
float entrance(float seconds, float from, float length) {
  const float left = 1 - clamp01((seconds - from) / length);
  return 1 - left * left * left;
}

void veil(ui::Ui& ui, float opacity) {
  if (opacity > 0) ui.canvas.box(ui.screen().inset(-2), {.fill = palette::dusk_top.faded(opacity)});
}

ui::Label lettering(float size, Colour colour) {
  return {.size = size, .face = Face::display, .colour = colour, .align = ui::Align::centre};
}

// A sign of one size in every language, which rises from below and sinks again.
void draw_caption(ui::Ui& ui, const Take& take, float seconds) {
  const float leaves = std::min(caption_seconds, take.seconds - 0.3f);
  const float risen = entrance(seconds, 0.2f, 0.4f) - entrance(seconds, leaves, 0.3f);
  const Vec2 size{820, take.game.empty() ? 78.f : 128.f};
  Rect sign = Rect::around(ui.screen().at(0.5f, 1) + Vec2{0, mix(size.y, -26 - size.y / 2, risen)}, size);
  ui.canvas.box(sign.moved({0, 8}), {.fill = palette::ink.faded(0.5f), .radius = 22, .blur = 20});
  ui.canvas.box(sign, {.fill = palette::dusk_top,
                       .fill_bottom = mix(palette::dusk_top, palette::dusk_middle, 0.6f),
                       .radius = 22,
                       .border = 5,
                       .border_colour = palette::corn});
  sign = sign.inset(24, 12);
  if (!take.game.empty())
    ui::label(ui, sign.cut_top(62), ui.tr.entry("game", take.game, "name"), lettering(48, palette::corn));
  ui::label(ui, sign, ui.tr.entry("film", take.id, "text"),
            lettering(take.game.empty() ? 36 : 28, palette::paper));
}

void draw_closing(ui::Ui& ui, const Take& take, float seconds) {
  veil(ui, 0.92f * entrance(seconds, 0.5f, 0.6f));
  Rect column = ui.screen().centred({1160, 400});
  const auto line = [&](float from, float height, const std::string& text, const ui::Label& style) {
    const float arrived = entrance(seconds, from, 0.4f);
    const auto fading = ui.canvas.faded(arrived);
    ui::label(ui, column.cut_top(height).moved({0, 30 * (1 - arrived)}), text, style);
  };
  std::string games;
  for (const std::string& id : fair::program().games)
    games += (games.empty() ? "" : "  •  ") + ui.tr.entry("game", id, "name");
  line(0.8f, 170, ui.tr("fair.name"), lettering(120, palette::corn));
  line(1.2f, 90, games, lettering(28, palette::dusk_horizon));
  line(1.7f, 80, ui.tr("film.closing.text"), lettering(50, palette::paper));
  line(2.1f, 50, ui.tr("film.terms.text"), lettering(28, palette::paper));
  veil(ui, clamp01((seconds - take.seconds + 0.5f) / 0.5f));
}

}  // namespace

void draw_titles(ui::Ui& ui, const Take& take, float seconds) {
  if (take.title == Take::Title::none) return;
  take.title == Take::Title::caption ? draw_caption(ui, take, seconds) : draw_closing(ui, take, seconds);
  veil(ui, 1 - entrance(seconds, 0, 0.3f));
}

}  // namespace qm::lab
