#pragma once

#include "platform/platform.hpp"

// The page's address, which says how to start, and is kept up to date for a reload.
namespace qm::platform {

// A link with a value that this version does not know still opens the fair.
Launch read_launch(const Program& program);

void write_whereabouts(const Whereabouts& whereabouts);

}  // namespace qm::platform
