#include "platform/desktop/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <utility>

#include "platform/desktop/system_files.hpp"

namespace qm::platform {
namespace {

namespace fs = std::filesystem;

class Descriptor {
 public:
  explicit Descriptor(int opened) : number(opened) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number >= 0) ::close(number);
  }

  const int number;
};

std::unexpected<std::string> cannot(std::string_view action, const std::string& path, std::error_code cause) {
  return failure("cannot " + std::string(action) + " " + path + ": " + cause.message());
}

bool write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file.number, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

std::error_code write_whole(const std::string& path, std::string_view bytes, Durability durability,
                            Readers readers) {
  const Descriptor file(system_files::create(path, readers));
  const bool written = file.number >= 0 && write_all(file, bytes) &&
                       (durability == Durability::cached || system_files::sync(file.number));
  return {written ? 0 : errno, std::generic_category()};
}

std::error_code move_file(const fs::path& from, const fs::path& to, Durability durability) {
  std::error_code error;
  fs::rename(from, to, error);
  // A rename is only as durable as the folder that records it.
  if (!error && durability == Durability::synced) system_files::sync_folder(to.parent_path());
  return error;
}

}  // namespace

std::expected<std::string, ReadError> read_file(const std::string& path) {
  const Descriptor file(system_files::open_to_read(path));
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
  std::error_code error = write_whole(temporary, bytes, durability, readers);
  if (!error) error = move_file(temporary, path, durability);
  if (!error) return {};
  std::error_code ignored;
  fs::remove(temporary, ignored);
  return cannot("write", path, error);
}

std::string default_data_folder() { return (system_files::data_home() / "quermesse").string(); }

FolderStorage::FolderStorage(const std::string& folder) {
  std::error_code error;
  const fs::path absolute = fs::absolute(folder, error);
  folder_ = error ? folder : absolute.lexically_normal().string();
}

std::string FolderStorage::path_of(std::string_view name) const {
  return (fs::path(folder_) / name).string();
}

std::expected<std::string, ReadError> FolderStorage::read(std::string_view name) {
  return read_file(path_of(name));
}

bool FolderStorage::exists(std::string_view name) {
  std::error_code ignored;
  return fs::exists(path_of(name), ignored);
}

Result<> FolderStorage::write(std::string_view name, std::string_view bytes) {
  return write_for(Readers::anyone, name, bytes);
}

Result<> FolderStorage::write_private(std::string_view name, std::string_view bytes) {
  return write_for(Readers::owner, name, bytes);
}

Result<> FolderStorage::write_for(Readers readers, std::string_view name, std::string_view bytes) {
  std::error_code error;
  fs::create_directories(folder_, error);
  if (error) return cannot("make", folder_, error);
  return replace_file(path_of(name), bytes, Durability::synced, readers);
}

Result<> FolderStorage::rename(std::string_view from, std::string_view to) {
  const std::string source = path_of(from);
  if (const auto error = move_file(source, path_of(to), Durability::synced))
    return cannot("rename", source, error);
  return {};
}

}  // namespace qm::platform
