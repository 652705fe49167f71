#pragma once

#include "server/monitor.hpp"
#include "server/options.hpp"
#include "server/router.hpp"

namespace qm::server {

// Who is let in, and which route answers them. It knows no sockets, and is for one thread.
// A `peer` is the address at a connection's other end, which may be a proxy's.
class Service {
 public:
  // The options and the monitor outlive it, and it outlives the holds that it gives.
  Service(const Options& options, Monitor& monitor);

  // Earlier ones come first.
  void add(const std::vector<Route>& routes);

  // What a new connection must keep while it lasts, or why it may not stay.
  std::expected<std::vector<Hold>, Response> admit(const std::string& peer);
  static std::uint64_t body_limit(std::string_view path);
  // Fills in the request's address.
  Response answer(Request& request, const std::string& peer);
  // For one that did not come from `answer`.
  void note_refusal(const Response& refusal, const std::string& peer);
  int connections() const { return in_all_.count({}); }

 private:
  std::string address_of(const Request& request, const std::string& peer) const;
  Response route(const Request& request);
  Response route_across_origins(const Request& request);

  const Options& options_;
  Monitor& monitor_;
  std::vector<Route> routes_;
  Tally in_all_;
  Tally by_address_;
};

}  // namespace qm::server
