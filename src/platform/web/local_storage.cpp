#include "platform/web/local_storage.hpp"

#include "platform/web/host.hpp"

QM_HOST(bool, hasStored, (const char* name, int name_size))
QM_HOST(bool, postStored, (const char* name, int name_size, int max_bytes))
// These two post the cause when they fail.
QM_HOST(bool, store, (const char* name, int name_size, const char* bytes, int size))
QM_HOST(bool, renameStored, (const char* from, int from_size, const char* to, int to_size))

namespace qm::platform {

std::expected<std::string, ReadError> LocalStorage::read(std::string_view name) {
  if (host_postStored(name.data(), name.size(), max_file_bytes)) return take_text();
  return std::unexpected(exists(name) ? ReadError::too_large : ReadError::missing);
}

bool LocalStorage::exists(std::string_view name) { return host_hasStored(name.data(), name.size()); }

Result<> LocalStorage::write(std::string_view name, std::string_view bytes) {
  if (!host_store(name.data(), name.size(), bytes.data(), bytes.size())) return failure(take_text());
  return {};
}

Result<> LocalStorage::rename(std::string_view from, std::string_view to) {
  if (!host_renameStored(from.data(), from.size(), to.data(), to.size())) return failure(take_text());
  return {};
}

}  // namespace qm::platform
