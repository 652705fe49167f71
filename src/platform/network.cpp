#include "platform/network.hpp"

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
  std::unique_ptr<Fetch> fetch(std::string_view /*method*/, std::string_view /*url*/,
                               std::string /*body*/) override {
    return std::make_unique<DeadFetch>();
  }
};

}  // namespace

Network& no_network() {
  static NoNetwork network;
  return network;
}

}  // namespace qm::platform
