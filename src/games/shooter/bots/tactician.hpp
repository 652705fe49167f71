#pragma once

#include "games/shooter/bots/duty.hpp"
#include "games/shooter/bots/pathfinder.hpp"
#include "games/shooter/bots/senses.hpp"
#include "games/shooter/rules/paths/walker.hpp"

namespace qm::shooter {

// A bot's legs: where it goes, and how it moves in a fight.
class Tactician {
 public:
  Tactician(Self& self, Senses& senses, Pathfinder& pathfinder);

  void begin_life();
  void think();
  Gait gait(bool keep_still);
  // Where to look while no enemy is in sight.
  Vec3 view() const;

  bool retreating() const { return plan_ == Plan::hide; }
  // Planting or defusing.
  bool working() const { return plan_ == Plan::work; }
  int stuck_events() const { return walker_.stuck_events(); }

 private:
  enum class Plan : std::uint8_t { roam, perch, restock, chase, flank, hide, duel, dodge, post, work };

  bool go(Plan plan, SpotId spot);
  void stand(Plan plan);
  bool travelling(Plan plan) const { return plan_ == plan && walker_.goal() != nowhere; }
  bool take_cover(const Foe& foe);
  void fight(const Foe& foe);
  bool restock(std::optional<Circle> within = {});
  bool perch();
  void hunt(const Foe& foe);
  void look_about();
  void roam();
  void sidestep(Vec3 toward, float advance);
  bool can_step(Vec3 heading) const;
  // tactician_duty.cpp
  bool serve(const Duty& duty, const Foe* foe);
  void take_post(const Duty& duty);
  void hold_ground(const Duty& duty, const Foe& foe);
  void back_away(const Circle& within);
  bool lacks_ammunition() const;

  Self& self_;
  Senses& senses_;
  Pathfinder& pathfinder_;
  const Ways& ways_;
  Walker walker_;
  Plan plan_ = Plan::roam;
  std::optional<Vec3> last_fight_;
  // A height that it means to climb in this life, and for how much longer it will keep watch there.
  SpotId perch_ = nowhere;
  bool leap_spoilt_ = false;
  int watch_ticks_ = 0;
  // Where it stands for a duty, until when, and what it watches from there.
  SpotId post_ = nowhere;
  int post_until_ = 0;
  int post_chosen_at_ = 0;
  std::optional<Vec3> watched_;
  int hide_until_ = 0;
  int next_hide_at_ = 0;
  int next_chase_at_ = 0;
  // Which way it looks aside while it roams.
  float glance_ = 0;
  int next_glance_at_ = 0;

  // Its footwork while it follows no route. `side_` is −1, 0 or 1.
  Gait step_;
  float side_ = 0;
  int next_step_at_ = 0;
};

}  // namespace qm::shooter
