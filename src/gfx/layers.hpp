#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/gl_objects.hpp"
#include "platform/painter.hpp"

namespace qm::gfx {

// Large still pictures, each in a texture of its own. Only the few last used are kept.
class Layers {
 public:
  Layers(const platform::Gl& gl, Surface& surface);

  // Repaints only when the name or the size is new. `paint` works in units, from the top left.
  const Texture& get(std::string_view name, Vec2 units, float pixels_per_unit,
                     const std::function<void(Painter&)>& paint);

 private:
  struct Layer {
    std::string name;
    Vec2 units;
    float pixels_per_unit = 0;
    std::unique_ptr<Texture> texture;
  };

  const platform::Gl& gl_;
  Surface& surface_;
  int max_side_;
  // The most recently used is last.
  std::vector<Layer> layers_;
};

}  // namespace qm::gfx
