#pragma once

#include "account/account.hpp"
#include "games/shooter/rules/rewards/challenges.hpp"
#include "games/shooter/rules/wardrobe.hpp"
#include "games/shooter/view/preferences.hpp"
#include "ui/game.hpp"

namespace qm::shooter {

// One of the day's challenges, and how far the player has got with it.
struct Quest {
  const Challenge* challenge = nullptr;
  int progress = 0;

  bool done() const { return progress >= challenge->goal; }
};
using Quests = std::array<Quest, tier_ids.size()>;

// The player as the Brechó knows them. A guest's look is in their preferences, and an account's is on its
// server, so neither ever overwrites the other. For a guest it makes no request.
class Patron {
 public:
  Patron(const ui::Shell& shell, Preferences& guest);

  // Keeps up with the account and the day, and sends a changed look until the server has it.
  void attend();

  // The nickname, or the name that a guest has typed.
  std::string name() const;
  Attire look() const;
  // Less whatever is not theirs to wear.
  void wear(const Attire& look);
  // It is free, or in the backpack.
  bool has(std::string_view id) const;

  const Quests& quests() const { return quests_; }
  // Asks again for the balance and the challenges: now, or a few times while a room writes its results.
  void refresh();
  void expect_results();

  Json inspect() const;

 private:
  void start_afresh();
  void send_look(double now);
  void follow_quests(double now);

  ui::Ui& ui_;
  ui::Toasts& toasts_;
  account::Account& account_;
  Preferences& guest_;
  int generation_ = -1;
  // What the server has yet to acknowledge, and what is on its way there.
  std::optional<Attire> unsaved_;
  Attire sent_;
  account::Call saving_;
  double save_at_ = 0;
  Date day_;
  Quests quests_;
  bool quests_due_ = false;
  account::Call asking_;
  double ask_at_ = 0;
  int refreshes_owed_ = 0;
  double refresh_at_ = 0;
};

// A figure from a server, within what a screen can show.
int count_in(const Json& number);

}  // namespace qm::shooter
