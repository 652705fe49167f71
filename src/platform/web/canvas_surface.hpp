#pragma once

#include <memory>
#include <string>

#include "platform/painter.hpp"

namespace qm::platform {

std::unique_ptr<Surface> make_canvas_surface();
// The picture that was begun last.
std::string canvas_as_png();

}  // namespace qm::platform
