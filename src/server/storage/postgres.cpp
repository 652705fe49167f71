#include <libpq-fe.h>
#include <poll.h>

#include <charconv>
#include <format>
#include <map>

#include "server/storage/sql.hpp"

namespace qm::server {
namespace {

using Answer = std::unique_ptr<PGresult, void (*)(PGresult*)>;

std::string first_line(const char* text) {
  const std::string_view all = text != nullptr ? text : "the connection to PostgreSQL was lost";
  return std::string(all.substr(0, all.find('\n')));
}

template <typename Number>
Number number_in(std::string_view text) {
  Number number{};
  std::from_chars(text.begin(), text.end(), number);
  return number;
}

Value column(const PGresult* answer, int row, int index) {
  // From the catalogue pg_type. A sum of BIGINTs is a NUMERIC.
  enum Type : Oid { bigint = 20, smallint = 21, integer = 23, double_precision = 701, numeric = 1700 };
  if (PQgetisnull(answer, row, index) != 0) return {};
  const std::string_view text = PQgetvalue(answer, row, index);
  switch (PQftype(answer, index)) {
    case bigint:
    case smallint:
    case integer:
    case numeric: return number_in<std::int64_t>(text);
    case double_precision: return number_in<double>(text);
    default: return text;
  }
}

std::string as_text(const Value& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value.held)) return std::to_string(*whole);
  if (const auto* real = std::get_if<double>(&value.held)) return std::format("{}", *real);
  return value.text();
}

StorageError error_in(const PGresult* answer) {
  const char* field = PQresultErrorField(answer, PG_DIAG_SQLSTATE);
  const std::string state = field != nullptr ? field : "08000";
  // The message of a data exception quotes the datum.
  if (state.starts_with("22")) return {"PostgreSQL refused a value, with state " + state, false};
  const bool ours = state.starts_with("23") || state.starts_with("42");
  return {first_line(PQresultErrorField(answer, PG_DIAG_MESSAGE_PRIMARY)), !ours};
}

// It never blocks in libpq, which would wait for ever on a database that has frozen.
class Postgres final : public Sql {
 public:
  explicit Postgres(const std::string& url) {
    // Those before the URL are defaults, which it may override.
    const char* keys[] = {"connect_timeout", "application_name", "dbname", "client_encoding", nullptr};
    const char* values[] = {"3", "quermesse", url.c_str(), "UTF8", nullptr};
    handle_.reset(PQconnectdbParams(keys, values, 1));
    if (PQstatus(handle_.get()) != CONNECTION_OK) lose();
    PQsetnonblocking(handle_.get(), 1);
    PQsetNoticeProcessor(handle_.get(), [](void*, const char*) {}, nullptr);
    // A node that freezes in mid-write must not keep an account locked.
    script(std::format("SET idle_in_transaction_session_timeout = '15s'; SET lock_timeout = '{}s'",
                       seconds_of_patience - 1));
  }

  void each(std::string_view query, std::span<const Value> parameters,
            const std::function<void(Row)>& on_row) override {
    const std::string& name = prepared(query);
    std::vector<std::string> texts;
    std::vector<const char*> pointers;
    texts.reserve(parameters.size());
    for (const Value& value : parameters)
      pointers.push_back(value.is_null() ? nullptr : texts.emplace_back(as_text(value)).c_str());
    if (PQsendQueryPrepared(live(), name.c_str(), pointers.size(), pointers.data(), nullptr, nullptr, 0) == 0)
      lose();
    constexpr int rows_at_once = 256;
    PQsetChunkedRowsMode(handle_.get(), rows_at_once);
    collect(on_row);
  }

  void script(const std::string& statements) override {
    if (PQsendQuery(live(), statements.c_str()) == 0) lose();
    collect([](const Row&) {});
  }

  void begin(Purpose purpose) override {
    script(purpose == Purpose::snapshot || purpose == Purpose::backup
               ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
               : "BEGIN ISOLATION LEVEL READ COMMITTED");
    unhurried_ = purpose == Purpose::backup || purpose == Purpose::overhaul;
    if (unhurried_) script("SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0");
    if (purpose == Purpose::overhaul) script("SELECT pg_advisory_xact_lock(8124)");
  }

  // An idle connection has something to read only when the database has hung up.
  bool sound() override {
    pollfd socket{handle_ ? PQsocket(handle_.get()) : -1, POLLIN, 0};
    return socket.fd >= 0 && PQtransactionStatus(handle_.get()) == PQTRANS_IDLE && poll(&socket, 1, 0) == 0;
  }

 private:
  PGconn* live() const {
    if (!handle_) throw StorageError(first_line(nullptr), true);
    return handle_.get();
  }

  [[noreturn]] void lose(const char* why = nullptr) {
    const std::string cause = first_line(why != nullptr ? why : PQerrorMessage(handle_.get()));
    handle_.reset();
    throw StorageError(cause, true);
  }

  const std::string& prepared(std::string_view query) {
    if (const auto known = names_.find(query); known != names_.end()) return known->second;
    const std::string name = "q" + std::to_string(names_.size());
    if (PQsendPrepare(live(), name.c_str(), std::string(query).c_str(), 0, nullptr) == 0) lose();
    collect([](const Row&) {});
    return names_.emplace(query, name).first->second;
  }

  Answer next_answer() {
    for (;;) {
      const int unsent = PQflush(handle_.get());
      if (unsent < 0) lose();
      if (unsent == 0 && PQisBusy(handle_.get()) == 0) return {PQgetResult(handle_.get()), PQclear};
      pollfd socket{PQsocket(handle_.get()), static_cast<short>(unsent > 0 ? POLLIN | POLLOUT : POLLIN), 0};
      constexpr int unhurried_seconds = 600;
      if (poll(&socket, 1, (unhurried_ ? unhurried_seconds : seconds_of_patience) * 1000) == 0)
        lose("PostgreSQL did not answer in time");
      if (PQconsumeInput(handle_.get()) == 0) lose();
    }
  }

  void collect(const std::function<void(Row)>& on_row) {
    std::optional<StorageError> error;
    while (const Answer answer = next_answer()) {
      if (PQresultStatus(answer.get()) == PGRES_FATAL_ERROR && !error) error = error_in(answer.get());
      for (int i = 0; i < PQntuples(answer.get()); ++i) {
        Row row(PQnfields(answer.get()));
        for (int j = 0; j < std::ssize(row); ++j) row[j] = column(answer.get(), i, j);
        on_row(std::move(row));
      }
    }
    if (PQtransactionStatus(handle_.get()) == PQTRANS_IDLE) unhurried_ = false;
    if (error) throw StorageError(*error);
  }

  std::unique_ptr<PGconn, void (*)(PGconn*)> handle_{nullptr, PQfinish};
  std::map<std::string, std::string, std::less<>> names_;
  bool unhurried_ = false;
};

}  // namespace

std::unique_ptr<Sql> open_postgres(const std::string& url) { return std::make_unique<Postgres>(url); }

bool is_postgres_url(std::string_view url) {
  return url.starts_with("postgres://") || url.starts_with("postgresql://");
}

bool is_well_formed_postgres_url(const std::string& url) {
  PQconninfoOption* parts = PQconninfoParse(url.c_str(), nullptr);
  bool readable = parts != nullptr;
  // A password with a bare / or @ spills into these, which libpq's errors quote.
  for (const PQconninfoOption* part = parts; readable && part->keyword != nullptr; ++part) {
    const std::string_view key = part->keyword;
    const std::string_view value = part->val != nullptr ? part->val : "";
    if (key == "port") readable = value.find_first_not_of("0123456789,") == value.npos;
    if (key == "host" || key == "dbname") readable = !value.contains('@');
  }
  PQconninfoFree(parts);
  return readable;
}

}  // namespace qm::server
