#pragma once

#include <memory>

#include "platform/desktop/offscreen.hpp"
#include "platform/painter.hpp"

namespace qm::platform {

class CairoSurface : public Surface {
 public:
  // Only upload needs OpenGL; `gl` must outlive the surface.
  static std::unique_ptr<CairoSurface> make(const Gl& gl);

  virtual void use_language(std::string_view tag) = 0;

  // Premultiplied.
  virtual Picture picture() = 0;
  virtual std::string png() = 0;
};

}  // namespace qm::platform
