#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <utility>

#include "games/shooter/net/venues.hpp"
#include "server/cluster/noticeboard.hpp"
#include "server/server.hpp"
#include "server/storage/backup.hpp"
#include "server/storage/database.hpp"

namespace qm::server {
namespace {

void announce(Listener& listener, const std::vector<std::string>& urls) {
  listener.mind_signals();
  const char* lead = "Quermesse is open at";
  for (const std::string& url : urls) std::printf("%20s %s\n", std::exchange(lead, "and at"), url.c_str());
  std::fflush(stdout);
}

Result<> report(const Result<std::int64_t>& accounts, const char* deed) {
  if (!accounts) return failure(accounts.error());
  std::printf("%s %s %s.\n", deed, std::to_string(*accounts).c_str(),
              *accounts == 1 ? "account" : "accounts");
  return {};
}

Result<> drain(const Options& options) try {
  const std::string& node = options.node_to_drain;
  if (!ask_to_drain(*connect_to(options.database_place()), node, options.unix_seconds()))
    return failure("no node called " + node + " is running on this database");
  std::printf("%s is draining, and stops once its matches have ended.\n", node.c_str());
  return {};
} catch (const StorageError& error) {
  return failure(std::string("cannot drain: ") + error.what());
}

Result<> run(const Options& options) {
  if (!options.reply.empty()) {
    std::fputs(options.reply.c_str(), stdout);
    return {};
  }
  if (!options.backup_file.empty())
    return report(back_up(options.database_place(), options.backup_file), "Backed up");
  if (!options.restore_file.empty())
    return report(restore(options.restore_file, options.database_place()), "Restored");
  if (!options.node_to_drain.empty()) return drain(options);
  // Whatever reads the log may go away.
  std::signal(SIGPIPE, SIG_IGN);
  Monitor monitor{.log{options.log_level, STDERR_FILENO}};
  return serve(options, shooter::Venues(), monitor, announce);
}

}  // namespace
}  // namespace qm::server

int main(int argc, char** argv) {
  const auto outcome = qm::server::parse_options(argc, argv).and_then(qm::server::run);
  if (!outcome) std::fprintf(stderr, "quermesse-server: %s\n", outcome.error().c_str());
  return outcome ? 0 : 2;
}
