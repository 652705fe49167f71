#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/space.hpp"

namespace qm {

// Fingerprints a state, alike on every target. It catches drift, not forgery.
class Hasher {
 public:
  template <typename... Values>
  Hasher& add(const Values&... values) {
    (absorb(values), ...);
    return *this;
  }

  std::uint64_t value() const { return state_; }

 private:
  // Widened first, because size_t and long are narrower on the web.
  template <typename Whole>
    requires(std::integral<Whole> || std::is_enum_v<Whole>)
  void absorb(Whole whole) {
    stir(static_cast<std::uint64_t>(whole));
  }
  // Adding zero turns −0 into 0, as saving and loading would.
  void absorb(double real) { stir(std::bit_cast<std::uint64_t>(real + 0.0)); }
  void absorb(Vec2 point) { add(point.x, point.y); }
  void absorb(Vec3 point) { add(point.x, point.y, point.z); }
  void absorb(std::string_view text);
  void stir(std::uint64_t word);

  std::uint64_t state_ = 0;
};

// Sixteen lower-case digits. JSON numbers cannot hold 64 bits, so seeds and hashes are stored like this.
std::string to_hex(std::uint64_t value);
std::optional<std::uint64_t> from_hex(std::string_view text);

}  // namespace qm
