#pragma once

#include <cstddef>
#include <expected>
#include <string>
#include <string_view>

#include "core/result.hpp"

namespace qm::platform {

// No stored, picked or dropped file is read past this size.
inline constexpr std::size_t max_file_bytes = std::size_t{1} << 20;

enum class ReadError { missing, too_large, unreadable };

// Named files in the user's data folder or the browser's storage.
class Storage {
 public:
  virtual ~Storage() = default;

  virtual std::expected<std::string, ReadError> read(std::string_view name) = 0;
  virtual bool exists(std::string_view name) = 0;
  // All or nothing: after a failure or a crash the file holds what it held before.
  virtual Result<> write(std::string_view name, std::string_view bytes) = 0;
  // The same, for a file that no other user of the machine may read.
  virtual Result<> write_private(std::string_view name, std::string_view bytes) { return write(name, bytes); }
  // Replaces `to`. It works on files of any size.
  virtual Result<> rename(std::string_view from, std::string_view to) = 0;
};

}  // namespace qm::platform
