#pragma once

#include "ui/ui.hpp"

namespace qm::ui {

// A camera on a world larger than its window. It pans by drag and right stick, and zooms by wheel
// and pinch.
class PanZoom {
 public:
  struct Limits {
    float least_zoom = 0.3f;
    float most_zoom = 1.8f;
    // The window's edges stay within the world, where otherwise only its middle does.
    bool confined = false;
  };

  Limits limits;

  struct Applied {
    gfx::Canvas::Scope placed;
    gfx::Canvas::Scope zoomed;
  };

  void update(Ui& ui, Rect window, Rect world);
  // Draw in the world's units while the result lives.
  Applied apply(gfx::Canvas& canvas) const;

  void frame(Rect world, float least, float most);
  void zoom_by(float factor);
  // Pans just enough to show it.
  void reveal(Rect world);
  void arrive();

  Vec2 to_window(Vec2 world) const { return window_.centre() + (world - shown_.centre) * shown_.zoom; }
  Vec2 to_world(Vec2 point) const { return shown_.centre + (point - window_.centre()) / shown_.zoom; }
  bool gliding() const {
    return shown_.zoom != target_.zoom || distance(shown_.centre, target_.centre) > 0.5f;
  }
  float zoom() const { return target_.zoom; }
  // The player has moved it since it was last framed.
  bool steered() const { return steered_; }

 private:
  struct View {
    Vec2 centre;
    float zoom = 1;
  };

  void zoom_about(Vec2 point, float factor);
  void pan(Vec2 by);
  void keep_in_world();

  Rect window_;
  Rect world_;
  View shown_;
  View target_;
  // The zoom that things are painted for. It catches up when the camera rests.
  float painted_zoom_ = 1;
  bool steered_ = false;
};

}  // namespace qm::ui
