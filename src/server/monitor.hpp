#pragma once

#include "server/log.hpp"
#include "server/metrics.hpp"

namespace qm::server {

// All that the operator is told. Any thread may use it.
struct Monitor {
  Log log;
  Metrics metrics;

  void refused(std::string_view reason, std::string_view address) {
    metrics.refusals.add({{"reason", reason}});
    // The web is full of requests for files that were never there.
    log.write(reason == "not_found" ? Level::debug : Level::warn, "refused",
              {{"why", reason}, {"address", address}});
  }
};

}  // namespace qm::server
