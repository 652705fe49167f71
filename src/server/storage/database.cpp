#include "server/storage/database.hpp"

#include <filesystem>

#include "server/log.hpp"
#include "server/storage/migrations.hpp"

namespace qm::server {

std::unique_ptr<Sql> connect_to(const std::string& place) {
  if (is_postgres_url(place)) return open_postgres(place);
  std::error_code opening_will_say;
  std::filesystem::create_directories(std::filesystem::path(place).parent_path(), opening_will_say);
  return open_sqlite(place);
}

Database::Lease Database::lease() {
  if (!up_) throw StorageError("the database is down", true);
  return borrow();
}

Database::Lease Database::borrow() {
  std::unique_ptr<Sql> sql;
  for (const std::scoped_lock lock(mutex_); !sql && !idle_.empty(); idle_.pop_back())
    if (idle_.back()->sound()) sql = std::move(idle_.back());
  if (!sql) sql = connect_to(place_);
  return {sql.release(), [this](Sql* returned) {
            std::unique_ptr<Sql> owned(returned);
            const std::scoped_lock lock(mutex_);
            if (owned->sound()) idle_.push_back(std::move(owned));
          }};
}

bool Database::probe() {
  try {
    const Lease sql = borrow();
    up_ ? sql->run("SELECT MAX(number) FROM migrations") : migrate(*sql);
    up_ = true;
    if (!last_complaint_.empty()) log_.write(Level::info, "database_up");
    last_complaint_.clear();
  } catch (const StorageError& error) {
    up_ = false;
    if (std::exchange(last_complaint_, error.what()) != error.what())
      log_.write(Level::error, "database_down", {{"why", error.what()}});
    const std::scoped_lock lock(mutex_);
    idle_.clear();
  }
  return up_;
}

}  // namespace qm::server
