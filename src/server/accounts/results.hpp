#pragma once

#include "core/json.hpp"
#include "games/shooter/net/credentials.hpp"
#include "games/shooter/rules/rewards/challenges.hpp"
#include "server/storage/sql.hpp"

namespace qm::server {

// One batch from one match.
struct Results {
  // No other match, on any node, has the same.
  std::string key;
  // A rewarded one's id.
  std::string mode;
  // In Unix seconds. It decides the day, however late they are written.
  std::int64_t at = 0;
  std::vector<shooter::Stint> stints;

  Json to_json() const;
  static Result<Results> from_json(const Json& json);
};

// Statistics, Docoins and challenges, all or nothing. A stint that has been recorded before is passed over.
void record(Sql& sql, const Results& results);

int progress_in(Sql& sql, shooter::AccountId account, const shooter::Challenge& challenge, Date date);

}  // namespace qm::server
