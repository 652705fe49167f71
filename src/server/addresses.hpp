#pragma once

#include <string>
#include <vector>

#include "server/options.hpp"

namespace qm::server {

// Where the server can be reached, with the one to give to other players first.
std::vector<std::string> urls_of(const Options& options, int port);

}  // namespace qm::server
