#include "server/service.hpp"

#include <algorithm>

#include "server/addresses.hpp"
#include "server/origins.hpp"

namespace qm::server {
namespace {

Response too_many_connections() {
  return error_response(429, "too_many_connections", "This address has too many connections.");
}

// Its Origin has not been read, and a page should be able to say why it was turned away.
std::unexpected<Response> for_any_origin(Response refusal) {
  refusal.headers["Access-Control-Allow-Origin"] = "*";
  return std::unexpected(std::move(refusal));
}

Response preflight() {
  return {.status = 204,
          .headers = {{"Access-Control-Allow-Methods", "GET, HEAD, POST, PUT, DELETE"},
                      {"Access-Control-Allow-Headers", "Authorization, Content-Type"},
                      {"Access-Control-Max-Age", "7200"}}};
}

std::string counted(const std::string& peer) { return counted_address(peer).value_or(peer); }

}  // namespace

Service::Service(const Options& options, Monitor& monitor)
    : options_(options),
      monitor_(monitor),
      in_all_(options.limits.connections),
      by_address_(options.limits.connections_per_address) {}

void Service::add(const std::vector<Route>& routes) {
  routes_.insert(routes_.end(), routes.begin(), routes.end());
}

std::expected<std::vector<Hold>, Response> Service::admit(const std::string& peer) {
  std::vector<Hold> holds{in_all_.take({})};
  if (!holds.back())
    return for_any_origin(error_response(503, "busy", "The server is full. Try again shortly."));
  if (options_.trust_proxy) return holds;
  holds.push_back(by_address_.take(counted(peer)));
  if (!holds.back()) return for_any_origin(too_many_connections());
  return holds;
}

std::uint64_t Service::body_limit(std::string_view path) {
  constexpr std::string_view small[] = {"/api/rooms", "/api/quick-play", "/ws/",
                                        "/api/auth/", "/api/me",         "/api/shop"};
  const bool is_small = std::ranges::any_of(small, [path](auto start) { return path.starts_with(start); });
  return is_small ? Limits::small_body_bytes : Limits::body_bytes;
}

Response Service::answer(Request& request, const std::string& peer) {
  ++monitor_.metrics.requests;
  request.address = address_of(request, peer);
  const bool for_pages = request.path.starts_with("/api/") || request.path.starts_with("/ws/");
  Response response = for_pages ? route_across_origins(request) : route(request);
  if (!response.error.empty()) monitor_.refused(response.error, request.address);
  if (!response.later) return response;
  response.later = [&monitor = monitor_, later = response.later, shared = response.headers,
                    address = request.address](const Respond& respond) {
    later([&monitor, shared, address, respond](Response true_response) {
      true_response.headers.insert(shared.begin(), shared.end());
      if (!true_response.error.empty()) monitor.refused(true_response.error, address);
      respond(std::move(true_response));
    });
  };
  return response;
}

void Service::note_refusal(const Response& refusal, const std::string& peer) {
  monitor_.refused(refusal.error, counted(peer));
}

// The proxy adds the last entry. Any before it are the client's own word.
std::string Service::address_of(const Request& request, const std::string& peer) const {
  const auto entries = split(options_.trust_proxy ? request.header("x-forwarded-for") : "", ',');
  return entries.empty() ? counted(peer) : counted_address(entries.back()).value_or(counted(peer));
}

Response Service::route(const Request& request) {
  // A proxy's connection carries many clients in turn, so each is counted for as long as its request lasts.
  const Hold hold = options_.trust_proxy ? by_address_.take(request.address) : nullptr;
  if (options_.trust_proxy && !hold) return too_many_connections();
  try {
    Response response = dispatch(routes_, request);
    response.hold = hold;
    return response;
  } catch (const std::exception& error) {
    monitor_.log.write(Level::error, "request_failed", {{"why", error.what()}});
    return internal_error();
  }
}

Response Service::route_across_origins(const Request& request) {
  const bool allowed = is_origin_allowed(request, options_);
  Response response;
  if (!allowed) {
    response = error_response(403, "origin_not_allowed", "Pages from this origin may not use this server.");
  } else {
    response = request.method == "OPTIONS" ? preflight() : route(request);
  }
  if (allowed && request.headers.contains("origin"))
    response.headers["Access-Control-Allow-Origin"] = request.header("origin");
  response.headers["Vary"] += response.headers["Vary"].empty() ? "Origin" : ", Origin";
  return response;
}

}  // namespace qm::server
