#include "ui/toasts.hpp"

#include "gfx/tween.hpp"
#include "ui/panels.hpp"
#include "ui/text.hpp"

namespace qm::ui {
namespace {

constexpr std::size_t most_waiting = 4;
constexpr float slide_seconds = 0.2f;
constexpr float icon_side = 32;
constexpr float widest_text = 440;

}  // namespace

void Toasts::show(std::string text, const gfx::Art& icon) {
  if (waiting_.size() == most_waiting) waiting_.pop_back();
  waiting_.push_back({std::move(text), icon});
}

void Toasts::draw(Ui& ui) {
  if (waiting_.empty()) return;
  Toast& toast = waiting_.front();
  const float lifetime = 2 + toast.text.size() * 0.04f;
  toast.age += ui.seconds() * waiting_.size();
  const float shown =
      gfx::overshoot(toast.age / slide_seconds) * gfx::ease_out((lifetime - toast.age) / slide_seconds);

  constexpr Vec2 trim{icon_side + 4 * size::gap, 3 * size::gap};
  const float width =
      std::min({text_width(ui, toast.text) + 1, widest_text, ui.screen().w - trim.x - 2 * size::margin});
  const Vec2 extent = Vec2{width, std::max(icon_side, text_height(ui, toast.text, width))} + trim;
  const float y = extent.y / 2 + size::margin - (extent.y + size::margin) * (1 - shown) * ui.motion();
  {
    const auto fade = ui.canvas.faded(shown);
    Rect content = card(ui, Rect::around({ui.screen().centre().x, y}, extent));
    ui.canvas.icon(toast.icon, content.cut_left(icon_side, size::gap));
    label(ui, content, toast.text);
  }
  if (toast.age >= lifetime) waiting_.pop_front();
}

}  // namespace qm::ui
