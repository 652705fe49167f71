#pragma once

#include <string>

#include "server/listener.hpp"

namespace qm::server {

struct Options {
  std::string host = "127.0.0.1";
  int port = 8124;
  bool lan = false;
  // How players reach the server, when a proxy stands in front of it.
  std::string public_url;
  std::string site_folder;
  std::string data_folder;
  Limits limits;
  // The answer to --help or --version, to print in place of serving.
  std::string reply;
};

Result<Options> parse_options(int argc, const char* const* argv);

}  // namespace qm::server
