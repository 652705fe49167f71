#include "platform/desktop/system_files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

namespace qm::platform::system_files {

namespace fs = std::filesystem;

#ifdef _WIN32

int open_to_read(const fs::path& path) { return _wopen(path.c_str(), O_RDONLY | O_BINARY | O_NOINHERIT); }

// A file takes its readers from its folder, and the user's data is the user's alone.
int create(const fs::path& path, Readers /*readers*/) {
  return _wopen(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
}

bool sync(int descriptor) { return _commit(descriptor) == 0; }

// NTFS journals renames.
void sync_folder(const fs::path& /*folder*/) {}

fs::path data_home() {
  const wchar_t* home = _wgetenv(L"APPDATA");
  return home ? home : L"";
}

#else

int open_to_read(const fs::path& path) { return ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK); }

int create(const fs::path& path, Readers readers) {
  // One left by a crash would keep the permissions that it has.
  if (readers == Readers::owner) ::unlink(path.c_str());
  return ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NONBLOCK,
                readers == Readers::owner ? 0600 : 0666);
}

bool sync(int descriptor) { return ::fsync(descriptor) == 0; }

void sync_folder(const fs::path& folder) {
  const int descriptor = ::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  sync(descriptor);
  ::close(descriptor);
}

// As the XDG base directory specification has it.
fs::path data_home() {
  const char* chosen = std::getenv("XDG_DATA_HOME");
  if (chosen && fs::path(chosen).is_absolute()) return chosen;
  const char* home = std::getenv("HOME");
  return fs::path(home ? home : "") / ".local/share";
}

#endif

}  // namespace qm::platform::system_files
