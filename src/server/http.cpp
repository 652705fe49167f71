#include "server/http.hpp"

#include <algorithm>
#include <charconv>
#include <ranges>

namespace qm::server {
namespace {

std::optional<std::string> percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = text[i];
    if (byte == '%') {
      const std::string_view digits = text.substr(i + 1, 2);
      if (std::from_chars(digits.begin(), digits.end(), byte, 16).ptr - digits.begin() != 2) return {};
      i += 2;
    }
    if (byte < ' ') return {};
    decoded.push_back(byte);
  }
  return decoded;
}

}  // namespace

std::string_view Request::header(std::string_view name) const {
  const auto field = headers.find(name);
  return field == headers.end() ? std::string_view() : field->second;
}

std::optional<std::string> Request::asked(std::string_view name) const {
  for (const std::string_view pair : split(query, '&')) {
    const std::size_t equals = pair.find('=');
    if (pair.substr(0, equals) == name)
      return percent_decoded(equals == pair.npos ? "" : pair.substr(equals + 1)).value_or("");
  }
  return {};
}

Response json_response(const Json& body, int status) {
  return {.status = status,
          .headers = {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}},
          .body = std::make_shared<std::string>(body.dump() + "\n")};
}

Response error_response(int status, std::string_view code, std::string_view message) {
  Response response = json_response(Json::object({{"error", code}, {"message", message}}), status);
  response.error = code;
  if (status == 429 || status == 503) response.headers["Retry-After"] = "2";
  return response;
}

Response not_found() { return error_response(404, "not_found", "There is nothing at this address."); }

Response not_an_object() { return error_response(400, "bad_request", "The body must be a JSON object."); }

Response too_many_requests() {
  return error_response(429, "too_many_requests", "Too many requests from this address. Try again shortly.");
}

Response internal_error() { return error_response(500, "internal", "The server could not answer."); }

std::optional<Json> object_in(const Request& request) {
  const Result<Json> json = request.body.empty() ? Json::object() : Json::parse(request.body);
  return json && json->is_object() ? std::optional(*json) : std::nullopt;
}

std::optional<Request> parse_target(std::string_view target) {
  const std::size_t mark = target.find('?');
  std::string_view path = target.substr(0, mark);
  // A proxy may send the whole address.
  if (path.starts_with("http://") || path.starts_with("https://")) {
    const std::size_t slash = path.find('/', path.find("//") + 2);
    path = slash == path.npos ? "/" : path.substr(slash);
  }
  auto decoded = percent_decoded(path);
  if (!decoded || !path.starts_with('/')) return {};
  return Request{.path = std::move(*decoded),
                 .query = std::string(mark == target.npos ? "" : target.substr(mark + 1))};
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (const auto range : std::views::split(text, separator)) {
    std::string_view part(range);
    part.remove_prefix(std::min(part.find_first_not_of(" \t"), part.size()));
    parts.push_back(part.substr(0, part.find_last_not_of(" \t") + 1));
  }
  return parts;
}

}  // namespace qm::server
