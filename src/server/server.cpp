#include "server/server.hpp"

#include "server/addresses.hpp"
#include "server/room_api.hpp"
#include "server/room_threads.hpp"
#include "server/service.hpp"
#include "server/site.hpp"

namespace qm::server {
namespace {

Response health(const Request& /*request*/) { return json_response(Json::object({{"status", "ok"}})); }

Response metrics(const Monitor& monitor, const Directory& directory, const Service& service) {
  Census census = directory.census();
  census.connections = service.connections();
  census.log_lines_dropped = monitor.log.dropped();
  return {.headers = {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"},
                      {"Cache-Control", "no-store"}},
          .body = std::make_shared<std::string>(prometheus_text(monitor.metrics, census))};
}

void make_space_for_connections(const Options& options, Log& log) {
  // For those that are being turned away, the threads' own, and the site's files.
  constexpr std::uint64_t spare = 512;
  const std::uint64_t wanted = options.limits.connections + spare;
  if (const std::uint64_t allowed = allow_open_files(wanted); allowed < wanted)
    log.write(Level::warn, "too_few_open_files", {{"allowed", allowed}, {"wanted", wanted}});
}

}  // namespace

Result<> serve(const Options& options, const shooter::Venues& venues, Monitor& monitor,
               const OnReady& on_ready) {
  auto site = Site::open(options.site_folder);
  if (!site) return failure(site.error());
  // Each of these outlives the holds that those after it keep.
  Service service(options, monitor);
  Tally rooms_by_address(options.limits.rooms_per_address);
  Directory directory(options.threads);
  RoomThreads threads(options.threads, options.limits, {venues, directory, monitor, steady_seconds});
  const auto opened = Listener::open(options);
  if (!opened) return failure(opened.error());
  Listener& listener = **opened;
  make_space_for_connections(options, monitor.log);

  const std::vector<std::string> urls = urls_of(options, listener.port(), local_network_addresses());
  RoomApi rooms({options, urls.front(), directory, rooms_by_address, threads, steady_seconds});
  const auto files = [&site](const Request& request) { return site->serve(request); };
  service.add(rooms.routes());
  service.add({
      {"GET", "/health", health},
      {"GET", "/metrics", [&](const Request&) { return metrics(monitor, directory, service); }},
      {"GET", "/", files},
      {"GET", "/*", files},
  });

  monitor.log.write(Level::info, "listening",
                    {{"url", urls.front()}, {"port", listener.port()}, {"threads", options.threads}});
  on_ready(listener, urls);
  listener.run(service);
  monitor.log.write(Level::info, "stopping", {{"rooms", directory.size()}});
  threads.close();
  listener.finish();
  return {};
}

}  // namespace qm::server
