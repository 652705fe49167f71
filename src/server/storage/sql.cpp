#include "server/storage/sql.hpp"

#include <utility>

namespace qm::server {

std::int64_t Value::integer() const {
  if (const double* number = std::get_if<double>(&held)) return static_cast<std::int64_t>(*number);
  return is_null() ? 0 : std::get<std::int64_t>(held);
}

double Value::real() const {
  const double* number = std::get_if<double>(&held);
  return number != nullptr ? *number : static_cast<double>(integer());
}

std::string Value::text() const { return is_null() ? "" : std::get<std::string>(held); }

std::vector<Row> Sql::all(std::string_view query, std::initializer_list<Value> parameters) {
  std::vector<Row> rows;
  each(query, parameters, [&rows](Row row) { rows.push_back(std::move(row)); });
  return rows;
}

std::optional<Row> Sql::first(std::string_view query, std::initializer_list<Value> parameters) {
  std::vector<Row> rows = all(query, parameters);
  return rows.empty() ? std::nullopt : std::optional(std::move(rows.front()));
}

Value Sql::value(std::string_view query, std::initializer_list<Value> parameters) {
  const std::optional<Row> row = first(query, parameters);
  return row ? row->front() : Value();
}

Transaction::Transaction(Sql& sql, Sql::Purpose purpose) : open_(&sql) { sql.begin(purpose); }

Transaction::~Transaction() {
  try {
    if (open_ != nullptr) open_->script("ROLLBACK");
  } catch (const StorageError&) {  // NOLINT(bugprone-empty-catch): losing the connection rolls back too.
  }
}

void Transaction::commit() {
  open_->script("COMMIT");
  open_ = nullptr;
}

}  // namespace qm::server
