#include "core/hash.hpp"

#include <charconv>

namespace qm {
namespace {

constexpr std::size_t hex_digits = 16;

}  // namespace

void Hasher::absorb(std::string_view text) {
  stir(text.size());
  for (const char byte : text) stir(static_cast<unsigned char>(byte));
}

// SplitMix64's step: every bit of the word reaches every bit of the state.
void Hasher::stir(std::uint64_t word) {
  std::uint64_t mixed = (state_ ^ word) + 0x9E3779B97F4A7C15;
  mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
  mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
  state_ = mixed ^ mixed >> 31;
}

std::string to_hex(std::uint64_t value) {
  std::string text(hex_digits, '0');
  for (auto digit = text.rbegin(); value != 0; ++digit, value >>= 4) *digit = "0123456789abcdef"[value & 15];
  return text;
}

std::optional<std::uint64_t> from_hex(std::string_view text) {
  if (text.size() != hex_digits) return std::nullopt;
  std::uint64_t value = 0;
  const char* const stop = std::from_chars(text.data(), text.data() + text.size(), value, 16).ptr;
  if (stop != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace qm
