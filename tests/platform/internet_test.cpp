// What needs a short patience or a resolver of our own. network.test.js has the rest, with real servers.
#include "platform/desktop/net/internet.hpp"

#include <gtest/gtest.h>
#include <netinet/in.h>
#include <unistd.h>

#include <atomic>
#include <thread>

namespace qm::platform {
namespace {

using namespace std::chrono_literals;

// The time limit only turns a hang into a failure.
bool comes_true(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 30'000 && !condition(); ++tries) std::this_thread::sleep_for(1ms);
  return condition();
}

NetworkFault fault_of(Fetch& fetch) {
  EXPECT_TRUE(comes_true([&] { return fetch.reply().has_value(); }));
  return fetch.reply().value_or(Reply{}).fault;
}

// A loopback port on which connections succeed and nothing is said.
class Mute {
 public:
  Mute() : listener_(socket(AF_INET, SOCK_STREAM, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    EXPECT_EQ(bind(listener_, generic, size), 0);
    EXPECT_EQ(listen(listener_, 16), 0);
    getsockname(listener_, generic, &size);
    port = std::to_string(ntohs(address.sin_port));
  }
  ~Mute() { close(listener_); }

  void answer(std::string_view reply) const {
    const int line = accept(listener_, nullptr, nullptr);
    char request[1024];
    EXPECT_GT(read(line, request, sizeof request), 0);
    EXPECT_EQ(write(line, reply.data(), reply.size()), std::ssize(reply));
    close(line);
  }

  std::string port;

 private:
  int listener_;
};

// Its lookups last until the end of the test.
class StuckResolver {
 public:
  ~StuckResolver() { *released_ = true; }

  Resolver resolver() const {
    return [released = released_, asked = asked_](const std::string&) {
      ++*asked;
      while (!*released) std::this_thread::sleep_for(1ms);
      return std::vector<std::string>();
    };
  }
  int asked() const { return *asked_; }

 private:
  std::shared_ptr<std::atomic<bool>> released_ = std::make_shared<std::atomic<bool>>();
  std::shared_ptr<std::atomic<int>> asked_ = std::make_shared<std::atomic<int>>();
};

TEST(Internet, GivesUpOnAServerOrAResolverThatSaysNothing) {
  const Mute server;
  const StuckResolver stuck;
  const auto network = make_internet({.patience = 20ms, .resolver = stuck.resolver()});
  for (const std::string& rest :
       {"://127.0.0.1:" + server.port, "s://127.0.0.1:" + server.port, std::string("://slow.test")}) {
    EXPECT_EQ(fault_of(*network->fetch("GET", "http" + rest, "")), NetworkFault::unreachable) << rest;
    const auto socket = network->open_socket("ws" + rest);
    EXPECT_TRUE(comes_true([&] { return !socket->open(); })) << rest;
  }
}

TEST(Internet, AStuckLookupHoldsUpNeitherOtherRequestsNorQuitting) {
  const Mute server;
  const StuckResolver stuck;
  auto network = make_internet({.patience = 24h, .farewell = 24h, .resolver = stuck.resolver()});
  const auto fetch = network->fetch("GET", "http://slow.test", "");
  const auto socket = network->open_socket("ws://slow.test");
  socket->send("hello");
  ASSERT_TRUE(comes_true([&] { return stuck.asked() == 2; }));

  const auto other = network->fetch("GET", "http://127.0.0.1:" + server.port, "");
  server.answer("HTTP/1.1 200 OK\r\n\r\nto the end");
  EXPECT_EQ(fault_of(*other), NetworkFault::none);
  EXPECT_TRUE(socket->open());

  network.reset();
  EXPECT_FALSE(socket->open());
  EXPECT_EQ(fetch->reply().value().fault, NetworkFault::unreachable);
  EXPECT_EQ(other->reply().value().body, "to the end");
}

TEST(Internet, QuittingDoesNotWaitForASocketToOpen) {
  const Mute server;
  auto network = make_internet({.patience = 24h, .farewell = 24h});
  const auto socket = network->open_socket("ws://127.0.0.1:" + server.port);
  socket->send("bye");
  network.reset();
  EXPECT_FALSE(socket->open());
}

TEST(Internet, TriesEachOfAHostsAddresses) {
  const Mute server;
  const auto network = make_internet({.resolver = [](const std::string&) {
    return std::vector<std::string>{"junk", "127.0.0.2", "127.0.0.1"};
  }});
  const auto fetch = network->fetch("GET", "http://fair.test:" + server.port, "");
  server.answer("HTTP/1.1 204 No Content\r\n\r\n");
  EXPECT_EQ(fault_of(*fetch), NetworkFault::none);
  EXPECT_EQ(fetch->reply().value().status, 204);
}

TEST(Internet, FailsOnWhatIsNotAWholeReply) {
  const Mute server;
  const auto network = make_internet();
  for (const char* reply : {"", "SSH-2.0\r\n\r\n", "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nshort"}) {
    const auto fetch = network->fetch("GET", "http://127.0.0.1:" + server.port, "");
    server.answer(reply);
    EXPECT_EQ(fault_of(*fetch), NetworkFault::unreachable) << reply;
  }
}

TEST(Internet, RefusesABadAddressOrMethodAtOnce) {
  const Mute server;
  const std::string rest = "://127.0.0.1:" + server.port;
  const auto network = make_internet();
  EXPECT_FALSE(network->open_socket("http" + rest)->open());
  EXPECT_FALSE(network->open_socket("")->open());
  EXPECT_EQ(network->fetch("GET", "ws" + rest, "")->reply().value().fault, NetworkFault::unreachable);
  EXPECT_EQ(network->fetch("GET /\r\n", "http" + rest, "")->reply().value().fault, NetworkFault::unreachable);
}

}  // namespace
}  // namespace qm::platform
