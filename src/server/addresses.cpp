#include "server/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace qm::server {
namespace {

std::vector<std::string> local_network_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  std::vector<std::string> addresses;
  for (const ifaddrs* each = first; each; each = each->ifa_next) {
    const bool usable = (each->ifa_flags & IFF_RUNNING) && !(each->ifa_flags & IFF_LOOPBACK);
    if (!usable || !each->ifa_addr || each->ifa_addr->sa_family != AF_INET) continue;
    char text[INET_ADDRSTRLEN];
    addresses.emplace_back(
        inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(each->ifa_addr)->sin_addr, text, sizeof text));
  }
  freeifaddrs(first);
  return addresses;
}

std::vector<std::string> hosts_of(const std::string& listening_on) {
  if (listening_on != "0.0.0.0" && listening_on != "::") {
    return {listening_on.contains(':') ? "[" + listening_on + "]" : listening_on};
  }
  std::vector<std::string> hosts = local_network_addresses();
  hosts.emplace_back("127.0.0.1");
  return hosts;
}

}  // namespace

std::vector<std::string> urls_of(const Options& options, int port) {
  std::vector<std::string> urls;
  if (!options.public_url.empty()) urls.push_back(options.public_url);
  for (const std::string& host : hosts_of(options.host))
    urls.push_back("http://" + host + ":" + std::to_string(port));
  return urls;
}

}  // namespace qm::server
