#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/json.hpp"
#include "server/quotas.hpp"
#include "server/system.hpp"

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
  // The client's, as limits count it.
  std::string address;

  std::string_view header(std::string_view name) const;
  // The first value of this name in the query, decoded.
  std::optional<std::string> asked(std::string_view name) const;
};

// A connection that has asked to become a WebSocket, and has not yet been answered.
struct Upgrade {
  Descriptor socket;
  // Its Sec-WebSocket-Key.
  std::string key;
  std::string address;
  std::vector<Hold> holds;
  // It is to carry speech, and not the game.
  bool voice = false;
};

struct Response;
using Respond = std::function<void(Response)>;

struct Response {
  int status = 200;
  Fields headers;
  // Shared, so that many downloads of one file hold one copy of it.
  std::shared_ptr<const std::string> body;
  // An error's code.
  std::string error;
  // If there is one, it is given the connection and nothing is sent.
  std::function<void(Upgrade)> take_over;
  // If there is one, the true response is what it gives to its argument, once, from any thread.
  std::function<void(const Respond&)> later;
  // Kept until the reply has gone, or with the connection if that is taken over.
  Hold hold;
};

using Handler = std::function<Response(const Request&)>;

Response json_response(const Json& body, int status = 200);
Response error_response(int status, std::string_view code, std::string_view message);
Response not_found();
Response not_an_object();
Response too_many_requests();
Response internal_error();

// An empty body is an empty object. Nothing if it is anything but an object.
std::optional<Json> object_in(const Request& request);

// A request with the path and query of a request line's target; nothing if that is malformed.
std::optional<Request> parse_target(std::string_view target);

std::string lower_case(std::string_view text);
// The parts between separators, without surrounding blanks.
std::vector<std::string_view> split(std::string_view text, char separator);

}  // namespace qm::server
