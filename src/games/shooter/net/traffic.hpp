#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>

#include "games/shooter/rules/units.hpp"

namespace qm::shooter {

// What a client has measured of its link, for the ping and the network graph.
struct Traffic {
  static constexpr std::size_t arrivals_kept = 150;

  struct Arrival {
    // Since the snapshot before.
    float gap_seconds = 0;
    int bytes = 0;
  };

  // Smoothed; 0 until it is known.
  int round_trip_ms = 0;
  // Everyone's, by seat.
  std::array<int, max_players> round_trips_ms{};
  // The last snapshots, oldest first.
  std::deque<Arrival> arrivals;
  // Totals. Bytes include each message's WebSocket header.
  std::int64_t snapshots = 0;
  std::int64_t bytes_down = 0;
  std::int64_t bytes_up = 0;
  // Over the last whole second.
  int down_per_second = 0;
  int up_per_second = 0;
  // Since anything last came.
  double silent_seconds = 0;
};

class TrafficMeter {
 public:
  explicit TrafficMeter(double now) : now_(now), heard_at_(now), snapshot_at_(now), second_began_(now) {}

  void advance(double now);
  void sent(std::size_t bytes);
  void received(std::size_t bytes, bool snapshot);
  // A number to send in a ping, and the same when it has come back.
  int stamp() const;
  void echoed(int sent_stamp, const std::array<int, max_players>& round_trips_ms);

  const Traffic& traffic() const { return traffic_; }

 private:
  Traffic traffic_;
  double now_;
  double heard_at_;
  double snapshot_at_;
  double second_began_;
  std::int64_t down_before_ = 0;
  std::int64_t up_before_ = 0;
};

}  // namespace qm::shooter
