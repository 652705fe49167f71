#pragma once

#include <memory>

#include "platform/gl.hpp"
#include "platform/painter.hpp"

// Stand-ins that make no pixels, for checks that read only layout and state.
namespace qm::platform {

// Every call does nothing, and needs no driver.
Gl blind_gl();
// Measures text as the real surface does, and paints nothing.
std::unique_ptr<Surface> blind_surface();

}  // namespace qm::platform
