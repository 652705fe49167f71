#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/options.hpp"

namespace qm::server {

// The IPv4 addresses of this machine's running interfaces, but for loopback.
std::vector<std::string> local_network_addresses();

bool is_wildcard(std::string_view host);

// Where the server can be reached, with the one to give to other players first.
std::vector<std::string> urls_of(const Options& options, int port, std::vector<std::string> on_network);

// What limits count a client by: an IPv4 address, or the /64 of an IPv6 one. Nothing if it is neither.
std::optional<std::string> counted_address(std::string_view address);

}  // namespace qm::server
