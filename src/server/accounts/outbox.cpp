#include "server/accounts/outbox.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "server/monitor.hpp"
#include "server/storage/database.hpp"
#include "server/system.hpp"

namespace qm::server {

namespace fs = std::filesystem;

Outbox::Outbox(Database& database, fs::path folder, Monitor& monitor)
    : database_(database), folder_(std::move(folder)), monitor_(monitor), waiting_(read_files()) {
  chore_.hurry();
}

void Outbox::add(Results results) {
  ++monitor_.metrics.results_waiting;
  const std::scoped_lock lock(mutex_);
  new_.push_back(std::move(results));
  chore_.hurry();
}

std::deque<Outbox::Waiting> Outbox::read_files() const {
  std::deque<Waiting> found;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, error)) {
    if (entry.path().extension() != ".json") continue;
    std::string bytes(std::min(entry.file_size(error), most_file_bytes), '\0');
    std::ifstream(entry.path(), std::ios::binary).read(bytes.data(), std::ssize(bytes));
    if (Result<Results> results = Json::parse(bytes).and_then(Results::from_json)) {
      found.push_back({std::move(*results), entry.path()});
    } else {
      monitor_.log.write(Level::error, "results_unreadable",
                         {{"file", entry.path().string()}, {"why", results.error()}});
    }
  }
  std::ranges::stable_sort(found, {}, [](const Waiting& waiting) { return waiting.results.at; });
  monitor_.metrics.results_waiting += std::ssize(found);
  return found;
}

// If the disk refuses, they wait in memory and it is tried again.
void Outbox::file(Waiting& waiting) const {
  if (!waiting.file.empty()) return;
  std::error_code error;
  fs::create_directories(folder_, error);
  const fs::path unfinished = folder_ / secure_token();
  const fs::path finished = fs::path(unfinished).replace_extension("json");
  const std::string bytes = waiting.results.to_json().dump();
  const Descriptor out(open(unfinished.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (::write(out.number(), bytes.data(), bytes.size()) == std::ssize(bytes) && fsync(out.number()) == 0 &&
      std::rename(unfinished.c_str(), finished.c_str()) == 0) {
    waiting.file = finished;
  } else {
    fs::remove(unfinished, error);
  }
}

// False if it is worth trying again soon. What the database refuses stays in its file until the next start.
bool Outbox::write(Waiting& waiting) const {
  try {
    record(*database_.lease(), waiting.results);
    std::error_code recording_again_is_harmless;
    if (!waiting.file.empty()) fs::remove(waiting.file, recording_again_is_harmless);
  } catch (const StorageError& error) {
    if (error.passing) return false;
    monitor_.log.write(Level::error, "results_refused", {{"why", error.what()}});
    file(waiting);
  }
  return true;
}

void Outbox::flush() {
  std::unique_lock lock(mutex_);
  std::vector<Results> arrived = std::exchange(new_, {});
  lock.unlock();
  for (Results& results : arrived) {
    if (std::ssize(waiting_) < most_waiting) {
      waiting_.push_back({std::move(results)});
    } else {
      --monitor_.metrics.results_waiting;
      monitor_.log.write(Level::error, "results_dropped");
    }
  }
  for (; !waiting_.empty() && write(waiting_.front()); waiting_.pop_front())
    --monitor_.metrics.results_waiting;
  for (Waiting& waiting : waiting_) file(waiting);
}

}  // namespace qm::server
