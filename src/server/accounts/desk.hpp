#pragma once

#include "server/accounts/register.hpp"
#include "server/monitor.hpp"
#include "server/options.hpp"
#include "server/router.hpp"
#include "server/storage/database.hpp"
#include "server/workers.hpp"

namespace qm::server {

// A request, on a thread where it may take its time. A StorageError that escapes becomes a 503.
struct Call {
  const Request& request;
  Sql& sql;
  // In Unix seconds.
  std::int64_t now = 0;
  // 0 for a guest.
  AccountId account = 0;

  // Empty if there is none.
  std::string_view token() const;
  // An empty body is an empty object. Nothing if it is anything but an object.
  std::optional<Json> body() const { return object_in(request); }
};

Response not_signed_in();
Response database_down();

// Where all work on the database is taken in, and handed to a bounded pool.
class Desk {
 public:
  // Each has its own threads, so that a queue in one holds up neither of the others.
  enum class Lane : std::uint8_t { quick, passwords, replays };
  // A token that has expired is refused either way, unless it is `ignored`.
  enum class SignIn : std::uint8_t { required, optional, ignored };
  using Task = std::function<Response(const Call&)>;

  // They outlive it.
  Desk(const Options& options, Database& database, Monitor& monitor);

  // For the listener's thread. It rations each address, as the rooms' routes do.
  Handler handler(Lane lane, SignIn sign_in, Task task);
  Handler rationed(Handler handler);
  // As `handler`, for a request that has had its ration.
  Response later(Lane lane, SignIn sign_in, const Request& request, Task task);
  // From any thread. `otherwise` is called in its place, or after it, if it cannot be done.
  void submit(Lane lane, std::function<void(Sql&)> work, std::function<void(Response)> otherwise);
  // Once this returns, no task is running or will run.
  void stop();

  const Options& options() const { return options_; }
  bool database_up() const { return database_.up(); }

 private:
  const Options& options_;
  Database& database_;
  Monitor& monitor_;
  Allowances allowances_;
  Tally slow_by_address_;
  std::array<Workers, 3> lanes_;
};

}  // namespace qm::server
