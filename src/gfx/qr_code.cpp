#include "gfx/qr_code.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <span>

namespace qm::gfx {
namespace {

using Bytes = std::vector<std::uint8_t>;

struct Version {
  int number;
  int data_words;
  int blocks;
  int check_words_per_block;

  constexpr int side() const { return 17 + 4 * number; }
  constexpr int length_bits() const { return number < 10 ? 8 : 16; }
  constexpr std::size_t capacity() const { return (8 * data_words - 4 - length_bits()) / 8; }
};

constexpr Version versions[] = {{1, 16, 1, 10},  {2, 28, 1, 16},   {3, 44, 1, 26},   {4, 64, 2, 18},
                                {5, 86, 2, 24},  {6, 108, 4, 16},  {7, 124, 4, 18},  {8, 154, 4, 22},
                                {9, 182, 5, 22}, {10, 216, 5, 26}, {11, 254, 5, 30}, {12, 290, 8, 22},
                                {13, 334, 9, 22}};
static_assert(std::span(versions).back().capacity() == max_qr_bytes);

constexpr int mask_count = 8;
// The row and the column in which the timing patterns run.
constexpr int timing = 6;

const Version* version_for(std::size_t bytes) {
  const auto found =
      std::ranges::find_if(versions, [&](const Version& each) { return bytes <= each.capacity(); });
  return found == std::end(versions) ? nullptr : found;
}

Bytes data_words(std::string_view bytes, const Version& version) {
  // The mode takes half a word, so all that follows it lies across two, and the terminator fills the last.
  constexpr std::uint8_t byte_mode = 0x40;
  Bytes words{byte_mode};
  const auto append = [&words](std::uint8_t byte) {
    words.back() |= byte >> 4;
    words.push_back(byte << 4);
  };
  if (version.length_bits() == 16) append(bytes.size() >> 8);
  append(bytes.size());
  for (const char byte : bytes) append(byte);
  for (bool first = true; std::ssize(words) < version.data_words; first = !first)
    words.push_back(first ? 0xEC : 0x11);
  return words;
}

// In the field of 256 elements, modulo x⁸ + x⁴ + x³ + x² + 1.
std::uint8_t times(unsigned a, unsigned b) {
  unsigned product = 0;
  for (; b != 0; b >>= 1, a = a << 1 ^ (a & 0x80 ? 0x11D : 0)) product ^= b & 1 ? a : 0;
  return product;
}

// Reed–Solomon: what is left when the data is divided by (x - 2⁰)(x - 2¹)…
Bytes check_words(Bytes data, int count) {
  Bytes divisor{1};
  for (std::uint8_t root = 1; std::ssize(divisor) <= count; root = times(root, 2)) {
    divisor.push_back(0);
    for (std::size_t i = divisor.size() - 1; i > 0; --i) divisor[i] ^= times(divisor[i - 1], root);
  }
  const std::size_t length = data.size();
  data.resize(length + count);
  for (std::size_t at = 0; at < length; ++at) {
    for (int i = 1; i <= count; ++i) data[at + i] ^= times(divisor[i], data[at]);
  }
  return {data.end() - count, data.end()};
}

// Dealt out a word from each block in turn, so that a smudge costs each block little.
Bytes all_words(const Bytes& data, const Version& version) {
  std::vector<Bytes> blocks;
  std::vector<Bytes> checks;
  auto next = data.begin();
  for (int left = version.blocks; left > 0; --left) {
    const auto size = (data.end() - next) / left;
    blocks.emplace_back(next, next + size);
    checks.push_back(check_words(blocks.back(), version.check_words_per_block));
    next += size;
  }
  Bytes words;
  for (const auto* group : {&blocks, &checks}) {
    for (std::size_t i = 0; i < group->back().size(); ++i) {
      for (const Bytes& block : *group) {
        if (i < block.size()) words.push_back(block[i]);
      }
    }
  }
  return words;
}

// The value, followed by its BCH check bits.
unsigned with_check_bits(unsigned value, unsigned generator) {
  const int width = std::bit_width(generator);
  unsigned rest = value << (width - 1);
  while (std::bit_width(rest) >= width) rest ^= generator << (std::bit_width(rest) - width);
  return value << (width - 1) | rest;
}

bool is_flipped(int mask, int x, int y) {
  const int rests[mask_count] = {(x + y) % 2,
                                 y % 2,
                                 x % 3,
                                 (x + y) % 3,
                                 (y / 2 + x / 3) % 2,
                                 x * y % 2 + x * y % 3,
                                 (x * y % 2 + x * y % 3) % 2,
                                 ((x + y) % 2 + x * y % 3) % 2};
  return rests[mask] == 0;
}

class Drawing {
 public:
  Drawing(const Version& version, const Bytes& words, int mask)
      : side_(version.side()), taken_(static_cast<std::size_t>(side_) * side_) {
    code = {side_, taken_};
    draw_landmarks(version.number);
    draw_format(mask);
    draw_version(version.number);
    draw_words(words, mask);
  }

  QrCode code;

 private:
  bool is_free(int x, int y) const {
    return x >= 0 && y >= 0 && x < side_ && y < side_ && !taken_[y * side_ + x];
  }

  // What is drawn first stays.
  void put(int x, int y, bool dark) {
    if (!is_free(x, y)) return;
    taken_[y * side_ + x] = 1;
    code.modules[y * side_ + x] = dark;
  }

  // Each bit of `rings` is a square ring, from the middle outward.
  void draw_target(int x, int y, int radius, unsigned rings) {
    for (int down = -radius; down <= radius; ++down) {
      for (int across = -radius; across <= radius; ++across)
        put(x + across, y + down, rings >> std::max(std::abs(across), std::abs(down)) & 1);
    }
  }

  void draw_landmarks(int version) {
    for (const auto& [x, y] : {std::pair{3, 3}, {side_ - 4, 3}, {3, side_ - 4}})
      draw_target(x, y, 4, 0b01011);
    std::vector<int> centres;
    if (version >= 2) centres = {timing, side_ - 1 - timing};
    if (version >= 7) centres.push_back(side_ / 2);
    for (const int y : centres) {
      for (const int x : centres) {
        if (is_free(x, y)) draw_target(x, y, 2, 0b101);
      }
    }
    for (int i = 0; i < side_; ++i) {
      put(i, timing, i % 2 == 0);
      put(timing, i, i % 2 == 0);
    }
    put(8, side_ - 8, true);
  }

  // Level M is two zero bits, ahead of the mask's three.
  void draw_format(int mask) {
    const unsigned bits = with_check_bits(mask, 0x537) ^ 0x5412;
    const auto past_timing = [](int place) { return place < timing ? place : place + 1; };
    for (int i = 0; i < 15; ++i) {
      const bool dark = bits >> i & 1;
      put(8, i < 8 ? past_timing(i) : side_ - 15 + i, dark);
      put(i < 8 ? side_ - 1 - i : past_timing(14 - i), 8, dark);
    }
  }

  void draw_version(int version) {
    if (version < 7) return;
    const unsigned bits = with_check_bits(version, 0x1F25);
    for (int i = 0; i < 18; ++i) {
      put(side_ - 11 + i % 3, i / 3, bits >> i & 1);
      put(i / 3, side_ - 11 + i % 3, bits >> i & 1);
    }
  }

  // Up and down in strips two modules wide, from the bottom right.
  void draw_words(const Bytes& words, int mask) {
    std::size_t bit = 0;
    for (int strip = 0; strip < side_ / 2; ++strip) {
      const int unshifted = side_ - 1 - 2 * strip;
      const int right = unshifted <= timing ? unshifted - 1 : unshifted;
      for (int step = 0; step < 2 * side_; ++step) {
        const int x = right - step % 2;
        const int y = strip % 2 == 0 ? side_ - 1 - step / 2 : step / 2;
        if (!is_free(x, y)) continue;
        const bool set = bit / 8 < words.size() && (words[bit / 8] >> (7 - bit % 8) & 1);
        put(x, y, set != is_flipped(mask, x, y));
        ++bit;
      }
    }
  }

  int side_;
  Bytes taken_;
};

// Long runs of one colour, and likenesses of a corner's target with four light modules on either side.
int line_penalty(const QrCode& code, int line, bool upright) {
  const auto dark = [&](int at) { return upright ? code.dark(line, at) : code.dark(at, line); };
  int penalty = 0;
  int run = 0;
  unsigned recent = 0;
  for (int at = 0; at < code.side + qr_quiet_zone; ++at) {
    run = dark(at) == dark(at - 1) ? run + 1 : 1;
    if (at < code.side && run >= 5) penalty += run == 5 ? 3 : 1;
    recent = (recent << 1 | dark(at)) & 0x7FFF;
    if ((recent >> 4 & 0x7F) == 0b1011101 && (recent >> 11 == 0 || (recent & 15) == 0)) penalty += 40;
  }
  return penalty;
}

}  // namespace

int qr_penalty(const QrCode& code) {
  int penalty = 0;
  for (int y = 0; y < code.side; ++y) {
    penalty += line_penalty(code, y, false) + line_penalty(code, y, true);
    for (int x = 1; x < code.side && y > 0; ++x) {
      const int darks = code.dark(x, y) + code.dark(x - 1, y) + code.dark(x, y - 1) + code.dark(x - 1, y - 1);
      if (darks % 4 == 0) penalty += 3;
    }
  }
  const int all = code.side * code.side;
  const int darks = static_cast<int>(std::ranges::count(code.modules, 1));
  const int twentieths_from_half = std::abs(20 * darks - 10 * all) / all;
  return penalty + 10 * twentieths_from_half;
}

std::optional<int> qr_side(std::size_t bytes) {
  const Version* version = version_for(bytes);
  return version != nullptr ? std::optional(version->side()) : std::nullopt;
}

std::optional<QrCode> encode_qr(std::string_view bytes, std::optional<int> mask) {
  const Version* version = version_for(bytes.size());
  if (version == nullptr) return std::nullopt;
  const Bytes words = all_words(data_words(bytes, *version), *version);
  std::optional<QrCode> best;
  int least_penalty = 0;
  for (int each = 0; each < mask_count; ++each) {
    if (mask && mask != each) continue;
    QrCode code = Drawing(*version, words, each).code;
    if (const int penalty = qr_penalty(code); !best || penalty < least_penalty) {
      least_penalty = penalty;
      best = std::move(code);
    }
  }
  return best;
}

}  // namespace qm::gfx
