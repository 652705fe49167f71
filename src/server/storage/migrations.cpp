#include "server/storage/migrations.hpp"

namespace qm::server {

void migrate(Sql& sql, std::size_t up_to) {
  Transaction transaction(sql, Sql::Purpose::overhaul);
  sql.script("CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)");
  const std::size_t applied = sql.value("SELECT MAX(number) FROM migrations").integer();
  if (std::max(applied, up_to) > migrations().size())
    throw StorageError("the database is from a newer version of the server, and was left as it is", true);
  for (std::size_t number = applied + 1; number <= up_to; ++number) {
    sql.script(std::string(migrations()[number - 1]));
    sql.run("INSERT INTO migrations VALUES ($1)", {number});
  }
  transaction.commit();
}

}  // namespace qm::server
