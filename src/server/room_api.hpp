#pragma once

#include "server/options.hpp"
#include "server/room_host.hpp"
#include "server/router.hpp"

namespace qm::server {

class Drain;
class Peers;
struct Notice;

// Making, finding and joining rooms, here or on another node. Its routes are for one thread.
class RoomApi {
 public:
  // The references outlive it.
  struct Surroundings {
    const Options& options;
    // The first that the server printed.
    std::string first_url;
    Directory& directory;
    Tally& rooms_by_address;
    RoomHost& host;
    std::function<double()> clock;
    const Drain* drain = nullptr;
    // Null for a server that stands alone.
    Peers* peers = nullptr;
  };

  explicit RoomApi(Surroundings surroundings);

  // They refer to this object.
  std::vector<Route> routes();

 private:
  Response create(const Request& request);
  Response show(const Request& request);
  Response list(const Request& request);
  Response quick_play(const Request& request);
  Response connect(const Request& request);

  // The code is given to `then` before the reply goes.
  Response open(const shooter::RoomSettings& settings, const Request& request,
                const std::function<void(const std::string&)>& then = {});
  Response find(const Request& request, const std::function<Response(const Listing&)>& here,
                const std::function<Response(const Notice&)>& elsewhere);
  bool take(const std::string& address, bool (Allowance::*ration)(double));
  std::vector<Notice> listed_elsewhere() const;

  std::string base_of(const Request& request) const;
  Json describe(const Listing& room, const std::string& base) const;

  Surroundings around_;
  // A search of the other nodes ends on another thread.
  std::mutex mutex_;
  Allowances allowances_;
};

}  // namespace qm::server
