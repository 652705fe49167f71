#include "platform/invitation.hpp"

#include <algorithm>
#include <vector>

#include "core/room_code.hpp"
#include "platform/address.hpp"
#include "platform/platform.hpp"

namespace qm::platform {
namespace {

bool is_letter(char byte) { return (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z'); }
bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

// Split at blanks and at what messengers put round a link, and without the punctuation at their ends.
std::vector<std::string_view> words_of(std::string_view text) {
  const auto splits = [](unsigned char byte) {
    return byte <= ' ' || std::string_view("<>\"|()").contains(static_cast<char>(byte));
  };
  const auto is_trim = [](char byte) { return !is_letter(byte) && !is_digit(byte); };
  std::vector<std::string_view> words;
  while (!text.empty()) {
    std::string_view word(text.begin(), std::ranges::find_if(text, splits));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    while (!word.empty() && is_trim(word.back()) && word.back() != ']') word.remove_suffix(1);
    while (!word.empty() && is_trim(word.front()) && word.front() != '[') word.remove_prefix(1);
    if (!word.empty()) words.push_back(word);
  }
  return words;
}

// Address bars hide the scheme, and so do people who read a link aloud.
std::optional<Address> address_in(std::string_view word) {
  if (!word.contains('?')) return std::nullopt;
  const std::string_view before_query = word.substr(0, word.find('?'));
  if (const std::size_t mark = before_query.find("://"); mark != std::string_view::npos) {
    std::size_t start = mark;
    while (start > 0 && is_letter(word[start - 1])) --start;
    return parse_address(word.substr(start));
  }
  const auto plain = parse_address("http://" + std::string(word));
  if (!plain) return std::nullopt;
  const bool nearby = plain->loopback() || plain->authority.contains(':') || is_digit(plain->host.back());
  return nearby ? plain : parse_address("https://" + std::string(word));
}

std::string joined(std::string_view scheme, const Address& server, std::string_view path) {
  std::string text(scheme);
  text.append(server.secure ? "s://" : "://");
  text.append(server.host.contains(':') ? "[" + server.host + "]" : server.host);
  if (server.port != (server.secure ? 443 : 80)) text.append(":").append(std::to_string(server.port));
  text.append(server.path, 0, server.path.find_last_not_of('/') + 1);
  if (!path.empty() && !path.starts_with('/')) text += '/';
  return text.append(path);
}

std::optional<Destination> destination_of(Address link) {
  auto room = as_room_code(link.parameter("sala").value_or(""));
  if (!room) room = as_room_code(link.parameter("room").value_or(""));
  if (!room) return std::nullopt;
  if (auto named = link.parameter("server"); named && is_server_address(*named))
    return Destination{*room, *named};
  if (link.path.ends_with(".html")) link.path.erase(link.path.rfind('/'));
  std::string base = joined("http", link, "");
  if (!is_server_address(base)) return std::nullopt;
  return Destination{*room, std::move(base)};
}

}  // namespace

std::optional<Destination> parse_invitation(std::string_view text) {
  if (text.size() > max_invitation_bytes) return std::nullopt;
  const std::vector<std::string_view> words = words_of(text);
  for (const std::string_view word : words) {
    const auto link = address_in(word);
    if (auto destination = link ? destination_of(*link) : std::nullopt) return destination;
  }
  std::optional<Destination> found;
  for (const std::string_view word : words) {
    const auto room = as_room_code(word);
    if (!room || (words.size() > 1 && *room != word)) continue;
    if (found && found->room != *room) return std::nullopt;
    found = Destination{*room};
  }
  return found;
}

std::string http_address(std::string_view server, std::string_view path) {
  const auto address = parse_address(server);
  return address ? joined("http", *address, path) : "";
}

std::string socket_address(std::string_view server, std::string_view path) {
  const auto address = parse_address(server);
  return address ? joined("ws", *address, path) : "";
}

}  // namespace qm::platform
