#pragma once

#include "server/accounts/desk.hpp"
#include "server/accounts/outbox.hpp"
#include "server/bookkeeper.hpp"

namespace qm::server {

// The accounts' side of a server: the database, and the threads that work on it.
class Office {
 public:
  // They outlive it. It tries the database once before it returns, and then every second.
  Office(const Options& options, Monitor& monitor);

  // These two refer to this object.
  std::vector<Route> routes();
  Bookkeeper bookkeeper();

  Database& database() { return database_; }
  Desk& desk() { return desk_; }

 private:
  void look_after_database();

  const Options& options_;
  Monitor& monitor_;
  Database database_;
  std::int64_t tidy_at_ = 0;
  Desk desk_;
  std::optional<Outbox> outbox_;
  std::optional<Chore> caretaker_;
};

}  // namespace qm::server
