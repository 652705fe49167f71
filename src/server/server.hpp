#pragma once

#include <functional>

#include "server/listener.hpp"
#include "server/monitor.hpp"

namespace qm::shooter {
class Venues;
}

namespace qm::server {

// Called once the port is open, with where it can be reached. The listener is for stopping it.
using OnReady = std::function<void(Listener& listener, const std::vector<std::string>& urls)>;

// The whole server. It returns once it has been stopped, and its clients have been told.
Result<> serve(const Options& options, const shooter::Venues& venues, Monitor& monitor,
               const OnReady& on_ready);

}  // namespace qm::server
