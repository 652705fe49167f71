#pragma once

#include <string>
#include <vector>

#include "server/limits.hpp"
#include "server/log.hpp"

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
  Limits limits;
  // The answer to --help or --version, to print in place of serving.
  std::string reply;
};

// From the flags, and from QUERMESSE_* variables for those that are not given.
Result<Options> parse_options(int argc, const char* const* argv);

}  // namespace qm::server
