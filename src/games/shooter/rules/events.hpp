#pragma once

#include <cstdint>
#include <vector>

#include "games/shooter/rules/units.hpp"
#include "games/shooter/rules/weapons.hpp"

namespace qm::shooter {

// What did harm, or was thrown. `creature` is a zombie's blow.
enum class Cause : std::uint8_t {
  weapon,
  cup,
  smoke,
  stake,
  change_of_weapons,
  change_of_team,
  bomb,
  creature,
  spit,
  gas,
  fog,
  pumpkin,
  lantern,
  missile,
  hawk,
  chopper,
  grill,
  nuke,
};
inline constexpr int cause_count = static_cast<int>(Cause::nuke) + 1;

// What a mode or a killstreak announces. Beside each is what the event's `power` holds, and what else it
// fills.
enum class News : std::uint8_t {
  zone_taken,    // the Team; at
  round_began,   // its number
  round_live,    //
  bomb_taken,    // actor, at
  bomb_dropped,  // actor, at
  planted,       // the site; actor, at
  round_over,    // the Round::Ending; actor: whoever defused; at: the bomb
  wave_began,    // its number
  wave_cleared,  // its number
  boss_came,     // at
  slammed,       // at
  looted,        // the Power; actor, at
  used_power,    // the Power; actor, at
  earned,        // the Streak; actor
  called,        // the Streak; actor, at
  downed,        // the Streak; actor; target: its owner; at
  nuked,         // actor, at
};
inline constexpr int news_count = static_cast<int>(News::nuked) + 1;

// Beside each kind are the fields that it fills, besides `tick`. `at` is the actor's eye unless it says.
// Only those of `hurt`, `died` and the things' three may name a creature's seat.
enum class EventKind : std::uint8_t {
  // A fighter's own doing, which its client predicts. All have `actor`, `weapon` and `at`.
  jumped,
  landed,  // power: the speed of the fall
  fired,   // toward: the aim; spread; power: the draw's factor, or 1; amount: seeds the pellets
  swung,   // toward; marks: heavy
  dry_fired,
  raised,  // a weapon is coming out
  began_reload,
  loaded,  // a magazine or a shell went in
  began_draw,
  threw,  // cause; at: the hand; toward: the velocity

  // The match's doing.
  hurt,       // actor, target, cause, weapon, marks; amount: health lost; at: the wound;
              // toward: the place it came from; power: points earned
  died,       // as hurt, with at: the feet. An actor who is the target did it to themselves
  spawned,    // actor; at: the feet; power: the yaw to face
  exploded,   // actor, cause, weapon, at; power: the radius. Popcorn pops and smoke opens with it too
  bounced,    // amount: the ThingKind; at; power: the speed
  broke,      // amount: the ThingKind; at; toward: the surface's normal. An egg, a spent disc
  zapped,     // at: the stake, on each pulse
  picked_up,  // actor, at; amount: the PickupKind
  ate_bacon,  // actor, at; amount: health gained
  ended,      // actor: the winner or the best of the winners, or nobody
  announced,  // amount: the News
  strafed,    // actor, cause; amount: the Ordnance; at: the gun; toward: where the shot ends
  dented,     // an aircraft. actor; target: its owner; cause: its own; amount: damage; at; toward: from where
};
inline constexpr int event_kind_count = static_cast<int>(EventKind::dented) + 1;

constexpr bool is_predicted(EventKind kind) { return kind <= EventKind::threw; }

enum class Mark : std::uint8_t { head, heavy, backstab, through_wall, collateral };

// Something that happened, for screens, ears and bots. No rule reads one back.
struct Event {
  EventKind kind = EventKind::jumped;
  int tick = 0;
  Seat actor = nobody;
  Seat target = nobody;
  Cause cause = Cause::weapon;
  WeaponId weapon = WeaponId::rifle;
  std::uint8_t marks = 0;
  int amount = 0;
  float power = 0;
  float spread = 0;
  Vec3 at;
  Vec3 toward;
  // Where the actor or the target of a `hurt` or a `died` is a creature, its CreatureKind.
  std::uint8_t creature = 0;
  // Of a `hurt` or a `died`: how long ago its actor's screen showed the others, in parts of a tick.
  int rewound = 0;

  constexpr bool is(News news) const {
    return kind == EventKind::announced && amount == static_cast<int>(news);
  }
  constexpr bool has(Mark mark) const { return (marks >> static_cast<int>(mark) & 1) != 0; }
  constexpr void mark(Mark mark, bool on = true) { marks |= (on ? 1 : 0) << static_cast<int>(mark); }
  constexpr bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace qm::shooter
