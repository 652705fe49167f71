#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

// QR codes (ISO/IEC 18004) of bytes, at level M of error correction, in versions 1 to 13.
namespace qm::gfx {

inline constexpr std::size_t max_qr_bytes = 331;
// The light modules that a reader needs on every side.
inline constexpr int qr_quiet_zone = 4;

struct QrCode {
  int side = 0;
  // Row by row; 1 is dark.
  std::vector<std::uint8_t> modules;

  // All that lies outside is light.
  bool dark(int x, int y) const {
    return x >= 0 && y >= 0 && x < side && y < side && modules[y * side + x] != 0;
  }
};

// The smallest that holds them. The mask, 0 to 7, is the easiest to read unless one is given.
std::optional<QrCode> encode_qr(std::string_view bytes, std::optional<int> mask = std::nullopt);
// The side that it would have, without the work.
std::optional<int> qr_side(std::size_t bytes);
// The standard's score for how hard it is to read.
int qr_penalty(const QrCode& code);

}  // namespace qm::gfx
