#include "server/options.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <map>

namespace qm::server {
namespace {

// Or the cause of the failure.
std::string host_from(std::vector<const char*> flags, const std::map<std::string, std::string>& variables) {
  flags.insert(flags.begin(), "quermesse-server");
  for (const auto& [name, value] : variables) setenv(name.c_str(), value.c_str(), 1);
  const Result<Options> options = parse_options(std::ssize(flags), flags.data());
  for (const auto& [name, value] : variables) unsetenv(name.c_str());
  return options ? options->host : options.error();
}

TEST(Options, AFlagForWhereToListenWinsOverBothVariables) {
  EXPECT_EQ(host_from({}, {{"QUERMESSE_HOST", ""}}), "127.0.0.1");
  EXPECT_EQ(host_from({}, {{"QUERMESSE_HOST", "::1"}}), "::1");
  EXPECT_EQ(host_from({}, {{"QUERMESSE_LAN", "true"}}), "0.0.0.0");
  EXPECT_EQ(host_from({}, {{"QUERMESSE_LAN", "0"}}), "127.0.0.1");
  EXPECT_EQ(host_from({"--host", "::1"}, {{"QUERMESSE_LAN", "true"}}), "::1");
  EXPECT_EQ(host_from({"--lan"}, {{"QUERMESSE_HOST", "::1"}}), "0.0.0.0");
  EXPECT_EQ(host_from({}, {{"QUERMESSE_HOST", "::1"}, {"QUERMESSE_LAN", "true"}}), "--host excludes --lan");
}

}  // namespace
}  // namespace qm::server
