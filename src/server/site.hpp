#pragma once

#include <filesystem>

#include "server/http.hpp"

namespace qm::server {

// Serves a folder's files, choosing among their .br and .gz siblings. A file that changes is read again,
// so the site can be rebuilt under a running server. Hidden files and links that lead out are not served.
class Site {
 public:
  static constexpr std::uintmax_t max_file_bytes = std::uintmax_t{64} << 20;

  static Result<Site> open(const std::filesystem::path& folder);

  Response serve(const Request& request);

 private:
  struct File {
    std::filesystem::file_time_type modified;
    std::string tag;
    std::shared_ptr<const std::string> bytes;
  };

  explicit Site(std::filesystem::path root) : root_(std::move(root)) {}

  std::optional<File> load(const std::string& name);

  std::filesystem::path root_;
  std::map<std::filesystem::path, File> cache_;
  std::uintmax_t cached_bytes_ = 0;
};

}  // namespace qm::server
