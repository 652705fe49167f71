#pragma once

#include "platform/network.hpp"

namespace qm::platform {

// The browser's WebSocket and fetch, which web/glue/network.js holds by number.
class PageNetwork final : public Network {
 public:
  PageNetwork();

  std::unique_ptr<Socket> open_socket(std::string_view url) override;
  std::unique_ptr<Fetch> fetch(std::string_view method, std::string_view url, std::string body,
                               std::string_view token) override;
};

}  // namespace qm::platform
