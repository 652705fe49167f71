#pragma once

#include <memory>

#include "platform/painter.hpp"

namespace qm::platform {

std::unique_ptr<Surface> make_canvas_surface();

}  // namespace qm::platform
