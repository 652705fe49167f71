#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/json.hpp"

// HTTP as handlers see it, free of sockets and of Beast.
namespace qm::server {

using Fields = std::map<std::string, std::string, std::less<>>;

struct Request {
  std::string method;
  // Percent-decoded, without the query.
  std::string path;
  // As it was sent.
  std::string query;
  // By lower-case name. Repeated headers are joined with commas.
  Fields headers;
  std::string body;
  // What the route's {names} matched.
  Fields parameters;

  std::string_view header(std::string_view name) const;
};

struct Response {
  int status = 200;
  Fields headers;
  // Shared, so that many downloads of one file hold one copy of it.
  std::shared_ptr<const std::string> body;
};

using Handler = std::function<Response(const Request&)>;

Response json_response(const Json& body, int status = 200);
Response error_response(int status, std::string_view code, std::string_view message);
Response not_found();

// A request with the path and query of a request line's target; nothing if that is malformed.
std::optional<Request> parse_target(std::string_view target);

std::string lower_case(std::string_view text);
// The parts between separators, without surrounding blanks.
std::vector<std::string_view> split(std::string_view text, char separator);

}  // namespace qm::server
