#pragma once

#include "server/options.hpp"
#include "server/room_host.hpp"
#include "server/router.hpp"

namespace qm::server {

// Making, finding and joining rooms. For one thread.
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
  };

  explicit RoomApi(Surroundings surroundings);

  // They refer to this object.
  std::vector<Route> routes();

 private:
  using Found = std::expected<Listing, Response>;

  Response create(const Request& request);
  Response show(const Request& request);
  Response list(const Request& request);
  Response quick_play(const Request& request);
  Response connect(const Request& request);

  Found open(const shooter::RoomSettings& settings, const Request& request);
  Found find(const Request& request);
  Json describe(const Listing& room, const Request& request) const;
  Response reply(const Found& room, const Request& request) const;

  Surroundings around_;
  Allowances allowances_;
};

}  // namespace qm::server
