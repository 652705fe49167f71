#pragma once

#include <functional>
#include <optional>

#include "server/accounts/results.hpp"

namespace qm::server {

// What rooms need of the accounts. Both return at once, and may be called from any thread.
struct Bookkeeper {
  using Answer = std::function<void(std::optional<shooter::Credentials>)>;

  // The answer comes once, on any thread.
  std::function<void(shooter::Enquiry, Answer)> enquire;
  // It fills in the time.
  std::function<void(Results)> record;
};

}  // namespace qm::server
