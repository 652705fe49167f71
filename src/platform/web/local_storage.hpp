#pragma once

#include "platform/storage.hpp"

namespace qm::platform {

// The browser's localStorage. Where it is refused, every file is missing and every write fails.
class LocalStorage final : public Storage {
 public:
  std::expected<std::string, ReadError> read(std::string_view name) override;
  bool exists(std::string_view name) override;
  Result<> write(std::string_view name, std::string_view bytes) override;
  Result<> rename(std::string_view from, std::string_view to) override;
};

}  // namespace qm::platform
