#pragma once

#include <span>

#include "server/http.hpp"

namespace qm::server {

struct Route {
  // GET also answers HEAD.
  std::string_view method;
  // Such as "/api/rooms/{code}". A final "*" matches all the rest.
  std::string_view pattern;
  Handler handler;
};

// Answers with the first route that matches, or with 404 or 405.
Response dispatch(std::span<const Route> routes, Request request);

}  // namespace qm::server
