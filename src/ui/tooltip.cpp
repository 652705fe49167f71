#include "ui/tooltip.hpp"

#include "ui/text.hpp"

namespace qm::ui {
namespace {

constexpr float widest = 280;
constexpr Vec2 padding{12, 8};

}  // namespace

void tooltip(Ui& ui, const Interaction& state, Rect area, std::string_view text) {
  if (!text.empty() && state.dwell_seconds >= Pointer::long_press_seconds)
    ui.show_tooltip(area, std::string(text));
}

void draw_tooltip(Ui& ui, Rect area, std::string_view text) {
  const Label style{.size = size::small_text, .colour = ui.theme.paper, .align = Align::centre};
  const float width = std::min(widest, text_width(ui, text, style) + 1);
  const Vec2 extent = Vec2{width, text_height(ui, text, width, style)} + padding * 2;
  const float above = area.y - size::gap - extent.y / 2;
  const Vec2 wanted{area.centre().x, above > extent.y ? above : area.bottom() + size::gap + extent.y / 2};
  const Rect bubble =
      Rect::around(ui.screen().inset(extent.x / 2 + 4, extent.y / 2 + 4).clamp(wanted), extent);
  ui.canvas.box(bubble,
                {.fill = ui.theme.ink, .radius = 10, .border = 1.5f, .border_colour = ui.theme.frame});
  label(ui, bubble.inset(padding.x, padding.y), text, style);
}

}  // namespace qm::ui
