#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace qm::platform {

inline constexpr std::size_t max_address_bytes = 4096;

// An http, https, ws or wss address, taken apart. A fragment is dropped.
struct Address {
  bool secure = false;
  bool socket = false;
  // The host and any port, as they were written.
  std::string authority;
  // In small letters, and without an IPv6 literal's brackets.
  std::string host;
  std::uint16_t port = 0;
  // Empty, or from its first slash.
  std::string path;
  // Without its question mark.
  std::string query;

  // Whether it leads back to whichever machine it is opened on.
  bool loopback() const;
  // The first value of this name in the query, decoded.
  std::optional<std::string> parameter(std::string_view name) const;
};

// Refuses blanks, control characters, and a user's name before the host.
std::optional<Address> parse_address(std::string_view text);

// Whether Platform::open_link takes it.
bool is_secure_link(std::string_view text);

// Leaves only letters, digits and -._~ as they are.
std::string percent_encoded(std::string_view text);

}  // namespace qm::platform
