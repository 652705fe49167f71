#pragma once

#include "gfx/atlas.hpp"
#include "gfx/canvas.hpp"
#include "gfx/layers.hpp"

namespace qm::gfx {

// All of the canvas that dies with the OpenGL context.
struct Canvas::Gpu {
  Gpu(const platform::Gl& gl, Surface& surface, int side)
      : batcher(gl), atlas(gl, surface, batcher, side), layers(gl, surface), atlas_side(side) {
    batcher.set_texture(atlas.texture());
  }

  Batcher batcher;
  Atlas atlas;
  Layers layers;
  int atlas_side;
};

}  // namespace qm::gfx
