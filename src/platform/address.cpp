#include "platform/address.hpp"

#include <algorithm>
#include <charconv>

namespace qm::platform {
namespace {

constexpr std::string_view digits = "0123456789";

bool is_unreserved(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || digits.contains(byte) ||
         std::string_view("-._~").contains(byte);
}

bool made_of(std::string_view text, std::string_view allowed) {
  return text.find_first_not_of(allowed) == std::string_view::npos;
}

std::string in_small_letters(std::string_view text) {
  std::string small(text);
  for (char& byte : small) byte += byte >= 'A' && byte <= 'Z' ? 'a' - 'A' : 0;
  return small;
}

// Takes what comes before the first of these marks off the text, and leaves the mark.
std::string_view cut_before(std::string_view& text, std::string_view marks) {
  const std::string_view before = text.substr(0, text.find_first_of(marks));
  text.remove_prefix(before.size());
  return before;
}

template <typename Number>
std::optional<Number> parse_number(std::string_view text, int base) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

bool read_authority(std::string_view text, Address& address) {
  address.authority = text;
  if (text.starts_with('[')) {
    address.host = in_small_letters(cut_before(text, "]").substr(1));
    if (text.empty() || !address.host.contains(':') || !made_of(address.host, "0123456789abcdef:."))
      return false;
    text.remove_prefix(1);
  } else {
    address.host = in_small_letters(cut_before(text, ":"));
    if (address.host.empty() || !std::ranges::all_of(address.host, is_unreserved)) return false;
  }
  if (text.empty()) {
    address.port = address.secure ? 443 : 80;
  } else if (text.starts_with(':')) {
    address.port = parse_number<std::uint16_t>(text.substr(1), 10).value_or(0);
  }
  return address.port != 0;
}

std::string percent_decoded(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool escape = text[at] == '%' && at + 2 < text.size();
    if (const auto byte = escape ? parse_number<std::uint8_t>(text.substr(at + 1, 2), 16) : std::nullopt) {
      bytes += static_cast<char>(*byte);
      at += 2;
    } else {
      bytes += text[at] == '+' ? ' ' : text[at];
    }
  }
  return bytes;
}

}  // namespace

bool Address::loopback() const {
  return host == "localhost" || host.ends_with(".localhost") || host == "::1" || host == "::" ||
         host == "0.0.0.0" || (host.starts_with("127.") && made_of(host, "0123456789."));
}

std::optional<std::string> Address::parameter(std::string_view name) const {
  for (std::string_view rest = query; !rest.empty(); rest.remove_prefix(rest.empty() ? 0 : 1)) {
    std::string_view pair = cut_before(rest, "&");
    if (cut_before(pair, "=") == name) return percent_decoded(pair.substr(pair.empty() ? 0 : 1));
  }
  return std::nullopt;
}

std::optional<Address> parse_address(std::string_view text) {
  const auto unprintable = [](unsigned char byte) { return byte <= ' ' || byte == 0x7F; };
  if (text.size() > max_address_bytes || std::ranges::any_of(text, unprintable)) return std::nullopt;
  const std::string scheme = in_small_letters(cut_before(text, ":"));
  Address address{.secure = scheme == "https" || scheme == "wss",
                  .socket = scheme == "ws" || scheme == "wss"};
  if (!(address.secure || address.socket || scheme == "http") || !text.starts_with("://"))
    return std::nullopt;
  text.remove_prefix(3);
  if (!read_authority(cut_before(text, "/?#"), address)) return std::nullopt;
  address.path = cut_before(text, "?#");
  if (text.starts_with('?')) address.query = cut_before(text, "#").substr(1);
  return address;
}

bool is_secure_link(std::string_view text) {
  const auto address = parse_address(text);
  return address && address->secure && !address->socket;
}

std::string percent_encoded(std::string_view text) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string encoded;
  for (const unsigned char byte : text) {
    if (is_unreserved(static_cast<char>(byte))) {
      encoded += static_cast<char>(byte);
    } else {
      encoded += {'%', hex[byte >> 4], hex[byte & 15]};
    }
  }
  return encoded;
}

}  // namespace qm::platform
