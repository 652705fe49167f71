#include "server/accounts/attempts.hpp"

#include "server/accounts/secrets.hpp"

namespace qm::server {

std::int64_t take_attempt(Sql& sql, std::span<const Attempts> counters, std::int64_t now) {
  Transaction transaction(sql);
  for (const Attempts& counter : counters) {
    const Row row = *sql.first(
        "INSERT INTO attempts VALUES ($1, 1, $2) ON CONFLICT (what) DO UPDATE SET "
        "made = CASE WHEN attempts.expires <= $3 THEN 1 ELSE attempts.made + 1 END, "
        "expires = CASE WHEN attempts.expires <= $3 THEN $2 ELSE attempts.expires END "
        "RETURNING made, expires",
        {digest(counter.what), now + counter.seconds, now});
    // Rolled back, so that one who is shut out cannot go on to use up other people's tries.
    if (row[0].integer() > counter.most) return row[1].integer() - now;
  }
  transaction.commit();
  return 0;
}

void refund_attempt(Sql& sql, std::span<const Attempts> counters) {
  Transaction transaction(sql);
  for (const Attempts& counter : counters)
    sql.run("UPDATE attempts SET made = made - 1 WHERE what = $1 AND made > 0", {digest(counter.what)});
  transaction.commit();
}

}  // namespace qm::server
