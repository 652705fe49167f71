#include "server/accounts/office.hpp"

#include "server/accounts/routes.hpp"
#include "server/boards/board.hpp"
#include "server/boards/routes.hpp"

namespace qm::server {

Office::Office(const Options& options, Monitor& monitor)
    : options_(options),
      monitor_(monitor),
      database_(options.database_place(), monitor.log),
      desk_(options, database_, monitor) {
  look_after_database();
  outbox_.emplace(database_, std::filesystem::path(options.data_folder) / "results", monitor);
  caretaker_.emplace(1, [this] { look_after_database(); });
}

std::vector<Route> Office::routes() {
  std::vector<Route> all;
  for (const auto part : {sign_in_routes, shop_routes, ranking_routes, board_routes, save_routes})
    std::ranges::move(part(desk_), std::back_inserter(all));
  return all;
}

Bookkeeper Office::bookkeeper() {
  const auto enquire = [this](const shooter::Enquiry& enquiry, const Bookkeeper::Answer& answer) {
    if (!database_.up()) return answer({});
    desk_.submit(
        Desk::Lane::quick,
        [this, enquiry, answer](Sql& sql) { answer(credentials_for(sql, enquiry, options_.unix_seconds())); },
        [answer](const Response&) { answer({}); });
  };
  const auto record = [this](Results results) {
    results.at = options_.unix_seconds();
    outbox_->add(std::move(results));
  };
  return {enquire, record};
}

void Office::look_after_database() {
  monitor_.metrics.database_up = database_.probe();
  const std::int64_t now = options_.unix_seconds();
  if (!database_.up() || now < tidy_at_) return;
  constexpr int seconds_between_tidyings = 60 * 60;
  tidy_at_ = now + seconds_between_tidyings;
  try {
    forget_expired(*database_.lease(), now);
    forget_old_boards(*database_.lease(), now);
  } catch (const StorageError& error) {
    monitor_.log.write(Level::warn, "tidying_failed", {{"why", error.what()}});
  }
}

}  // namespace qm::server
