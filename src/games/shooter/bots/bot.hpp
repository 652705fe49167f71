#pragma once

#include "games/shooter/bots/aviator.hpp"
#include "games/shooter/bots/gunner.hpp"
#include "games/shooter/bots/tactician.hpp"

namespace qm::shooter {

// One player that stands in for a person. Its parts refer to each other, so it stays where it is made.
class Bot {
 public:
  Bot(Match& match, Seat seat, Difficulty difficulty, Random random, Pathfinder& pathfinder);
  Bot(const Bot&) = delete;
  Bot& operator=(const Bot&) = delete;

  void act();
  void listen(const Event& event);
  int stuck_events() const { return tactician_.stuck_events(); }

 private:
  Command live();
  Command wait_to_be_born();
  void arm_for_wave();
  bool calls_streak() const;

  Match& match_;
  Self self_;
  Senses senses_{self_};
  Gunner gunner_{self_};
  Aviator aviator_{self_};
  Tactician tactician_;
  bool alive_ = false;
  // A death may be undone before its next turn, so this is heard and not seen.
  bool starts_afresh_ = true;
  int back_at_ = 0;
  int armed_for_wave_ = 0;
};

// Any allowed weapon for each slot, and any colour.
Loadout random_loadout(Random& random, const Permits& permits = {});

}  // namespace qm::shooter
