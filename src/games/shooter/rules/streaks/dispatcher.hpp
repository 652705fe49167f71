#pragma once

#include "games/shooter/rules/referees/levers.hpp"
#include "games/shooter/rules/streaks/airspace.hpp"

namespace qm::shooter {

// Runs a match's killstreaks. A match without them has none, and so draws and hashes nothing for them.
class Dispatcher {
 public:
  explicit Dispatcher(Levers levers);

  void note_death(const Event& death);
  // The key for the oldest prize has gone down.
  void ask(Seat seat);
  // The radio call is over, or the laptop is open.
  void deliver(Seat seat);
  // Gives a command to whatever the seat is piloting. `pressed` has the buttons that have just gone down.
  void pilot(Seat seat, const Command& command, const Command& pressed);
  void tick();
  // Ends all that a seat has under way. A piloted missile and a count go back among its prizes.
  void recall(Seat seat);

  // Harms the first hostile aircraft on a bullet's way, as the shooter saw it.
  void catch_bullet(const Event& fired, const BulletPath& path, std::int32_t seen);
  // True if the thing has met one, and is spent.
  bool catch_thing(const Thing& thing);

  void hash(Hasher& hasher) const;

 private:
  // dispatcher.cpp
  void spend(Seat seat, Streak kind);
  void count_down();

  // flying.cpp
  void send_up(Seat seat, Streak kind);
  void circle(Craft& craft);
  void dive(Craft& missile);
  void depart(Craft& craft);
  void dismiss(Craft& craft, Passage passage);
  void release(Craft& craft);

  // gunnery.cpp
  struct Interception {
    Craft* craft = nullptr;
    Vec3 point;
  };
  Craft as_seen(const Craft& craft, std::int32_t seen) const;
  Interception first_craft_on(Seat shooter, Vec3 from, Vec3 to, std::int32_t seen);
  void harm(Craft& craft, Event news, float damage);
  void hunt(Craft& hawk);
  void man_guns(Craft& craft, const Command& command);
  void fire(const Craft& craft, Vec3 from, Vec3 direction, std::int32_t seen);

  Levers match_;
  MatchState& state_;
  Airspace airspace_;
  Random random_;
  // What each seat's hands are calling, or last called.
  std::array<std::optional<Streak>, max_players> calls_;
  int crafts_made_ = 0;
};

}  // namespace qm::shooter
