#pragma once

#include <string>
#include <string_view>

#include "platform/storage.hpp"

namespace qm::platform {

// Reads a regular file of at most max_file_bytes.
std::expected<std::string, ReadError> read_file(const std::string& path);

enum class Durability {
  // Survives a power cut.
  synced,
  // Readers still never see half of it.
  cached,
};
enum class Readers { anyone, owner };
// Writes beside the file and renames, so that it holds either the old bytes or the new.
Result<> replace_file(const std::string& path, std::string_view bytes,
                      Durability durability = Durability::synced, Readers readers = Readers::anyone);

std::string default_data_folder();

// The folder is made on the first write.
class FolderStorage final : public Storage {
 public:
  explicit FolderStorage(const std::string& folder);

  std::string path_of(std::string_view name) const;

  std::expected<std::string, ReadError> read(std::string_view name) override;
  bool exists(std::string_view name) override;
  Result<> write(std::string_view name, std::string_view bytes) override;
  Result<> write_private(std::string_view name, std::string_view bytes) override;
  Result<> rename(std::string_view from, std::string_view to) override;

 private:
  Result<> write_for(Readers readers, std::string_view name, std::string_view bytes);

  std::string folder_;
};

}  // namespace qm::platform
