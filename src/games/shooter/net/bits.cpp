#include "games/shooter/net/bits.hpp"

#include <bit>

namespace qm::shooter {
namespace {

constexpr std::uint64_t low_bits(int count) { return (std::uint64_t{1} << count) - 1; }

}  // namespace

void BitWriter::put(std::uint32_t value, int bits) {
  waiting_ |= (value & low_bits(bits)) << waiting_bits_;
  for (waiting_bits_ += bits; waiting_bits_ >= 8; waiting_bits_ -= 8, waiting_ >>= 8)
    bytes_.push_back(static_cast<char>(waiting_));
}

// The number's length, after that length's own length in unary. Leading ones are implied.
void BitWriter::put_number(std::uint32_t value) {
  const std::uint64_t number = std::uint64_t{value} + 1;
  const auto length = static_cast<std::uint32_t>(std::bit_width(number));
  const int zeros = std::bit_width(length) - 1;
  put(1U << zeros, zeros + 1);
  put(length, zeros);
  put(static_cast<std::uint32_t>(number), length - 1);
}

void BitWriter::put_text(std::string_view text) {
  put_number(text.size());
  for (const unsigned char byte : text) put(byte, 8);
}

std::string BitWriter::finish() {
  put(0, (8 - waiting_bits_) % 8);
  return std::move(bytes_);
}

std::uint32_t BitReader::take(int bits) {
  for (; waiting_bits_ < bits && !bytes_.empty(); waiting_bits_ += 8, bytes_.remove_prefix(1))
    waiting_ |= std::uint64_t{static_cast<unsigned char>(bytes_.front())} << waiting_bits_;
  if (waiting_bits_ < bits) fail();
  if (failed_) return 0;
  const auto value = static_cast<std::uint32_t>(waiting_ & low_bits(bits));
  waiting_ >>= bits;
  waiting_bits_ -= bits;
  return value;
}

std::uint32_t BitReader::take_number(std::uint32_t most) {
  constexpr int most_zeros = 5;
  constexpr std::uint32_t longest = 33;
  int zeros = 0;
  while (zeros <= most_zeros && take(1) == 0) ++zeros;
  const std::uint32_t length = 1U << zeros | take(zeros);
  if (length > longest) fail();
  if (failed_) return 0;
  const std::uint64_t value = (std::uint64_t{1} << (length - 1) | take(length - 1)) - 1;
  if (value > most) fail();
  return failed_ ? 0 : static_cast<std::uint32_t>(value);
}

std::string BitReader::take_text(std::size_t max_bytes) {
  std::string text(take_number(max_bytes), '\0');
  for (char& byte : text) byte = static_cast<char>(take(8));
  return text;
}

}  // namespace qm::shooter
