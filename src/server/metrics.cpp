#include "server/metrics.hpp"

#include <algorithm>
#include <charconv>

#include "server/system.hpp"

namespace qm::server {
namespace {

std::string decimal(double value) {
  char text[64];
  return {text, std::to_chars(std::begin(text), std::end(text), value, std::chars_format::fixed).ptr};
}

std::string heading(std::string_view name, std::string_view help, std::string_view type) {
  std::string text = "# HELP ";
  text.append(name).append(" ").append(help).append("\n# TYPE ").append(name).append(" ").append(type);
  return text + "\n";
}

std::string sample(std::string_view name, std::string_view suffix, double value) {
  return std::string(name).append(suffix) + " " + decimal(value) + "\n";
}

std::string single(std::string_view name, double value, std::string_view help) {
  return heading(name, help, name.ends_with("_total") ? "counter" : "gauge") + sample(name, "", value);
}

std::string voice_packets(const Metrics& metrics) {
  constexpr std::string_view name = "quermesse_voice_packets_total";
  std::string text = heading(name, "Packets of speech, by what became of them.", "counter");
  for (std::size_t i = 0; const std::string_view fate : shooter::voice_fate_ids)
    text += sample(name, "{fate=\"" + std::string(fate) + "\"}", metrics.voice_packets[i++]);
  return text;
}

}  // namespace

void Histogram::add(double seconds) {
  ++counts_[std::ranges::lower_bound(bounds, seconds) - bounds.begin()];
  nanoseconds_ += static_cast<std::int64_t>(seconds * 1e9);
}

std::string Histogram::text(std::string_view name, std::string_view help) const {
  std::string text = heading(name, help, "histogram");
  std::int64_t so_far = 0;
  for (std::size_t i = 0; i < counts_.size(); ++i) {
    so_far += counts_[i];
    text += sample(name, "_bucket{le=\"" + (i < bounds.size() ? decimal(bounds[i]) : "+Inf") + "\"}", so_far);
  }
  return text + sample(name, "_sum", nanoseconds_ / 1e9) + sample(name, "_count", so_far);
}

void LabelledCounts::add(std::initializer_list<std::pair<std::string_view, std::string_view>> labels) {
  std::string key;
  for (const auto& [label, value] : labels)
    key.append(key.empty() ? "{" : ",").append(label).append("=\"").append(value).append("\"");
  const std::scoped_lock lock(mutex_);
  ++counts_[key + "}"];
}

std::string LabelledCounts::text(std::string_view name, std::string_view help) const {
  std::string text = heading(name, help, "counter");
  const std::scoped_lock lock(mutex_);
  for (const auto& [labels, count] : counts_) text += sample(name, labels, count);
  return text;
}

std::string prometheus_text(const Metrics& metrics, const Census& census) {
  return single("quermesse_rooms", census.rooms, "Rooms.") +
         single("quermesse_rooms_playing", census.rooms_playing, "Rooms with a match under way.") +
         single("quermesse_players", census.players, "People who have a seat.") +
         single("quermesse_connections", census.connections, "Open connections, WebSockets included.") +
         single("quermesse_sockets", metrics.sockets, "Open WebSockets.") +
         single("quermesse_voice_sockets", metrics.voice_sockets, "The WebSockets that carry speech.") +
         single("quermesse_http_requests_total", metrics.requests, "HTTP requests.") +
         single("quermesse_ticks_total", metrics.ticks, "Ticks run, over all rooms.") +
         single("quermesse_ticks_skipped_total", metrics.ticks_skipped, "Ticks given up as too late.") +
         metrics.tick_time.text("quermesse_tick_seconds", "How long a tick took, with its sending.") +
         metrics.tick_lateness.text("quermesse_tick_lateness_seconds", "How late a tick began.") +
         single("quermesse_messages_received_total", metrics.messages_received, "WebSocket messages in.") +
         single("quermesse_messages_sent_total", metrics.messages_sent, "WebSocket messages out.") +
         single("quermesse_received_bytes_total", metrics.bytes_received, "Bytes in on WebSockets.") +
         single("quermesse_sent_bytes_total", metrics.bytes_sent, "Bytes out on WebSockets.") +
         voice_packets(metrics) +
         metrics.refusals.text("quermesse_refusals_total", "Requests, sockets and players turned away.") +
         metrics.room_events.text("quermesse_room_events_total", "What has happened in rooms.") +
         single("quermesse_database_up", metrics.database_up, "1 while the database answers.") +
         single("quermesse_results_waiting", metrics.results_waiting, "Batches of results not yet written.") +
         single("quermesse_log_lines_dropped_total", census.log_lines_dropped, "Log lines not written.") +
         single("process_cpu_seconds_total", process_cpu_seconds(), "User and system CPU time.") +
         single("process_resident_memory_bytes", resident_bytes(), "Resident memory.");
}

}  // namespace qm::server
