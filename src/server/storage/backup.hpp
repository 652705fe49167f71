#pragma once

#include <cstdint>
#include <string>

#include "core/result.hpp"

// A backup is an SQLite file, whichever kind of database it came from. Both give the number of accounts.
namespace qm::server {

// As it stood at one moment, while servers go on using it. The file appears whole or not at all, and one
// that exists is never overwritten.
Result<std::int64_t> back_up(const std::string& place, const std::string& file);
// Into a database that has no accounts, all or nothing. The file is left as it is.
Result<std::int64_t> restore(const std::string& file, const std::string& place);

}  // namespace qm::server
