#include "postgres.hpp"

#include <netinet/in.h>
#include <sys/socket.h>

#include <cstdio>

#include "server/storage/sql.hpp"
#include "server/system.hpp"

namespace qm::server {
namespace {

int free_port() {
  const Descriptor probe(socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* general = reinterpret_cast<sockaddr*>(&address);
  if (bind(probe.number(), general, size) != 0 || getsockname(probe.number(), general, &size) != 0)
    throw std::runtime_error("no free port");
  return ntohs(address.sin_port);
}

// The first line that it prints; nothing if it fails.
std::optional<std::string> script(const std::string& arguments) {
  FILE* output =
      popen(("tools/postgres.sh " + arguments).c_str(), "r");  // NOLINT(bugprone-command-processor)
  char text[256]{};
  const std::string line = std::fgets(text, sizeof text, output) != nullptr ? text : "";
  return pclose(output) == 0 ? std::optional(line.substr(0, line.find('\n'))) : std::nullopt;
}

}  // namespace

TestPostgres& TestPostgres::shared() {
  static TestPostgres postgres;
  return postgres;
}

TestPostgres::TestPostgres() : port_(free_port()) { start(); }

TestPostgres::~TestPostgres() { crash(); }

void TestPostgres::start() {
  const auto url = script("start " + folder_.path + " " + std::to_string(port_));
  if (!url) throw std::runtime_error("PostgreSQL did not start");
  url_ = *url;
}

void TestPostgres::crash() { script("stop " + folder_.path + " immediate"); }

std::string TestPostgres::make_database() {
  const std::string name = "test" + std::to_string(++databases_);
  open_postgres(url_)->script("CREATE DATABASE " + name);
  return url_.substr(0, url_.rfind('/') + 1) + name;
}

}  // namespace qm::server
