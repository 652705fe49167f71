#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace qm::shooter {

// Packs values with no regard for byte boundaries, low bits first.
class BitWriter {
 public:
  // At most 32 bits at a time.
  void put(std::uint32_t value, int bits);
  // Elias's delta code of value + 1: one bit for 0, four for 1 and 2, and 43 at most.
  void put_number(std::uint32_t value);
  void put_text(std::string_view text);

  // Pads the last byte with zeros.
  std::string finish();

 private:
  std::string bytes_;
  std::uint64_t waiting_ = 0;
  int waiting_bits_ = 0;
};

// Reading past the end, or anything that no writer writes, gives zeros and marks the reader failed.
class BitReader {
 public:
  explicit BitReader(std::string_view bytes) : bytes_(bytes) {}

  std::uint32_t take(int bits);
  std::uint32_t take_number(std::uint32_t most = UINT32_MAX);
  std::string take_text(std::size_t max_bytes);

  void fail() { failed_ = true; }
  bool failed() const { return failed_; }
  // All went well, and only padding is left.
  bool finished() const { return !failed_ && bytes_.empty() && waiting_ == 0; }

 private:
  std::string_view bytes_;
  std::uint64_t waiting_ = 0;
  int waiting_bits_ = 0;
  bool failed_ = false;
};

}  // namespace qm::shooter
