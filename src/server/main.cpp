#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <utility>

#include "games/shooter/net/venues.hpp"
#include "server/server.hpp"

namespace qm::server {
namespace {

void announce(Listener& listener, const std::vector<std::string>& urls) {
  listener.stop_on_signals();
  const char* lead = "Quermesse is open at";
  for (const std::string& url : urls) std::printf("%20s %s\n", std::exchange(lead, "and at"), url.c_str());
  std::fflush(stdout);
}

Result<> run(const Options& options) {
  if (!options.reply.empty()) {
    std::fputs(options.reply.c_str(), stdout);
    return {};
  }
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
