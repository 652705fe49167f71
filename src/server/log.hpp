#pragma once

#include <array>
#include <memory>
#include <thread>

#include "core/json.hpp"

namespace qm::server {

enum class Level : std::uint8_t { debug, info, warn, error, off };
inline constexpr std::array<std::string_view, 5> level_ids{"debug", "info", "warn", "error", "off"};

// Lines of JSON, from any thread. A thread of its own writes them, so a reader that has stopped holds up
// nobody. Lines that come too fast, or that find the queue full, are dropped and counted.
class Log {
 public:
  // For each level, so that a flood of one does not hide another.
  static constexpr double lines_per_second = 50;
  static constexpr int lines_at_once = 1000;
  static constexpr std::size_t most_waiting_bytes = 256 << 10;

  // The descriptor stays the caller's.
  Log(Level least, int descriptor);
  // Waits a second at most for what is left to be written.
  ~Log();

  void write(Level level, std::string_view event, std::initializer_list<Json::Member> fields = {});
  std::int64_t dropped() const;

 private:
  struct Queue;

  Level least_;
  // Shared with the writer, which is left behind if it is stuck.
  std::shared_ptr<Queue> queue_;
  std::thread writer_;
};

}  // namespace qm::server
