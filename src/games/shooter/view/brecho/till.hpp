#pragma once

#include "games/shooter/rules/rewards/shop.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

// One purchase, as a dialog: it asks, waits for the server, and says what went wrong.
class Till {
 public:
  enum class Outcome : std::uint8_t { open, bought, cancelled };

  Till(Session& session, const Item& item) : session_(session), item_(item) {}

  Outcome frame();
  const Item& item() const { return item_; }
  // Empty unless the last try failed.
  const std::string& problem() const { return problem_; }

 private:
  // True once the item is the player's.
  bool listen();

  Session& session_;
  const Item& item_;
  account::Call buying_;
  std::string problem_;
};

}  // namespace qm::shooter
