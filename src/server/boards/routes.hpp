#pragma once

#include "server/accounts/desk.hpp"

namespace qm::server {

// docs/daily-boards.md describes them.
std::vector<Route> board_routes(Desk& desk);

}  // namespace qm::server
