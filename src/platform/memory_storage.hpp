#pragma once

#include <functional>
#include <map>

#include "platform/storage.hpp"

namespace qm::platform {

// Storage for off-screen runs and tests.
class MemoryStorage final : public Storage {
 public:
  std::expected<std::string, ReadError> read(std::string_view name) override {
    const auto file = files.find(name);
    if (file == files.end()) return std::unexpected(ReadError::missing);
    if (file->second.size() > max_file_bytes) return std::unexpected(ReadError::too_large);
    return file->second;
  }

  bool exists(std::string_view name) override { return files.contains(name); }

  Result<> write(std::string_view name, std::string_view bytes) override {
    if (full) return failure("the storage is full");
    files[std::string(name)] = bytes;
    return {};
  }

  Result<> rename(std::string_view from, std::string_view to) override {
    auto file = files.extract(std::string(from));
    if (!file) return failure("there is no " + std::string(from));
    files[std::string(to)] = std::move(file.mapped());
    return {};
  }

  std::map<std::string, std::string, std::less<>> files;
  // Makes every write fail.
  bool full = false;
};

}  // namespace qm::platform
