#include "games/shooter/view/hud/stamp.hpp"

#include "core/utf8.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {

void draw_stamp(ui::Ui& ui, std::string_view word, Vec2 centre, Colour colour, float age) {
  constexpr float slant = -0.07f;
  const gfx::TextStyle style{ui.low() ? 32.f : 56.f, Face::display, palette::paper, palette::ink};
  const float width = ui.canvas.text_width(word, style);
  const auto fading = ui.canvas.faded(age * 10 + 0.2f);
  const auto falling = ui.canvas.zoomed(centre, 1 + 1.3f * (1 - gfx::overshoot(age * 4.5f)) * ui.motion());
  const Rect area = Rect::around(centre, {width + style.size * 1.1f, style.size * 1.6f});
  ui.canvas.box(area.moved({0, 5}), {.fill = palette::ink.faded(0.35f), .radius = 14, .rotation = slant});
  ui.canvas.box(area, {.fill = colour,
                       .fill_bottom = palette::shade(colour, 0.2f),
                       .radius = 14,
                       .border = 4,
                       .rotation = slant});
  ui.canvas.box(area.inset(8),
                {.radius = 8, .border = 2, .border_colour = palette::paper.faded(0.75f), .rotation = slant});
  // Glyphs cannot turn, so they climb the slant one by one.
  const std::u32string letters = utf8::decode(word);
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const float x = ui.canvas.text_width(utf8::encode(letters.substr(0, i)), style) - width / 2;
    ui.canvas.text(letters.substr(i, 1), centre + Vec2{x, (x + style.size / 3) * slant - 1}, style);
  }
}

}  // namespace qm::shooter
