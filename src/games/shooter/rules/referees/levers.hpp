#pragma once

#include "games/shooter/rules/match.hpp"
#include "games/shooter/rules/wound.hpp"

namespace qm::shooter {

// What a mode or a killstreak may do to its match, and a player may not.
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
  void tell(const Event& event) const { match_.tell(event); }
  Targets targets_for(Seat attacker, std::int32_t seen = 0) const {
    return match_.targets_for(attacker, seen);
  }
  void spawn(Seat seat) const { match_.spawn(seat); }
  void board(Seat seat) const { match_.board(seat); }
  void set_down(Seat seat) const { match_.set_down(seat); }
  // Null without killstreaks.
  Dispatcher* dispatcher() const { return match_.dispatcher_.get(); }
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
  // Its blast, where it is and at once.
  void set_off(Thing thing) const {
    thing.shot = ++match_.shots_made_;
    std::vector<Wound> wounds;
    match_.go_off(thing, nobody, wounds);
    for (const Wound& wound : wounds) match_.inflict(wound);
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
