#pragma once

#include <span>
#include <string_view>

#include "server/storage/sql.hpp"

namespace qm::server {

// The files of migrations/, in order. One that has been released is never changed.
std::span<const std::string_view> migrations();

// Applies those that are missing up to this number, all or none. It refuses a database that has more than
// this program knows.
void migrate(Sql& sql, std::size_t up_to = migrations().size());

}  // namespace qm::server
