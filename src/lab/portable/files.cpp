#include "lab/portable/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "lab/portable/output.hpp"

namespace qm::lab {
namespace {

std::string cannot(std::string_view verb, const std::string& path) {
  const std::string cause = std::strerror(errno);
  return "cannot " + std::string(verb) + " " + in_quotes(path) + ": " + cause;
}

bool write_in_place(const std::string& path, std::string_view bytes) {
  std::FILE* const file = std::fopen(path.c_str(), "wb");
  if (!file) return false;
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  return std::fclose(file) == 0 && written;
}

// Renaming over a link, a pipe or a device would replace it, so those are written through.
bool is_replaceable(const std::string& path) {
  struct stat status{};
  return lstat(path.c_str(), &status) != 0 || S_ISREG(status.st_mode);
}

}  // namespace

Result<std::string> read_file(const std::string& path, std::size_t max_bytes) {
  std::FILE* const file = std::fopen(path.c_str(), "rb");
  if (!file) return failure(cannot("read", path));
  Result<std::string> bytes;
  std::array<char, 16384> block{};
  while (bytes->size() <= max_bytes && std::feof(file) == 0 && std::ferror(file) == 0)
    bytes->append(block.data(), std::fread(block.data(), 1, block.size(), file));
  if (std::ferror(file) != 0) {
    bytes = failure(cannot("read", path));
  } else if (bytes->size() > max_bytes) {
    bytes = failure(in_quotes(path) + " is larger than the limit of " + std::to_string(max_bytes) + " bytes");
  }
  std::fclose(file);
  return bytes;
}

Result<> write_file(const std::string& path, std::string_view bytes) {
  if (!is_replaceable(path)) return write_in_place(path, bytes) ? Result<>() : failure(cannot("write", path));
  const std::string draft = path + "." + std::to_string(getpid()) + ".tmp";
  if (write_in_place(draft, bytes) && std::rename(draft.c_str(), path.c_str()) == 0) return {};
  std::string cause = cannot("write", path);
  std::remove(draft.c_str());
  return failure(std::move(cause));
}

}  // namespace qm::lab
