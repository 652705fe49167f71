#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// The SQL that SQLite and PostgreSQL share. Parameters are $1, $2…, and columns are BIGINT, DOUBLE PRECISION
// or TEXT. A text must be UTF-8 with no zero byte, as a JSON dump is.
namespace qm::server {

// Its message never holds a parameter, or the database's address.
struct StorageError : std::runtime_error {
  // The same may work later: the database is away, locked or full.
  bool passing;

  StorageError(const std::string& cause, bool is_passing) : runtime_error(cause), passing(is_passing) {}
};

struct Value {
  std::variant<std::monostate, std::int64_t, double, std::string> held;

  Value() = default;
  Value(std::integral auto number) : held(static_cast<std::int64_t>(number)) {}
  Value(double number) : held(number) {}
  Value(std::string text) : held(std::move(text)) {}
  Value(std::string_view text) : held(std::string(text)) {}
  Value(const char* text) : held(std::string(text)) {}

  bool is_null() const { return held.index() == 0; }
  // Null reads as 0, or as empty.
  std::int64_t integer() const;
  double real() const;
  std::string text() const;

  bool operator==(const Value&) const = default;
};

using Row = std::vector<Value>;

// One connection, for one thread at a time. All of it throws StorageError.
class Sql {
 public:
  enum class Purpose : std::uint8_t {
    write,
    // Sees the database as it stood at its first query, and holds up nobody.
    snapshot,
    // The same, and may take minutes.
    backup,
    // Excludes every other of its kind, and may take minutes.
    overhaul,
  };
  // For a lock, or for any word from the database.
  static constexpr int seconds_of_patience = 4;

  virtual ~Sql() = default;

  virtual void each(std::string_view query, std::span<const Value> parameters,
                    const std::function<void(Row)>& on_row) = 0;
  // Several statements, with no parameters.
  virtual void script(const std::string& statements) = 0;
  virtual void begin(Purpose purpose) = 0;
  // False once it is of no more use.
  virtual bool sound() = 0;

  std::vector<Row> all(std::string_view query, std::initializer_list<Value> parameters = {});
  std::optional<Row> first(std::string_view query, std::initializer_list<Value> parameters = {});
  // The first column of the first row, or null.
  Value value(std::string_view query, std::initializer_list<Value> parameters = {});
  void run(std::string_view query, std::initializer_list<Value> parameters = {}) { all(query, parameters); }
};

// Rolls back unless it is committed. Once `commit` returns, it is on the disk.
//
// PostgreSQL runs writers side by side, so one that reads and then writes must first lock the row that it
// decides by, as `Wallet::open` does.
class Transaction {
 public:
  explicit Transaction(Sql& sql, Sql::Purpose purpose = Sql::Purpose::write);
  Transaction(const Transaction&) = delete;
  ~Transaction();

  void commit();

 private:
  Sql* open_;
};

// It makes the file if there is none, for its owner alone to read.
std::unique_ptr<Sql> open_sqlite(const std::string& path);
std::unique_ptr<Sql> open_postgres(const std::string& url);
bool is_postgres_url(std::string_view url);
// Whether libpq can read it. Its own complaint would quote the password.
bool is_well_formed_postgres_url(const std::string& url);

}  // namespace qm::server
