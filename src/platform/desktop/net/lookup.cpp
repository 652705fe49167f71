#include "platform/desktop/net/lookup.hpp"

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <netdb.h>
#endif

#include <atomic>
#include <thread>

namespace qm::platform {
namespace {

constexpr int most_lookups = 32;
constinit std::atomic<int> lookups = 0;

}  // namespace

std::vector<std::string> ask_the_system(const std::string& host) {
  const addrinfo hints{.ai_socktype = SOCK_STREAM};
  addrinfo* first = nullptr;
  if (getaddrinfo(host.c_str(), nullptr, &hints, &first) != 0) return {};
  std::vector<std::string> addresses;
  for (const addrinfo* each = first; each != nullptr; each = each->ai_next) {
    char text[NI_MAXHOST];
    if (getnameinfo(each->ai_addr, each->ai_addrlen, text, sizeof text, nullptr, 0, NI_NUMERICHOST) == 0)
      addresses.emplace_back(text);
  }
  freeaddrinfo(first);
  return addresses;
}

std::future<std::vector<std::string>> look_up(const Resolver& resolver, const std::string& host) {
  std::promise<std::vector<std::string>> promise;
  auto answer = promise.get_future();
  if (lookups >= most_lookups) {
    promise.set_value({});
    return answer;
  }
  ++lookups;
  std::thread([resolver, host, kept = std::move(promise)] mutable {
    kept.set_value(resolver(host));
    --lookups;
  }).detach();
  return answer;
}

}  // namespace qm::platform
