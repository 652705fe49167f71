#pragma once

#include "games/shooter/view/session.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {

// What one online match has paid. The server writes it a moment after the result, so the ledger is read
// once during the match and then until it has grown.
class Payout {
 public:
  explicit Payout(Session& session);
  Payout(const Payout&) = delete;
  Payout& operator=(const Payout&) = delete;
  // Leaving early pays too.
  ~Payout() { session_.patron.expect_results(); }

  void attend(bool ended);
  float height() const;
  void draw(Rect area);
  Json inspect() const;

 private:
  enum class State : std::uint8_t { guest, playing, counting, paid, unpaid };

  void read_ledger(const Json& entries, bool ended);
  std::vector<Quest> advanced() const;
  bool lists_quests() const { return session_.ui.screen().h >= 600 && session_.ui.screen().w >= 560; }
  std::string headline(int coins) const;

  Session& session_;
  State state_;
  account::Call asking_;
  double ask_at_;
  int tries_ = 0;
  // Of the newest entry from before the result.
  std::optional<int> last_entry_;
  Quests quests_before_;
  int coins_ = 0;
  gfx::Counter shown_;
  bool rung_ = false;
};

}  // namespace qm::shooter
