#include "core/bytes.hpp"

namespace qm::bytes {
namespace {

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint32_t more_follows = 0x80;

}  // namespace

void put_varint(std::string& out, std::uint32_t value) {
  for (; value >= more_follows; value >>= 7) out += static_cast<char>(value | more_follows);
  out += static_cast<char>(value);
}

std::optional<std::uint32_t> take_varint(std::string_view& in) {
  std::uint64_t value = 0;
  for (int shift = 0; shift < 32 && !in.empty(); shift += 7) {
    const std::uint64_t byte = static_cast<unsigned char>(in.front());
    in.remove_prefix(1);
    value |= (byte & (more_follows - 1)) << shift;
    if (value > UINT32_MAX) break;
    if (byte < more_follows) return static_cast<std::uint32_t>(value);
  }
  return std::nullopt;
}

std::string to_base64(std::string_view data) {
  std::string text;
  std::uint32_t bits = 0;
  int waiting = 0;
  for (const char byte : data) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (waiting += 8; waiting >= 6; waiting -= 6) text += alphabet[bits >> (waiting - 6) & 63];
  }
  if (waiting > 0) text += alphabet[bits << (6 - waiting) & 63];
  while (text.size() % 4 != 0) text += '=';
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  if (text.size() % 4 != 0) return std::nullopt;
  for (int padding = 0; padding < 2 && text.ends_with('='); ++padding) text.remove_suffix(1);
  std::string data;
  std::uint32_t bits = 0;
  int waiting = 0;
  for (const char letter : text) {
    const std::size_t digit = alphabet.find(letter);
    if (digit == std::string_view::npos) return std::nullopt;
    bits = bits << 6 | static_cast<std::uint32_t>(digit);
    for (waiting += 6; waiting >= 8; waiting -= 8) data += static_cast<char>(bits >> (waiting - 8));
  }
  return data;
}

}  // namespace qm::bytes
