#include "server/router.hpp"

#include <ranges>
#include <set>

namespace qm::server {
namespace {

std::vector<std::string_view> segments_of(std::string_view path) {
  std::vector<std::string_view> segments;
  for (const auto segment : std::views::split(path, '/')) segments.emplace_back(segment);
  return segments;
}

std::optional<Fields> match(std::string_view pattern, std::string_view path) {
  const auto wanted = segments_of(pattern);
  const auto given = segments_of(path);
  Fields parameters;
  for (std::size_t i = 0; i < std::min(wanted.size(), given.size()); ++i) {
    if (wanted[i] == "*") return parameters;
    if (wanted[i].starts_with('{') && !given[i].empty()) {
      parameters.emplace(wanted[i].substr(1, wanted[i].size() - 2), given[i]);
    } else if (wanted[i] != given[i]) {
      return {};
    }
  }
  return wanted.size() == given.size() ? std::optional(parameters) : std::nullopt;
}

Response method_not_allowed(const std::set<std::string_view>& methods) {
  std::string allowed;
  for (const std::string_view method : methods) {
    allowed.append(allowed.empty() ? "" : ", ").append(method == "GET" ? "GET, HEAD" : method);
  }
  Response response = error_response(405, "method_not_allowed", "This address takes only " + allowed + ".");
  response.headers["Allow"] = allowed;
  return response;
}

}  // namespace

Response dispatch(std::span<const Route> routes, Request request) {
  const std::string method = request.method == "HEAD" ? "GET" : request.method;
  std::set<std::string_view> other_methods;
  for (const Route& route : routes) {
    auto parameters = match(route.pattern, request.path);
    if (!parameters) continue;
    if (route.method == method) {
      request.parameters = std::move(*parameters);
      return route.handler(request);
    }
    // A catch-all is no evidence that the address exists.
    if (!route.pattern.ends_with('*')) other_methods.insert(route.method);
  }
  return other_methods.empty() ? not_found() : method_not_allowed(other_methods);
}

}  // namespace qm::server
