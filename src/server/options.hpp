#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/limits.hpp"
#include "server/log.hpp"
#include "server/system.hpp"

namespace qm::server {

struct Options {
  std::string host = "127.0.0.1";
  int port = 8124;
  bool lan = false;
  // How players reach the server, when a proxy stands in front of it.
  std::string public_url;
  bool trust_proxy = false;
  // Besides those that are always allowed; "*" is any.
  std::vector<std::string> allowed_origins;
  // For rooms. One more answers HTTP.
  int threads = 1;
  Level log_level = Level::info;
  std::string site_folder;
  std::string data_folder;
  // A postgres:// address or an SQLite file; empty for the file in the data folder.
  std::string database;
  int password_threads = 1;
  // Its name among servers that share the database; empty for one that stands alone.
  std::string node;
  // The longest that a drain waits for matches to end.
  int drain_seconds = 30 * 60;
  Limits limits;
  std::function<std::int64_t()> unix_seconds = unix_seconds_now;
  // For timing a player, and for ties. Which day it is follows from the seconds.
  std::function<std::int64_t()> unix_milliseconds = unix_milliseconds_now;
  // At most one of these three is set, and is then done in place of serving.
  std::string backup_file;
  std::string restore_file;
  std::string node_to_drain;
  // The answer to --help or --version, to print in place of serving.
  std::string reply;

  std::string database_place() const { return database.empty() ? data_folder + "/quermesse.db" : database; }
};

// From the flags, and from QUERMESSE_* variables for those that are not given.
Result<Options> parse_options(int argc, const char* const* argv);

}  // namespace qm::server
