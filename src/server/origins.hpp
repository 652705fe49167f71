#pragma once

#include "server/http.hpp"
#include "server/options.hpp"

namespace qm::server {

// The scheme, host and port of an http:// or https:// address, as a browser would send them in Origin.
std::optional<std::string> origin_of(std::string_view url);

// Whether a page from the request's Origin, if it has one, may use the server.
bool is_origin_allowed(const Request& request, const Options& options);

// What invitations begin with, without a final slash. `first_url` is the first that the server printed.
std::string base_url(const Request& request, const Options& options, std::string_view first_url);

}  // namespace qm::server
