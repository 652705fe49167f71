#include <cstdio>
#include <utility>

#include "server/addresses.hpp"
#include "server/router.hpp"
#include "server/site.hpp"

namespace qm::server {
namespace {

Response health(const Request& /*request*/) { return json_response(Json::object({{"status", "ok"}})); }

std::vector<Route> routes_of(Site& site) {
  const auto files = [&site](const Request& request) { return site.serve(request); };
  return {
      {"GET", "/health", health},
      {"GET", "/", files},
      {"GET", "/*", files},
  };
}

void announce(const Options& options, int port) {
  const char* lead = "Quermesse is open at";
  for (const std::string& url : urls_of(options, port)) {
    std::printf("%20s %s\n", std::exchange(lead, "and at"), url.c_str());
  }
  std::fflush(stdout);
}

Result<> serve(const Options& options) {
  auto site = Site::open(options.site_folder);
  if (!site) return failure(site.error());
  const std::vector<Route> routes = routes_of(*site);
  return listen({.host = options.host,
                 .port = options.port,
                 .limits = options.limits,
                 .on_ready = [&](int port) { announce(options, port); }},
                [&](const Request& request) { return dispatch(routes, request); });
}

}  // namespace
}  // namespace qm::server

int main(int argc, char** argv) {
  const auto outcome =
      qm::server::parse_options(argc, argv).and_then([](const auto& options) -> qm::Result<> {
        if (options.reply.empty()) return qm::server::serve(options);
        std::fputs(options.reply.c_str(), stdout);
        return {};
      });
  if (!outcome) std::fprintf(stderr, "quermesse-server: %s\n", outcome.error().c_str());
  return outcome ? 0 : 2;
}
