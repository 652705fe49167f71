#include "games/shooter/net/traffic.hpp"

#include "games/shooter/net/connection.hpp"

namespace qm::shooter {
namespace {

constexpr int stamps = 1 << 16;
constexpr double longest_gap = Connection::longest_silence;
// A client's header also has a mask.
constexpr int mask_bytes = 4;

int with_header(std::size_t bytes) { return static_cast<int>(bytes) + (bytes < 126 ? 2 : 4); }

}  // namespace

void TrafficMeter::advance(double now) {
  now_ = now;
  traffic_.silent_seconds = now - heard_at_;
  const double seconds = now - second_began_;
  if (seconds < 1) return;
  second_began_ = now;
  traffic_.down_per_second =
      (traffic_.bytes_down - std::exchange(down_before_, traffic_.bytes_down)) / seconds;
  traffic_.up_per_second = (traffic_.bytes_up - std::exchange(up_before_, traffic_.bytes_up)) / seconds;
}

void TrafficMeter::sent(std::size_t bytes) { traffic_.bytes_up += with_header(bytes) + mask_bytes; }

void TrafficMeter::received(std::size_t bytes, bool snapshot) {
  heard_at_ = now_;
  traffic_.silent_seconds = 0;
  traffic_.bytes_down += with_header(bytes);
  if (!snapshot) return;
  ++traffic_.snapshots;
  // A link that is silent for so long is given up, so this was the time between two matches or two links.
  if (now_ - snapshot_at_ > longest_gap) snapshot_at_ = now_;
  if (traffic_.arrivals.size() == Traffic::arrivals_kept) traffic_.arrivals.pop_front();
  traffic_.arrivals.push_back(
      {static_cast<float>(now_ - std::exchange(snapshot_at_, now_)), with_header(bytes)});
}

int TrafficMeter::stamp() const { return static_cast<int>(static_cast<std::int64_t>(now_ * 1000) % stamps); }

void TrafficMeter::echoed(int sent_stamp, const std::array<int, max_players>& round_trips_ms) {
  const int measured = std::clamp((stamp() - sent_stamp % stamps + stamps) % stamps, 1, longest_ping_ms);
  int& smoothed = traffic_.round_trip_ms;
  // A slow frame can only add to a measurement, so a lower one is believed sooner.
  smoothed = smoothed == 0         ? measured
             : measured < smoothed ? (smoothed + 3 * measured) / 4
                                   : (2 * smoothed + measured + 2) / 3;
  traffic_.round_trips_ms = round_trips_ms;
}

}  // namespace qm::shooter
