#include "lab/accounts_seed.hpp"

#include "core/date.hpp"
#include "games/shooter/rules/rewards/earnings.hpp"
#include "games/shooter/rules/rewards/shop.hpp"
#include "server/accounts/register.hpp"
#include "server/accounts/secrets.hpp"
#include "server/storage/migrations.hpp"
#include "server/system.hpp"

namespace qm::lab {

std::string seeded_nick(int number) { return "pig" + std::to_string(number); }

Result<std::vector<std::string>> seed_accounts(server::Sql& sql, int accounts, int tokens) {
  using server::Sql;
  constexpr int entries = 12;
  constexpr int coins_each = 40;
  const std::int64_t now = server::unix_seconds_now();
  migrate(sql);
  server::Transaction transaction(sql, Sql::Purpose::overhaul);
  if (sql.first("SELECT id FROM accounts LIMIT 1"))
    return failure("the database has accounts; give an empty one");

  // The ids are scattered, as real ones are.
  sql.run(
      "WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < "
      "$1) "
      "INSERT INTO accounts SELECT n * 2654435761 % 4294967291, 'pig' || n, 'pig' || n, $2, $3, $4, $5, $6 "
      "FROM numbers",
      {accounts, server::hash_password(seeded_password), now, shooter::look_to_json({}).dump(),
       entries * coins_each, entries});
  sql.run("INSERT INTO sessions SELECT 'unused ' || id, id, $1 FROM accounts",
          {now + server::session_seconds});
  sql.run(
      "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < $1) "
      "INSERT INTO ledger SELECT id, n, $2, $3 - n / 4, 'match', 'match ' || id, n, $4, n * CAST($4 AS "
      "BIGINT) "
      "FROM accounts CROSS JOIN numbers ORDER BY id",
      {entries, now, brasilia_date(now).days(), coins_each});
  for (const shooter::Item& item : shooter::shop_items().first(3))
    sql.run("INSERT INTO items SELECT id, $1 FROM accounts", {item.id});
  int most_kills = 5000;
  for (const shooter::Mode& mode : shooter::modes()) {
    if (shooter::is_rewarded(mode))
      sql.run("INSERT INTO statistics SELECT id, $1, id % $2, id % 4001, id % 211, 300 FROM accounts",
              {mode.id, ++most_kills});
  }
  sql.script("ANALYZE");
  transaction.commit();

  std::vector<std::string> made;
  for (int number = 1; number <= accounts; number += std::max(1, accounts / tokens))
    made.push_back(*open_session(sql, *holder_of_nick(sql, seeded_nick(number)), now));
  return made;
}

}  // namespace qm::lab
