#pragma once

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <string>

#include "platform/desktop/offscreen.hpp"

namespace qm {

// What ZBar, which shares nothing with our encoder, reads in the picture. Empty if it finds no code.
inline std::string read_qr(const platform::Picture& picture) {
  const std::string file = testing::TempDir() + "quermesse-qr-" + std::to_string(getpid()) + ".png";
  EXPECT_TRUE(platform::write_png(picture, file).has_value());
  const std::string command =
      "zbarimg --quiet --raw --oneshot --nodbus -Sdisable -Sqr.enable -Sbinary '" + file + "'";
  std::FILE* reader = popen(command.c_str(), "r");  // NOLINT(bugprone-command-processor)
  std::string bytes;
  for (int byte = 0; (byte = std::fgetc(reader)) != EOF;) bytes += static_cast<char>(byte);
  const int status = pclose(reader);
  EXPECT_NE(WEXITSTATUS(status), 127) << "This test needs zbarimg, which Debian has in zbar-tools.";
  std::remove(file.c_str());
  return bytes;
}

}  // namespace qm
