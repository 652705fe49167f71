#include "server/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>

namespace qm::server {
namespace {

std::string text_of(int family, const void* address) {
  char text[INET6_ADDRSTRLEN];
  return inet_ntop(family, address, text, sizeof text);
}

// Some proxies add the client's port, and a link-local address has a zone.
std::string bare(std::string_view address) {
  if (address.starts_with('[')) address = address.substr(1, address.find(']') - 1);
  if (std::ranges::count(address, ':') == 1) address = address.substr(0, address.find(':'));
  return std::string(address.substr(0, address.find('%')));
}

}  // namespace

std::vector<std::string> local_network_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  std::vector<std::string> addresses;
  for (const ifaddrs* each = first; each; each = each->ifa_next) {
    const bool usable = (each->ifa_flags & IFF_RUNNING) && !(each->ifa_flags & IFF_LOOPBACK);
    if (!usable || !each->ifa_addr || each->ifa_addr->sa_family != AF_INET) continue;
    addresses.push_back(text_of(AF_INET, &reinterpret_cast<sockaddr_in*>(each->ifa_addr)->sin_addr));
  }
  freeifaddrs(first);
  return addresses;
}

bool is_wildcard(std::string_view host) { return host == "0.0.0.0" || host == "::"; }

std::vector<std::string> urls_of(const Options& options, int port, std::vector<std::string> on_network) {
  std::vector<std::string> hosts{options.host.contains(':') ? "[" + options.host + "]" : options.host};
  if (is_wildcard(options.host)) {
    hosts = std::move(on_network);
    hosts.emplace_back("127.0.0.1");
  }
  std::vector<std::string> urls;
  if (!options.public_url.empty()) urls.push_back(options.public_url);
  for (const std::string& host : hosts) urls.push_back("http://" + host + ":" + std::to_string(port));
  return urls;
}

std::optional<std::string> counted_address(std::string_view address) {
  const std::string text = bare(address);
  if (in_addr four{}; inet_pton(AF_INET, text.c_str(), &four) == 1) return text_of(AF_INET, &four);
  in6_addr six{};
  if (inet_pton(AF_INET6, text.c_str(), &six) != 1) return {};
  if (IN6_IS_ADDR_V4MAPPED(&six)) return text_of(AF_INET, six.s6_addr + 12);
  std::fill(six.s6_addr + 8, std::end(six.s6_addr), 0);
  return text_of(AF_INET6, &six) + "/64";
}

}  // namespace qm::server
