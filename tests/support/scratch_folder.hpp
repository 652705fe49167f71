#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

namespace qm {

// A new folder, which is removed with all that it holds.
struct ScratchFolder {
  std::string path = std::filesystem::temp_directory_path() / "quermesse-test-XXXXXX";

  ScratchFolder() {
    if (mkdtemp(path.data()) == nullptr) std::abort();
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }
};

}  // namespace qm
