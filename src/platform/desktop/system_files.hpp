#pragma once

#include <filesystem>

#include "platform/desktop/files.hpp"

// All that differs between POSIX and Windows in keeping files. Descriptors are the C library's on both.
namespace qm::platform::system_files {

// Each gives a descriptor, or -1 with errno set. Opening never waits, even if the path turns out to be a
// pipe.
int open_to_read(const std::filesystem::path& path);
int create(const std::filesystem::path& path, Readers readers);

// Once these return, a power cut undoes neither what was written nor a rename in the folder.
bool sync(int descriptor);
void sync_folder(const std::filesystem::path& folder);

// Where this user's programs keep their data.
std::filesystem::path data_home();

}  // namespace qm::platform::system_files
