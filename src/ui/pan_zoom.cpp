#include "ui/pan_zoom.hpp"

#include "gfx/tween.hpp"

namespace qm::ui {
namespace {

constexpr float zoom_per_wheel_point = 0.0016f;

constexpr float stick_speed = 700;
constexpr float glide_rate = 14;

}  // namespace

void PanZoom::update(Ui& ui, Rect window, Rect world) {
  window_ = window;
  world_ = world;
  const Input& input = ui.input;
  const Pointer& pointer = input.pointer();
  const bool grabbed = ui.pressed_within(window);
  if (grabbed && input.fingers().size() >= 2) {
    const Pointer& a = input.fingers()[0];
    const Pointer& b = input.fingers()[1];
    pan(mix(a.delta, b.delta, 0.5f));
    zoom_about(mix(a.position, b.position, 0.5f),
               distance(a.position, b.position) /
                   std::max(1.f, distance(a.position - a.delta, b.position - b.delta)));
    keep_in_world();
    shown_ = target_;
  } else if (grabbed && pointer.dragged) {
    pan(pointer.delta);
    keep_in_world();
    shown_.centre = target_.centre;
  }
  if (ui.hovering(window)) {
    zoom_about(pointer.position, input.wheel_pinch() * std::exp(-input.wheel().y * zoom_per_wheel_point));
    pan({-input.wheel().x, 0});
  }
  if (ui.active()) pan(input.right_stick() * (-stick_speed * ui.seconds()));

  keep_in_world();
  shown_ = {gfx::approach(shown_.centre, target_.centre, glide_rate, ui.seconds()),
            gfx::approach(shown_.zoom, target_.zoom, glide_rate, ui.seconds())};
  const bool resting = std::abs(shown_.zoom - target_.zoom) < 0.002f && input.fingers().size() < 2;
  if (resting) painted_zoom_ = shown_.zoom = target_.zoom;
  if (ui.motion() == 0) shown_ = target_;
}

PanZoom::Applied PanZoom::apply(gfx::Canvas& canvas) const {
  return {canvas.placed(to_window({}), painted_zoom_), canvas.zoomed({}, shown_.zoom / painted_zoom_)};
}

void PanZoom::frame(Rect world, float least, float most) {
  target_ = {world.centre(), std::clamp(std::min(window_.w / world.w, window_.h / world.h), least, most)};
  steered_ = false;
}

void PanZoom::zoom_by(float factor) { zoom_about(window_.centre(), factor); }

void PanZoom::reveal(Rect world) {
  const Vec2 spare = (window_.size() / target_.zoom - world.size());
  const Vec2 centre =
      Rect::around(world.centre(), {std::max(0.f, spare.x), std::max(0.f, spare.y)}).clamp(target_.centre);
  steered_ |= centre != target_.centre;
  target_.centre = centre;
}

void PanZoom::arrive() {
  keep_in_world();
  shown_ = target_;
  painted_zoom_ = target_.zoom;
}

void PanZoom::zoom_about(Vec2 point, float factor) {
  if (factor == 1) return;
  const Vec2 offset = point - window_.centre();
  const Vec2 under = target_.centre + offset / target_.zoom;
  target_.zoom = std::clamp(target_.zoom * factor, limits.least_zoom, limits.most_zoom);
  target_.centre = under - offset / target_.zoom;
  steered_ = true;
}

void PanZoom::pan(Vec2 by) {
  target_.centre -= by / target_.zoom;
  steered_ |= by != Vec2{};
}

void PanZoom::keep_in_world() {
  const Vec2 margin = limits.confined ? window_.size() / (2 * target_.zoom) : Vec2{};
  const Vec2 room = world_.inset(margin.x, margin.y).size();
  target_.centre = Rect::around(world_.centre(), room).clamp(target_.centre);
}

}  // namespace qm::ui
