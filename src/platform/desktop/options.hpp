#pragma once

#include <string>

#include "core/result.hpp"
#include "platform/platform.hpp"

namespace qm::platform {

struct Options {
  Launch launch;
  std::string data_folder;
  Vec2 size{1280, 720};
  std::string inspect_file;
  // The answer to --help or --version, to print in place of playing.
  std::string reply;
};

Result<Options> parse_options(int argc, const char* const* argv, const Program& program);

}  // namespace qm::platform
