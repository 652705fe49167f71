#pragma once

#include <atomic>
#include <mutex>

#include "server/storage/sql.hpp"

namespace qm::server {

class Log;

// A place is a postgres:// address, or the path of an SQLite file.
std::unique_ptr<Sql> connect_to(const std::string& place);

// Lends connections to any thread. While the database is down it refuses at once, so that nothing queues
// behind a timeout, and only `probe` tries it.
class Database {
 public:
  using Lease = std::unique_ptr<Sql, std::function<void(Sql*)>>;

  // It is down until the first probe.
  Database(std::string place, Log& log) : place_(std::move(place)), log_(log) {}

  // The database outlives it.
  Lease lease();
  // From one thread. Finds out whether it is up, and brings its tables up to date when it comes up.
  bool probe();
  bool up() const { return up_; }

 private:
  Lease borrow();

  std::string place_;
  Log& log_;
  std::atomic<bool> up_ = false;
  std::string last_complaint_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Sql>> idle_;
};

}  // namespace qm::server
