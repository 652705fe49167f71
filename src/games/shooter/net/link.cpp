#include "games/shooter/net/link.hpp"

#include <array>
#include <deque>

namespace qm::shooter {
namespace {

using Inboxes = std::array<std::deque<std::string>, 2>;

class LoopbackEnd final : public Link {
 public:
  LoopbackEnd(std::shared_ptr<Inboxes> inboxes, int side) : inboxes_(std::move(inboxes)), side_(side) {}

  void send(std::string message) override {
    if (open()) (*inboxes_)[1 - side_].push_back(std::move(message));
  }

  std::optional<std::string> receive() override {
    std::deque<std::string>& inbox = (*inboxes_)[side_];
    if (inbox.empty()) return std::nullopt;
    std::string message = std::move(inbox.front());
    inbox.pop_front();
    return message;
  }

  bool open() const override { return inboxes_.use_count() > 1; }

 private:
  std::shared_ptr<Inboxes> inboxes_;
  int side_;
};

}  // namespace

std::pair<std::unique_ptr<Link>, std::unique_ptr<Link>> make_loopback() {
  const auto inboxes = std::make_shared<Inboxes>();
  return {std::make_unique<LoopbackEnd>(inboxes, 0), std::make_unique<LoopbackEnd>(inboxes, 1)};
}

}  // namespace qm::shooter
