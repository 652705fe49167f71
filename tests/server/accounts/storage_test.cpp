#include <fstream>

#include "account_server.hpp"
#include "server/storage/backup.hpp"

namespace qm::server {
namespace {

namespace fs = std::filesystem;

class Storage : public AccountServer {
 protected:
  std::string another(const std::string& kind) const {
    return kind == "postgres" ? TestPostgres::shared().make_database() : data.path + "/" + secure_token();
  }
  static std::string bytes_of(const std::string& file) {
    std::ifstream in(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(in), {}};
  }
};

TEST_P(Storage, ValuesComeBackAsTheyWentIn) {
  sql->script("CREATE TABLE kept (whole BIGINT, fraction DOUBLE PRECISION, words TEXT)");
  const std::vector<Row> rows{{INT64_MIN, -1e308, ""},
                              {0, 0.1, "'); DROP TABLE kept; -- $2 ? \\ \"ção\" 豚"},
                              {(std::int64_t{1} << 53) + 1, Value(), Value()},
                              {INT64_MAX, 4.5e21, std::string(1 << 20, 'x')}};
  for (const Row& row : rows)
    sql->run("INSERT INTO kept (words, whole, fraction) VALUES ($3, $1, $2)", {row[0], row[1], row[2]});
  EXPECT_TRUE(sql->all("SELECT * FROM kept ORDER BY whole") == rows);
}

TEST_P(Storage, WhatIsNotCommittedIsGoneAndAnErrorSpoilsNothing) {
  const User user = add_user("Zezé");
  const auto coins = [&] { return sql->value("SELECT coins FROM accounts").integer(); };
  try {
    const Transaction transaction(*sql);
    sql->run("UPDATE accounts SET coins = 7");
    sql->run("UPDATE accounts SET coins = -1 WHERE id = $1", {user.account});
    FAIL() << "a balance went below zero";
  } catch (const StorageError& error) {
    EXPECT_FALSE(error.passing);
  }
  EXPECT_EQ(coins(), 500);
  EXPECT_TRUE(sql->sound());
}

TEST_P(Storage, EveryEarlierSchemaIsBroughtUpToDateWithItsAccounts) {
  for (std::size_t version = 1; version <= migrations().size(); ++version) {
    const auto old = connect_to(another(GetParam()));
    migrate(*old, version);
    old->run(
        "INSERT INTO accounts (id, nick, nick_key, password_hash, created) VALUES (1, 'Zé', 'ze', '', 0)");
    migrate(*old);
    migrate(*old);
    EXPECT_EQ(old->value("SELECT COUNT(*) FROM migrations").integer(), std::ssize(migrations()));
    EXPECT_EQ(holder_of_nick(*old, "ze").value().nick, "Zé");
  }
}

TEST_P(Storage, NodesThatStartTogetherMigrateOnce) {
  const std::string place = another(GetParam());
  std::vector<std::unique_ptr<Sql>> connections(4);
  std::vector<std::future<void>> nodes;
  for (auto& each : connections) each = connect_to(place);
  nodes.reserve(connections.size());
  for (const auto& each : connections)
    nodes.push_back(std::async(std::launch::async, [&] { migrate(*each); }));
  for (auto& node : nodes) EXPECT_NO_THROW(node.get());
}

TEST_P(Storage, ANewerDatabaseIsLeftAloneAndRoomsStillOpen) {
  const User user = add_user("Zezé");
  sql->run("INSERT INTO migrations VALUES (9999)");
  start();
  EXPECT_EQ(ask(user, "GET", "/api/me").refusal(), "503 accounts_unavailable");
  EXPECT_EQ(make_room().size(), 4);
  EXPECT_EQ(sql->value("SELECT COUNT(*) FROM accounts").integer(), 1);
}

TEST_P(Storage, ABackupRestoresIntoEitherKindWhole) {
  const User user = add_user("Vovó Zefa");
  start();
  ask(user, "POST", "/api/shop/buy", R"({"item":"crown"})");
  const std::string file = data.path + "/backup.db";
  ASSERT_EQ(back_up(options.database_place(), file), 1);
  const std::string bytes = bytes_of(file);
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_FALSE(back_up(options.database_place(), file));

  for (const char* kind : {"sqlite", "postgres"}) {
    const std::string place = another(kind);
    ASSERT_EQ(restore(file, place), 1);
    const auto restored = connect_to(place);
    for (const std::string table : {"accounts", "sessions", "ledger", "items"}) {
      const std::string query = "SELECT * FROM " + table + " ORDER BY 1, 2";
      EXPECT_FALSE(sql->all(query).empty());
      EXPECT_TRUE(restored->all(query) == sql->all(query)) << table;
    }
    EXPECT_FALSE(restore(file, place));
  }
  EXPECT_EQ(bytes_of(file), bytes);
}

TEST_P(Storage, OnlyABackupOrAnOverhaulMayWaitLongOnPostgres) {
  if (GetParam() != "postgres") GTEST_SKIP();
  using enum Sql::Purpose;
  for (const Sql::Purpose purpose : {backup, snapshot, overhaul, write}) {
    const Transaction open(*sql, purpose);
    for (const char* limit : {"lock_timeout", "idle_in_transaction_session_timeout"}) {
      const bool unlimited = sql->value("SELECT current_setting($1)", {limit}).text() == "0";
      EXPECT_EQ(unlimited, purpose == backup || purpose == overhaul) << limit;
    }
  }
}

TEST_P(Storage, WhatIsNoBackupIsRefusedAndChangesNothing) {
  const std::string file = data.path + "/backup.db";
  EXPECT_FALSE(restore(file, options.database_place()));
  add_user("Zezé");
  ASSERT_TRUE(back_up(options.database_place(), file));
  const std::string whole = bytes_of(file);
  const std::string place = another(GetParam());
  for (const std::string& bytes :
       {std::string(), std::string(5000, 'x'), whole.substr(0, whole.size() / 2)}) {
    std::ofstream(file, std::ios::binary) << bytes;
    EXPECT_FALSE(restore(file, place));
    EXPECT_EQ(bytes_of(file), bytes);
  }
  std::ofstream(file, std::ios::binary) << whole;
  EXPECT_EQ(restore(file, place), 1);
}

ON_BOTH_DATABASES(Storage);

}  // namespace
}  // namespace qm::server
