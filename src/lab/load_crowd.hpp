#pragma once

#include <vector>

#include "games/shooter/net/venues.hpp"
#include "server/client/dialler.hpp"

namespace qm::lab {

// Durations, to a tenth of a millisecond, in a fixed amount of memory.
class Durations {
 public:
  void add(double seconds);
  std::int64_t count() const { return count_; }
  // That which this share of them do not exceed; nothing if there are none.
  std::optional<double> milliseconds_at(double share) const;

 private:
  static constexpr int steps_per_second = 10'000;

  // Any that is longer counts as the last.
  std::vector<std::int64_t> counts_ = std::vector<std::int64_t>(std::size_t{10} * steps_per_second);
  std::int64_t count_ = 0;
};

// The load test's players: real clients on real sockets, all on the caller's thread.
class Crowd {
 public:
  struct Measures {
    // Between one client's snapshots, as they arrive.
    Durations gaps;
    // Of the crowd's own frames. If this is high, so are the gaps, through no fault of the server's.
    Durations lateness;
  };

  explicit Crowd(server::Dialler& dialler);
  ~Crowd();

  // Makes so many rooms through `maker`, and returns once ten are playing in each.
  Result<> gather(server::Dialler& maker, int rooms);
  Measures play(double seconds);
  void leave();

  int size() const;
  // Those who have ever lost their link or their seat, or never had one.
  int dropped() const;

 private:
  class Player;

  void fill_room(const std::string& code, int machine);
  // Everyone is in a match, and past its countdown.
  bool under_way() const;

  server::Dialler& dialler_;
  shooter::Venues venues_;
  std::vector<std::unique_ptr<Player>> players_;
  Measures measures_;
};

}  // namespace qm::lab
