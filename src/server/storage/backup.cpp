#include "server/storage/backup.hpp"

#include <filesystem>
#include <format>

#include "server/storage/database.hpp"
#include "server/storage/migrations.hpp"
#include "server/system.hpp"

namespace qm::server {
namespace {

namespace fs = std::filesystem;

// A file that is removed, with SQLite's companions of it, unless it has been moved.
struct Scratch {
  std::string path;

  ~Scratch() {
    std::error_code ignored;
    for (const char* ending : {"", "-wal", "-shm"}) fs::remove(path + ending, ignored);
  }
};

std::int64_t accounts_in(Sql& sql) { return sql.value("SELECT COUNT(*) FROM accounts").integer(); }

// The names come from `schema`, which is new and holds only what the migrations made. Tables are listed as
// they were created, so each follows those that it refers to. Rooms do not outlive their servers.
void copy_rows(Sql& from, Sql& to, Sql& schema) {
  for (const Row& row : schema.all("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN "
                                   "('migrations', 'nodes', 'rooms', 'attempts') ORDER BY rowid")) {
    const std::string table = row[0].text();
    std::string columns;
    std::string values;
    int count = 0;
    for (const Row& column : schema.all("SELECT name FROM pragma_table_info($1)", {table})) {
      columns.append(count > 0 ? ", " : "").append(column[0].text());
      values.append(count > 0 ? ", $" : "$").append(std::to_string(count + 1));
      ++count;
    }
    const std::string insert = std::format("INSERT INTO {} ({}) VALUES ({})", table, columns, values);
    to.run("DELETE FROM " + table);
    from.each(std::format("SELECT {} FROM {}", columns, table), {},
              [&](const Row& copied) { to.each(insert, copied, {}); });
  }
}

}  // namespace

Result<std::int64_t> back_up(const std::string& place, const std::string& file) try {
  if (fs::exists(file)) return failure(file + " exists already");
  if (!is_postgres_url(place) && !fs::exists(place)) return failure("there is no database at " + place);
  const Scratch unfinished{file + ".unfinished-" + secure_token()};
  std::int64_t accounts = 0;
  {
    const auto from = connect_to(place);
    const auto to = open_sqlite(unfinished.path);
    const Transaction moment(*from, Sql::Purpose::backup);
    migrate(*to, from->value("SELECT MAX(number) FROM migrations").integer());
    Transaction writing(*to);
    copy_rows(*from, *to, *to);
    writing.commit();
    accounts = accounts_in(*to);
  }
  fs::rename(unfinished.path, file);
  return accounts;
} catch (const std::runtime_error& error) {
  return failure(std::string("cannot back up: ") + error.what());
}

Result<std::int64_t> restore(const std::string& file, const std::string& place) try {
  // An older backup is brought up to date in a copy.
  const Scratch copy{fs::temp_directory_path() / ("quermesse-" + secure_token())};
  const Scratch blank{copy.path + "-blank"};
  if (fs::exists(file + "-wal")) return failure(file + " is in use; back it up, and restore the backup");
  fs::copy_file(file, copy.path);
  fs::permissions(copy.path, fs::perms::owner_read | fs::perms::owner_write);
  const auto from = open_sqlite(copy.path);
  if (from->value("SELECT name FROM sqlite_schema WHERE name = 'migrations'").is_null())
    return failure(file + " is not a backup");
  migrate(*from);
  const auto schema = open_sqlite(blank.path);
  migrate(*schema);

  const auto to = connect_to(place);
  migrate(*to);
  Transaction writing(*to, Sql::Purpose::overhaul);
  if (accounts_in(*to) > 0) return failure("the database has accounts already; restore into an empty one");
  copy_rows(*from, *to, *schema);
  writing.commit();
  return accounts_in(*to);
} catch (const std::runtime_error& error) {
  return failure(std::string("cannot restore: ") + error.what());
}

}  // namespace qm::server
