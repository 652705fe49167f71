#pragma once

#include "gfx/canvas_gpu.hpp"
#include "platform/gl.hpp"

namespace qm::gfx {

// The canvas, as the renderer uses it.
class Outlet {
 public:
  // Takes OpenGL from the canvas, set for solid 3D drawing, until the end of its scope.
  class [[nodiscard]] Loan {
   public:
    Loan(const platform::Gl& gl, const Outlet& outlet);
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan();

    // For the frame's figures.
    FrameStats drawn;

   private:
    const platform::Gl& gl_;
    Batcher& batcher_;
  };

  explicit Outlet(Canvas& canvas) : canvas_(canvas) {}

  int contexts_lost() const { return canvas_.contexts_lost_; }
  Rect to_pixels(Rect area) const { return canvas_.to_pixels(area); }
  // The pixels to a unit that pictures are kept at.
  float detail() const { return canvas_.state_.detail; }
  Atlas& atlas() const { return canvas_.gpu_->atlas; }

  // Shows the lower left `size` texels of a picture whose rows run upward.
  void show(const Texture& picture, Vec2 size, Rect area, bool opaque) const;
  // `scale` is units to a texel.
  void show(const Atlas::Entry& entry, Vec2 centre, float scale, const SpriteStyle& style) const;

 private:
  Canvas& canvas_;
};

}  // namespace qm::gfx
