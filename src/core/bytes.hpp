#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Byte strings are held in std::string.
namespace qm::bytes {

// Seven bits a byte, low bits first, so small numbers take one byte.
void put_varint(std::string& out, std::uint32_t value);
// Consumes one from the front; nothing if it is cut short or too long.
std::optional<std::uint32_t> take_varint(std::string_view& in);

// Maps 0, −1, 1, −2 … to 0, 1, 2, 3 …, which keeps small negative numbers small.
constexpr std::uint32_t zigzag(std::int32_t value) {
  return static_cast<std::uint32_t>(value) << 1 ^ static_cast<std::uint32_t>(value >> 31);
}
constexpr std::int32_t unzigzag(std::uint32_t value) {
  return static_cast<std::int32_t>(value >> 1 ^ (0U - (value & 1)));
}

// The standard alphabet, with padding.
std::string to_base64(std::string_view data);
std::optional<std::string> from_base64(std::string_view text);

}  // namespace qm::bytes
