#pragma once

#include "core/date.hpp"
#include "postgres.hpp"
#include "server/accounts/register.hpp"
#include "server/accounts/secrets.hpp"
#include "server/sockets/live_server.hpp"
#include "server/storage/database.hpp"
#include "server/storage/migrations.hpp"

namespace qm::server {

// The whole server on a new database of one kind, with a calendar that stands still until it is moved.
// Derive a suite from it, and name that in ON_BOTH_DATABASES.
class AccountServer : public LiveServer, public testing::WithParamInterface<std::string> {
 protected:
  static constexpr const char* password = "pão de queijo";
  // Noon in Brasília on 2026-06-24.
  static constexpr std::int64_t midsummer = 1'782'313'200;
  static constexpr std::int64_t day = std::int64_t{24} * 60 * 60;

  struct User {
    AccountId account = 0;
    std::string token;
  };

  AccountServer() {
    if (GetParam() == "postgres") options.database = TestPostgres::shared().make_database();
    options.threads = 1;
    options.unix_seconds = [this] { return now.load(); };
    sql = connect_to(options.database_place());
    migrate(*sql);
  }

  // Straight into the database, which saves hashing the password each time.
  User add_user(const std::string& nick) {
    static const std::string hash = hash_password(password);
    const Holder holder = create_account(*sql, Nick::parse(nick).value(), hash, now).value();
    return {holder.account, open_session(*sql, holder, now).value()};
  }

  Place as(const User& user) const { return with("Authorization: Bearer " + user.token); }
  // These need `start` first.
  Answer ask(const std::string& method, const std::string& path, const std::string& body = "") const {
    return Wire(here).ask(method, path, body);
  }
  Answer ask(const User& user, const std::string& method, const std::string& path,
             const std::string& body = "") const {
    return Wire(as(user)).ask(method, path, body);
  }

  std::atomic<std::int64_t> now = midsummer;
  // The test's own connection.
  std::unique_ptr<Sql> sql;
};

#define ON_BOTH_DATABASES(suite)                                             \
  INSTANTIATE_TEST_SUITE_P(On, suite, testing::Values("sqlite", "postgres"), \
                           [](const auto& kind) { return kind.param; })

}  // namespace qm::server
