#include "server/server.hpp"

#include "server/accounts/office.hpp"
#include "server/addresses.hpp"
#include "server/cluster/peers.hpp"
#include "server/drain.hpp"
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

// For a proxy, which should send new players elsewhere once this fails.
Response readiness(const Drain& drain) {
  if (!drain.begun()) return json_response(Json::object({{"status", "ok"}}));
  // It is asked every second, so it is not logged as a refusal.
  return json_response(Json::object({{"error", "draining"}, {"message", "This server is stopping."}}), 503);
}

// Nothing for a server that stands alone.
std::optional<Node> as_node(const Options& options, int port, const std::string& url) {
  if (options.node.empty() && !is_postgres_url(options.database)) return {};
  return Node{options.node.empty() ? host_name() + "-" + std::to_string(port) : options.node,
              url.substr(0, url.find_last_not_of('/') + 1)};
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
  Drain drain;
  Office office(options, monitor);
  RoomThreads threads(options.threads, options.limits,
                      {venues, directory, monitor, steady_seconds, office.bookkeeper()});
  const auto opened = Listener::open(options);
  if (!opened) return failure(opened.error());
  Listener& listener = **opened;
  make_space_for_connections(options, monitor.log);

  const std::vector<std::string> urls = urls_of(options, listener.port(), local_network_addresses());
  std::unique_ptr<Peers> peers;
  if (const std::optional<Node> node = as_node(options, listener.port(), urls.front())) {
    peers = std::make_unique<Peers>(
        *node, Peers::Surroundings{options, office.database(), office.desk(), directory, drain, monitor.log});
  }
  RoomApi rooms(
      {options, urls.front(), directory, rooms_by_address, threads, steady_seconds, &drain, peers.get()});
  const auto files = [&site](const Request& request) { return site->serve(request); };
  service.add(rooms.routes());
  service.add(office.routes());
  service.add({
      {"GET", "/health", health},
      {"GET", "/ready", [&](const Request&) { return readiness(drain); }},
      {"GET", "/metrics", [&](const Request&) { return metrics(monitor, directory, service); }},
      {"GET", "/", files},
      {"GET", "/*", files},
  });
  const Chore draining(0.5, [&, told = false]() mutable {
    if (drain.begun() && !std::exchange(told, true)) monitor.log.write(Level::info, "draining");
    if (!drain.refuses_rooms()) return;
    threads.close_idle(Drain::seconds_idle);
    if (directory.size() == 0 || drain.seconds() >= options.drain_seconds) listener.stop();
  });

  monitor.log.write(Level::info, "listening",
                    {{"url", urls.front()}, {"port", listener.port()}, {"threads", options.threads}});
  on_ready(listener, urls);
  listener.run(service, drain);

  monitor.log.write(Level::info, "stopping", {{"rooms", directory.size()}});
  threads.close();
  // Its tasks answer the listener and the rooms, so they end first. Results are written last of all.
  office.desk().stop();
  listener.finish();
  return {};
}

}  // namespace qm::server
