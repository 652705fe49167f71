#include <fcntl.h>
#include <sqlite3.h>

#include <algorithm>
#include <cstring>
#include <map>

#include "server/storage/sql.hpp"
#include "server/system.hpp"

namespace qm::server {
namespace {

using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

Value column(sqlite3_stmt* statement, int index) {
  switch (sqlite3_column_type(statement, index)) {
    case SQLITE_NULL: return {};
    case SQLITE_INTEGER: return sqlite3_column_int64(statement, index);
    case SQLITE_FLOAT: return sqlite3_column_double(statement, index);
    default: return reinterpret_cast<const char*>(sqlite3_column_text(statement, index));
  }
}

int bind(sqlite3_stmt* statement, int index, const Value& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value.held))
    return sqlite3_bind_int64(statement, index, *whole);
  if (const auto* real = std::get_if<double>(&value.held))
    return sqlite3_bind_double(statement, index, *real);
  if (const auto* text = std::get_if<std::string>(&value.held))
    return sqlite3_bind_text(statement, index, text->data(), text->size(), SQLITE_STATIC);
  return sqlite3_bind_null(statement, index);
}

// SQLite's own waits grow to a tenth of a second, in which a writer loses its turn again and again.
int wait_for_lock(void* /*nothing*/, int tries) {
  constexpr int milliseconds = 2;
  sqlite3_sleep(milliseconds);
  return tries * milliseconds < Sql::seconds_of_patience * 1000 ? 1 : 0;
}

// Closing any descriptor of a file drops all of the process's locks on it, so only a new one is opened.
void make_if_missing(const std::string& path) {
  const Descriptor made(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (made.number() < 0 && errno != EEXIST) throw StorageError(path + ": " + std::strerror(errno), true);
}

class Sqlite final : public Sql {
 public:
  explicit Sqlite(const std::string& path) {
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(path.c_str(), &opened, SQLITE_OPEN_READWRITE, nullptr);
    handle_.reset(opened);
    check(status);
    sqlite3_busy_handler(opened, wait_for_lock, nullptr);
    script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        "PRAGMA secure_delete = ON");
  }

  void each(std::string_view query, std::span<const Value> parameters,
            const std::function<void(Row)>& on_row) override {
    const Statement running(prepared(query), sqlite3_reset);
    for (int i = 0; i < std::ssize(parameters); ++i) check(bind(running.get(), i + 1, parameters[i]));
    while (check(sqlite3_step(running.get())) == SQLITE_ROW) {
      Row row(sqlite3_column_count(running.get()));
      for (int i = 0; i < std::ssize(row); ++i) row[i] = column(running.get(), i);
      on_row(std::move(row));
    }
  }

  void script(const std::string& statements) override {
    check(sqlite3_exec(handle_.get(), statements.c_str(), nullptr, nullptr, nullptr));
  }

  void begin(Purpose purpose) override {
    script(purpose == Purpose::snapshot || purpose == Purpose::backup ? "BEGIN" : "BEGIN IMMEDIATE");
  }

  bool sound() override { return sqlite3_get_autocommit(handle_.get()) != 0; }

 private:
  int check(int status) const {
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return status;
    const bool ours = status == SQLITE_ERROR || status == SQLITE_CONSTRAINT || status == SQLITE_RANGE;
    throw StorageError(sqlite3_errmsg(handle_.get()), !ours);
  }

  sqlite3_stmt* prepared(std::string_view query) {
    if (const auto known = statements_.find(query); known != statements_.end()) return known->second.get();
    // SQLite would number $2 and $1 in the order that it meets them.
    std::string numbered(query);
    std::ranges::replace(numbered, '$', '?');
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(handle_.get(), numbered.c_str(), -1, &statement, nullptr));
    statements_.emplace(query, Statement(statement, sqlite3_finalize));
    return statement;
  }

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_{nullptr, sqlite3_close};
  std::map<std::string, Statement, std::less<>> statements_;
};

}  // namespace

std::unique_ptr<Sql> open_sqlite(const std::string& path) {
  make_if_missing(path);
  return std::make_unique<Sqlite>(path);
}

}  // namespace qm::server
