#include "platform/desktop/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <utility>

namespace qm::platform {
namespace {

namespace fs = std::filesystem;

class Descriptor {
 public:
  // Opening never waits, even if the path turns out to be a pipe.
  Descriptor(const std::string& path, int flags, mode_t mode = 0)
      : number(::open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK, mode)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number >= 0) ::close(number);
  }

  const int number;
};

std::unexpected<std::string> system_failure(std::string_view action, const std::string& path) {
  const std::string cause = std::strerror(errno);
  return failure("cannot " + std::string(action) + " " + path + ": " + cause);
}

bool write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file.number, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

// A rename is only as durable as the folder that records it.
void sync_folder_of(const std::string& path) {
  const fs::path parent = fs::path(path).parent_path();
  const Descriptor folder(parent.empty() ? "." : parent.string(), O_RDONLY | O_DIRECTORY);
  if (folder.number >= 0) ::fsync(folder.number);
}

}  // namespace

std::expected<std::string, ReadError> read_file(const std::string& path) {
  const Descriptor file(path, O_RDONLY);
  if (file.number < 0) {
    return std::unexpected(errno == ENOENT || errno == ENOTDIR ? ReadError::missing : ReadError::unreadable);
  }
  struct stat status{};
  if (::fstat(file.number, &status) != 0 || !S_ISREG(status.st_mode)) {
    return std::unexpected(ReadError::unreadable);
  }
  if (std::cmp_greater(status.st_size, max_file_bytes)) return std::unexpected(ReadError::too_large);

  std::string bytes(status.st_size, '\0');
  for (std::size_t filled = 0; filled < bytes.size();) {
    const ssize_t got = ::read(file.number, bytes.data() + filled, bytes.size() - filled);
    if (got == 0 || (got < 0 && errno != EINTR)) return std::unexpected(ReadError::unreadable);
    if (got > 0) filled += got;
  }
  return bytes;
}

Result<> replace_file(const std::string& path, std::string_view bytes, Durability durability,
                      Readers readers) {
  // Two windows may save at once, so each has a temporary file of its own.
  const std::string temporary = path + "." + std::to_string(::getpid()) + ".tmp";
  const bool synced = durability == Durability::synced;
  // One left by a crash would keep the permissions that it has.
  if (readers == Readers::owner) ::unlink(temporary.c_str());
  const Descriptor file(temporary, O_WRONLY | O_CREAT | O_TRUNC, readers == Readers::owner ? 0600 : 0666);
  if (file.number < 0 || !write_all(file, bytes) || (synced && ::fsync(file.number) != 0) ||
      ::rename(temporary.c_str(), path.c_str()) != 0) {
    auto cause = system_failure("write", path);
    ::unlink(temporary.c_str());
    return cause;
  }
  if (synced) sync_folder_of(path);
  return {};
}

std::string default_data_folder() {
  const char* data_home = std::getenv("XDG_DATA_HOME");
  if (data_home && fs::path(data_home).is_absolute()) return fs::path(data_home) / "quermesse";
  const char* home = std::getenv("HOME");
  return fs::path(home ? home : "") / ".local/share/quermesse";
}

FolderStorage::FolderStorage(const std::string& folder) {
  std::error_code error;
  const fs::path absolute = fs::absolute(folder, error);
  folder_ = error ? folder : absolute.lexically_normal().string();
}

std::string FolderStorage::path_of(std::string_view name) const { return fs::path(folder_) / name; }

std::expected<std::string, ReadError> FolderStorage::read(std::string_view name) {
  return read_file(path_of(name));
}

bool FolderStorage::exists(std::string_view name) { return ::access(path_of(name).c_str(), F_OK) == 0; }

Result<> FolderStorage::write(std::string_view name, std::string_view bytes) {
  return write_for(Readers::anyone, name, bytes);
}

Result<> FolderStorage::write_private(std::string_view name, std::string_view bytes) {
  return write_for(Readers::owner, name, bytes);
}

Result<> FolderStorage::write_for(Readers readers, std::string_view name, std::string_view bytes) {
  std::error_code error;
  fs::create_directories(folder_, error);
  if (error) return failure("cannot make " + folder_ + ": " + error.message());
  return replace_file(path_of(name), bytes, Durability::synced, readers);
}

Result<> FolderStorage::rename(std::string_view from, std::string_view to) {
  const std::string source = path_of(from);
  const std::string target = path_of(to);
  if (::rename(source.c_str(), target.c_str()) != 0) return system_failure("rename", source);
  sync_folder_of(target);
  return {};
}

}  // namespace qm::platform
