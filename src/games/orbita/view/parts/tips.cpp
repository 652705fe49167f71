#include "games/orbita/view/parts/tips.hpp"

#include "games/orbita/view/parts/widgets.hpp"
#include "gfx/tween.hpp"
#include "ui/panels.hpp"

namespace qm::orbita {

bool Tips::wanted(ui::Ui& ui, std::string_view id, const ui::Interaction& state, float delay) {
  if (ui.input.device() != ui::Device::touch) return state.dwell_seconds >= delay && !state.held;
  return ui.active() && (pinned_ == id || state.dwell_seconds >= ui::Pointer::long_press_seconds);
}

bool Tips::interact(ui::Ui& ui, std::string_view id, Rect area) {
  const ui::Interaction state = ui.interact(id, area, {.last_resort = true, .passive = true});
  ui::focus_ring(ui, state, area);
  if (ui.input.pointer().tapped && ui.pressed_within(area)) pin(id);
  return wanted(ui, id, state);
}

bool Tips::pointed_at(ui::Ui& ui, std::string_view id, Rect area) {
  if (ui.input.pointer().tapped && ui.pressed_within(area)) pin(id);
  return ui.hovering(area) || wanted(ui, id, {});
}

void Tips::draw(ui::Ui& ui) {
  constexpr float picture = 52;
  constexpr float padding = 12;
  if (ui.input.pointer().pressed && !ui.input.pointer().tapped) pinned_.clear();
  const std::optional<Shown> shown = std::exchange(shown_, std::nullopt);
  age_ = shown ? age_ + ui.seconds() : 0;
  if (!shown) return;

  const float width = std::min(330.f, ui.screen().w - 2 * size::gap);
  const float words = blurb_height(ui, shown->blurb, width - picture - 3 * padding);
  const Vec2 extent{width, std::max(picture, words) + 2 * padding};
  const Rect near = shown->area.inset(-10);
  const bool above = near.y > extent.y + size::gap && near.centre().y > ui.screen().h * 0.4f;
  const Vec2 centre{near.centre().x, above ? near.y - extent.y / 2 : near.bottom() + extent.y / 2};
  const Rect bubble =
      Rect::around(ui.screen().inset(extent.x / 2 + 4, extent.y / 2 + 4).clamp(centre), extent);

  const auto fade = ui.canvas.faded(gfx::ease_out(age_ / 0.1f));
  Rect inside = ui::card(ui, bubble).inset(0, padding - size::gap);
  draw_picture(ui, inside.cut_left(picture, padding), shown->blurb);
  draw_blurb_words(ui, inside.centred({inside.w, words}), shown->blurb, Ground::paper);
}

}  // namespace qm::orbita
