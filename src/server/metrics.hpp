#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <string_view>

#include "games/shooter/net/voice/relay.hpp"

// Any thread may add to these, or read them.
namespace qm::server {

using Count = std::atomic<std::int64_t>;

class Histogram {
 public:
  void add(double seconds);
  std::string text(std::string_view name, std::string_view help) const;

 private:
  static constexpr std::array bounds{0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1};

  std::array<Count, bounds.size() + 1> counts_{};
  Count nanoseconds_;
};

// Counts of what is rare enough for a lock. Labels are ids from fixed lists, never what a client sent.
class LabelledCounts {
 public:
  void add(std::initializer_list<std::pair<std::string_view, std::string_view>> labels);
  std::string text(std::string_view name, std::string_view help) const;

 private:
  mutable std::mutex mutex_;
  std::map<std::string, std::int64_t> counts_;
};

struct Metrics {
  Count sockets;
  Count voice_sockets;
  Count requests;
  Count ticks;
  Count ticks_skipped;
  Count messages_received;
  Count messages_sent;
  Count bytes_received;
  Count bytes_sent;
  Count database_up;
  Count results_waiting;
  std::array<Count, shooter::voice_fate_ids.size()> voice_packets{};
  Histogram tick_time;
  Histogram tick_lateness;
  LabelledCounts refusals;
  LabelledCounts room_events;
};

// What is counted elsewhere, as it stands when the metrics are asked for.
struct Census {
  int rooms = 0;
  int rooms_playing = 0;
  int players = 0;
  int connections = 0;
  std::int64_t log_lines_dropped = 0;
};

std::string prometheus_text(const Metrics& metrics, const Census& census);

}  // namespace qm::server
