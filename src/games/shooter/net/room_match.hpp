#pragma once

#include <functional>

#include "games/shooter/net/command_queue.hpp"
#include "games/shooter/net/guest.hpp"
#include "games/shooter/rules/rewards/deeds.hpp"

namespace qm::shooter {

// One match of a room: its bots, the commands that wait to be run, and what each person has yet to be told.
// Nothing in it lives on into the next.
class RoomMatch {
 public:
  struct Plan {
    int number = 0;
    MatchSetup setup;
    int countdown_ticks = 0;
    std::function<void(const Match&)> on_events;
  };

  explicit RoomMatch(Plan plan);
  RoomMatch(const RoomMatch&) = delete;
  RoomMatch& operator=(const RoomMatch&) = delete;

  int number() const { return number_; }
  const Match& match() const { return match_; }
  const Roster& roster() const { return roster_; }
  bool has_person(Seat seat) const { return places_[seat].has_value(); }

  // Of the person who has that seat.
  const Deeds& deeds_of(Seat seat) const { return places_[seat]->witness.deeds(); }

  // The seat is free. They have the team that they wish for, if that is fair to a room of so many `people`.
  void seat_person(Seat seat, const Member& member, const Loadout& loadout, int people);
  void change_team(Seat seat, Team team);
  void unseat(Seat seat);
  void restyle(Seat seat, const Profile& profile) { roster_.profiles[seat] = profile; }
  // The bots with the fewest points are the first to go, or to change sides where the teams are uneven.
  void keep_bots(int count, Difficulty difficulty);

  // Tells a person's new link of the match as it stands.
  void brief(Guest& guest);
  // False if any was refused.
  bool take(Seat seat, const Commands& commands);
  // False if a weapon is banned.
  bool choose(Seat seat, const Choice& choice);

  // True if snapshots are due.
  bool tick();
  // The part that is the same for everyone.
  Snapshot shared_snapshot() const;
  // Makes it this guest's own, with all the events since their last, and sends it.
  void send_snapshot(Guest& guest, RoomMessage& shared);
  // So many events have waited for a snapshot that no more can.
  bool overflowing(Seat seat) const { return places_[seat]->events.size() >= max_events_per_snapshot; }

 private:
  struct Place {
    Witness witness;
    CommandQueue commands;
    int acknowledged = 0;
    Events events;
    // Their last birth or death, which a new link must be told.
    Event turn_of_life;
  };

  Seat least_bot() const;
  void even_out();
  void add_bot(Difficulty difficulty);
  void run_commands(Seat seat, Place& place);
  void hand_out_events();

  int number_;
  std::function<void(const Match&)> on_events_;
  Match match_;
  std::optional<Crew> crew_;
  Random looks_;
  std::array<std::string_view, max_players> bot_names_ = bot_names;
  Roster roster_;
  std::array<std::optional<Place>, max_players> places_;
  int countdown_;
};

}  // namespace qm::shooter
