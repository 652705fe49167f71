#pragma once

#include <filesystem>

#include "server/accounts/results.hpp"
#include "server/workers.hpp"

namespace qm::server {

class Database;
struct Monitor;

// Writes matches' results on a thread of its own. While the database is down they wait in files, so that
// they outlast a restart too.
class Outbox {
 public:
  static constexpr int most_waiting = 100'000;
  static constexpr std::uintmax_t most_file_bytes = 64 << 10;

  Outbox(Database& database, std::filesystem::path folder, Monitor& monitor);

  // From any thread. It returns at once.
  void add(Results results);

 private:
  struct Waiting {
    Results results;
    // Empty until it has been filed.
    std::filesystem::path file;
  };

  std::deque<Waiting> read_files() const;
  void file(Waiting& waiting) const;
  bool write(Waiting& waiting) const;
  void flush();

  Database& database_;
  std::filesystem::path folder_;
  Monitor& monitor_;
  std::mutex mutex_;
  std::vector<Results> new_;
  // The chore's own.
  std::deque<Waiting> waiting_;
  Chore chore_{1, [this] { flush(); }};
};

}  // namespace qm::server
