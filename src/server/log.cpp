#include "server/log.hpp"

#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <ctime>
#include <mutex>

#include "games/shooter/net/ration.hpp"
#include "server/system.hpp"

namespace qm::server {
namespace {

std::string timestamp() {
  std::timespec now{};
  std::timespec_get(&now, TIME_UTC);
  std::tm utc{};
  char text[48];
  const std::size_t size = std::strftime(text, sizeof text, "%FT%T", gmtime_r(&now.tv_sec, &utc));
  std::snprintf(text + size, sizeof text - size, ".%03dZ", static_cast<int>(now.tv_nsec / 1'000'000));
  return text;
}

std::string line_of(Level level, std::string_view event, std::initializer_list<Json::Member> fields) {
  Json line = Json::object(
      {{"time", timestamp()}, {"level", level_ids[static_cast<std::size_t>(level)]}, {"event", event}});
  for (const auto& [key, value] : fields)
    if (value.text() != "") line.set(key, value);
  return line.dump() + "\n";
}

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return;
    if (written > 0) bytes.remove_prefix(written);
  }
}

}  // namespace

struct Log::Queue {
  std::mutex mutex;
  std::condition_variable changed;
  std::vector<shooter::Ration> rations{level_ids.size(), {lines_per_second, lines_at_once}};
  std::string waiting;
  std::int64_t dropped = 0;
  std::int64_t dropped_told = 0;
  bool closing = false;
  bool finished = false;

  void own_up() {
    const std::int64_t count = dropped - std::exchange(dropped_told, dropped);
    if (count > 0) waiting += line_of(Level::warn, "lines_dropped", {{"count", count}});
  }

  void drain_to(int descriptor) {
    std::unique_lock lock(mutex);
    while (!closing || !waiting.empty()) {
      changed.wait(lock, [this] { return closing || !waiting.empty(); });
      const std::string lines = std::exchange(waiting, {});
      lock.unlock();
      write_all(descriptor, lines);
      lock.lock();
    }
    finished = true;
    changed.notify_all();
  }
};

Log::Log(Level least, int descriptor)
    : least_(least),
      queue_(std::make_shared<Queue>()),
      writer_([queue = queue_, descriptor] { queue->drain_to(descriptor); }) {}

Log::~Log() {
  std::unique_lock lock(queue_->mutex);
  queue_->own_up();
  queue_->closing = true;
  queue_->changed.notify_all();
  const bool finished =
      queue_->changed.wait_for(lock, std::chrono::seconds(1), [this] { return queue_->finished; });
  lock.unlock();
  finished ? writer_.join() : writer_.detach();
}

void Log::write(Level level, std::string_view event, std::initializer_list<Json::Member> fields) {
  if (level < least_) return;
  const std::scoped_lock lock(queue_->mutex);
  if (queue_->waiting.size() >= most_waiting_bytes ||
      !queue_->rations[static_cast<std::size_t>(level)].take(steady_seconds())) {
    ++queue_->dropped;
    return;
  }
  queue_->own_up();
  queue_->waiting += line_of(level, event, fields);
  queue_->changed.notify_all();
}

std::int64_t Log::dropped() const {
  const std::scoped_lock lock(queue_->mutex);
  return queue_->dropped;
}

}  // namespace qm::server
