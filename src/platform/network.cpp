#include "platform/network.hpp"

#include <algorithm>

namespace qm::platform {
namespace {

class DeadSocket final : public Socket {
 public:
  void send(std::string /*message*/) override {}
  std::optional<std::string> receive() override { return std::nullopt; }
  bool open() const override { return false; }
};

class DeadFetch final : public Fetch {
 public:
  std::optional<Reply> reply() override { return Reply{NetworkFault::unreachable}; }
};

class NoNetwork final : public Network {
 public:
  std::unique_ptr<Socket> open_socket(std::string_view /*url*/) override {
    return std::make_unique<DeadSocket>();
  }
  std::unique_ptr<Fetch> fetch(std::string_view /*method*/, std::string_view /*url*/, std::string /*body*/,
                               std::string_view /*token*/) override {
    return std::make_unique<DeadFetch>();
  }
};

}  // namespace

bool is_sendable_token(std::string_view token) {
  constexpr std::size_t longest = 256;
  return token.size() <= longest &&
         std::ranges::all_of(token, [](char byte) { return byte > ' ' && byte <= '~'; });
}

Network& no_network() {
  static NoNetwork network;
  return network;
}

}  // namespace qm::platform
