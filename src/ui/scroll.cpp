#include "ui/scroll.hpp"

#include "gfx/tween.hpp"

namespace qm::ui {
namespace {

constexpr float endless = 1e5f;
constexpr float bar_width = 6;
constexpr float bar_room = 14;
constexpr float shortest_thumb = 32;
constexpr float key_step = 64;
constexpr float stick_speed = 900;
// How far a flick carries on, in seconds of its speed.
constexpr float flick_seconds = 0.2f;
// Focus rings and outlines reach this far out of their controls.
constexpr float overhang = 7;

}  // namespace

Scroll::Scroll(Ui& ui, std::string_view id, Rect area, const ScrollOptions& options)
    : ui_(ui), id_(id), area_(area) {
  float& target = memory("target");
  float& shown = memory("shown");
  follow_pointer(target, shown);
  follow_keys(target, options);
  target = std::clamp(target, 0.f, overflow());
  const bool resting = options.snap > 0 && !ui.input.pointer().down;
  const float aim = resting ? std::round(target / options.snap) * options.snap : target;
  shown = std::clamp(gfx::approach(shown, aim, 14, ui.seconds()), 0.f, overflow());

  top_ = area.y - shown;
  column = {area.x, top_, area.w - (overflow() > 0 ? bar_room : 0), endless};
  clip_.emplace(ui.canvas.clipped(area.inset(-overhang, options.snap > 0 ? 0 : -overhang)));
}

Scroll::~Scroll() {
  memory("height") = used();
  clip_.reset();
  if (overflow() > 0) draw_bar();
}

void Scroll::follow_pointer(float& target, float& shown) {
  const Pointer& pointer = ui_.input.pointer();
  if (ui_.hovering(area_)) target += ui_.input.wheel().y;
  if (ui_.input.device() == Device::mouse) {
    const Rect bar{area_.right() - bar_room, area_.y, bar_room + overhang, area_.h};
    if (pointer.down && ui_.pressed_within(bar)) {
      const Rect track = ui_.canvas.to_screen(bar).inset(0, shortest_thumb / 2);
      target = overflow() * (pointer.position.y - track.y) / std::max(1.f, track.h);
    }
    return;
  }
  float& speed = memory("speed");
  if (!ui_.pressed_within(area_) || !pointer.dragged || pointer.dragged_sideways) return;
  speed = gfx::approach(speed, -pointer.delta.y / std::max(ui_.seconds(), 0.001f), 25, ui_.seconds());
  target = shown -= pointer.delta.y;
  if (pointer.released) target += speed * flick_seconds;
}

void Scroll::follow_keys(float& target, const ScrollOptions& options) {
  if (ui_.active()) target += ui_.input.right_stick().y * stick_speed * ui_.seconds();
  if (overflow() > 0 && ui_.take_control("PageDown")) target += area_.h * 0.8f;
  if (overflow() > 0 && ui_.take_control("PageUp")) target -= area_.h * 0.8f;
  if (options.focusable && overflow() > 0) {
    focused_ = ui_.interact(id_, area_, {.passive = true}).focused;
    if (focused_ && target < overflow() && ui_.take(Step::down)) target += key_step;
    if (focused_ && target > 0 && ui_.take(Step::up)) target -= key_step;
  }

  const Control* control = ui_.revealed();
  const Rect window = ui_.canvas.to_screen(area_);
  if (control == nullptr || !control->clip.contains(window.centre()) ||
      control->clip.h > window.h + 3 * overhang)
    return;
  // With a control's height to spare, so that the next one, or a heading, shows too.
  const float spare = std::clamp((window.h - control->area.h) / 2, 0.f, size::big_control);
  const float place = control->area.y - window.y + memory("shown");
  target = std::min(place - spare, std::max(target, place + control->area.h + spare - window.h));
}

void Scroll::draw_bar() {
  const Rect track{area_.right() - bar_width, area_.y, bar_width, area_.h};
  const float length = std::max(shortest_thumb, track.h * area_.h / memory("height"));
  const Rect thumb{track.x, track.y + (track.h - length) * clamp01(memory("shown") / overflow()), bar_width,
                   length};
  ui_.canvas.box(track, {.fill = ui_.theme.ink.faded(0.14f), .radius = bar_width});
  ui_.canvas.box(thumb.inset(focused_ ? -2 : 0),
                 {.fill = focused_ ? ui_.theme.focus : ui_.theme.frame, .radius = bar_width});
}

}  // namespace qm::ui
