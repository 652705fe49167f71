#pragma once

#include "core/result.hpp"
#include "server/storage/sql.hpp"

namespace qm::lab {

inline constexpr const char* seeded_password = "only for benchmarks";
// From 1.
std::string seeded_nick(int number);

// Accounts that have played: each has a session, statistics in four modes, three items and twelve entries in
// the ledger. It gives the tokens of so many, spread evenly, and refuses a database that has accounts.
Result<std::vector<std::string>> seed_accounts(server::Sql& sql, int accounts, int tokens);

}  // namespace qm::lab
