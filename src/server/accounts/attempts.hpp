#pragma once

#include "server/storage/sql.hpp"

namespace qm::server {

// So many tries at something in so many seconds, counted in the database and so across all nodes.
struct Attempts {
  // Only its hash is stored, since people do type passwords in place of nicknames.
  std::string what;
  int most = 0;
  int seconds = 0;
};

// Counts one against each in turn, before the try is judged, so that tries made at once cannot slip by.
// It gives the seconds to wait, or 0 if the try may go ahead.
std::int64_t take_attempt(Sql& sql, std::span<const Attempts> counters, std::int64_t now);
// For a try that turned out to be honest.
void refund_attempt(Sql& sql, std::span<const Attempts> counters);

}  // namespace qm::server
