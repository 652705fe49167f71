#pragma once

#include "games/shooter/rules/match.hpp"
#include "games/shooter/rules/wound.hpp"

namespace qm::shooter {

// What a mode may do to its match, and a player may not.
class Levers {
 public:
  explicit Levers(Match& match) : match_(match) {}

  const Match* operator->() const { return &match_; }
  const World& world() const { return *match_.setup_.world; }
  MatchState& state() const { return match_.state_; }
  Random& random() const { return match_.random_; }

  void announce(News news, int figure = 0, Seat actor = nobody, Vec3 at = {}) const {
    match_.tell({.kind = EventKind::announced,
                 .actor = actor,
                 .amount = static_cast<int>(news),
                 .power = static_cast<float>(figure),
                 .at = at});
  }
  void spawn(Seat seat) const { match_.spawn(seat); }
  // With what they have chosen since the last intermission, if that is anything else.
  void rearm(Seat seat) const {
    if (state().players[seat].fighter.hands.loadout != match_.records_[seat].next_loadout) match_.rearm(seat);
  }
  void heal(Seat seat, float amount) const { match_.heal(seat, amount); }
  // False if it would do no good.
  bool give(Seat seat, PickupKind kind, Vec3 at) const {
    if (!match_.take(seat, kind)) return false;
    match_.tell({.kind = EventKind::picked_up, .actor = seat, .amount = static_cast<int>(kind), .at = at});
    return true;
  }
  // Each is a shot of its own.
  void inflict(Wound wound) const {
    wound.shot = ++match_.shots_made_;
    match_.inflict(wound);
  }
  void add(Thing thing) const {
    thing.shot = ++match_.shots_made_;
    match_.add(thing);
  }
  // Nothing if every seat is taken.
  std::optional<Seat> raise(CreatureKind kind, const Spawn& place, float health) const {
    return match_.raise(kind, place, health);
  }
  Creature& creature(Seat seat) const { return state().creatures[seat - max_players]; }

 private:
  Match& match_;
};

}  // namespace qm::shooter
