#pragma once

#include <emscripten/em_js.h>

#include <string>

// Declares `host_NAME`, which calls NAME in the page's glue (web/glue/). Arguments and results are
// numbers. Text goes out as an address and a size, and comes back through take_text.
#define QM_HOST(result, name, parameters) \
  EM_JS(result, host_##name, parameters, { return Module.host.name(... arguments); })

namespace qm::platform {

// The oldest bytes that the glue has posted, as a result or as an event's text.
std::string take_text();

}  // namespace qm::platform
