#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/random.hpp"
#include "games/shooter/rules/modes.hpp"
#include "games/shooter/rules/permits.hpp"
#include "games/shooter/rules/things.hpp"
#include "games/shooter/rules/trail.hpp"

namespace qm::shooter {

inline constexpr int full_health = 100;
inline constexpr int max_match_seconds = 24 * 60 * 60;

class Journal;
struct Flight;
struct Wound;

struct MatchSetup {
  // Both outlive the match.
  const World* world = nullptr;
  const Mode* mode = nullptr;
  // 0 for the mode's usual time. A mode with no clock ignores it.
  int seconds = 0;
  std::uint64_t seed = 0;
  // No number of kills ends it: for long simulations.
  bool endless = false;
  // Shots have no spread and move nobody: for measuring weapons.
  bool steady = false;
  Permits permits;
};

struct Score {
  int kills = 0;
  int deaths = 0;
  int head_kills = 0;
  int points = 0;

  bool operator==(const Score&) const = default;
};

// What a player knows of themselves besides their Fighter.
struct Vitals {
  // Rounded up, so that only the dead show 0.
  int health = 0;
  bool regenerating = false;
  // Until the egg is off their face, until they may be born again, and until they may change weapons at once.
  int egg_ticks = 0;
  int respawn_ticks = 0;
  int change_ticks = 0;

  bool operator==(const Vitals&) const = default;
};

// What asking for another loadout at once would come to. It is free while shielded and in a practice mode,
// and must wait for the next life if there was a fatal change within ten seconds.
enum class Change : std::uint8_t { later, free, fatal };
Change change_for(const Mode& mode, const Fighter& fighter, const Vitals& vitals, const Loadout& wanted);

struct Player {
  bool present = false;
  bool alive = false;
  // Of the dead, as they fell.
  Fighter fighter;
  Score score;
};

struct MatchState {
  int tick = 0;
  // Negative when there is no clock.
  int ticks_left = -1;
  bool ended = false;
  // Nobody, for a tie.
  Seat winner = nobody;
  std::array<Player, max_players> players;
  // In order of id.
  std::vector<Thing> things;
  // For each of the map's pickups, the ticks until it is back; 0 while it is there, and −1 if banned.
  std::vector<int> pickup_waits;
};

// One match, from its first tick to its result. Once it has ended, nothing changes it.
class Match {
 public:
  explicit Match(const MatchSetup& setup);

  // Into the first free seat from `first` on, alive. Nothing if there is none or the loadout is not allowed.
  std::optional<Seat> join(const Loadout& loadout, Seat first = 0);
  void leave(Seat seat);
  // For the next life, or else as `change_for` says; false if that is later and the player is alive. After a
  // fatal change the unhurt are born again straight away and the hurt wait as usual, so it is no escape.
  bool choose(Seat seat, const Loadout& loadout, bool at_once);

  // Runs one command. A player usually has one for each step, but none while their link stalls.
  void act(Seat seat, const Command& command);
  // One tick of everything else.
  void step();

  const MatchSetup& setup() const { return setup_; }
  const MatchState& state() const { return state_; }
  Vitals vitals(Seat seat) const;
  // All that has happened since they were last cleared, in order.
  const Events& events() const { return events_; }
  void clear_events() { events_.clear(); }
  std::uint64_t hash() const;
  // All the damage that a seat has done to others, unrounded and overkill included.
  float damage_by(Seat seat) const { return records_[seat].damage; }
  // From now on, every call that changes the match is written there. It outlives the match.
  void record_in(Journal& journal) { journal_ = &journal; }

 private:
  // What the match keeps about a seat and shows to nobody as it is. Times are ticks of the match.
  struct Record {
    Loadout next_loadout;
    float health = 0;
    float damage = 0;
    int born_at = 0;
    int respawn_at = 0;
    int change_at = 0;
    int egg_until = 0;
    std::optional<int> heals_at;
    // For each attacker, the last shot that earned points here.
    std::array<int, max_players> scored_shots{};
    Trail trail;
  };

  // match.cpp
  bool seated(Seat seat) const;
  void tell(Event event);
  void carry_out(Event deed, std::int32_t seen);
  void tend(Seat seat);
  void judge();

  // spawning.cpp
  const Spawn& safest_spawn(Seat seat);
  void spawn(Seat seat);
  void rearm(Seat seat);

  // combat.cpp
  Targets targets_for(Seat attacker, std::int32_t seen) const;
  void shoot(const Event& fired, std::int32_t seen);
  void swing(const Event& swung, std::int32_t seen);
  void inflict(const Wound& wound);
  void fell(Event news);

  // hazards.cpp
  void add(Thing thing);
  void launch(const Event& deed);
  void move_things();
  bool move_thing(Thing& thing, std::vector<Wound>& wounds);
  void strike(const Thing& thing, const Flight& flight, std::vector<Wound>& wounds);
  void go_off(const Thing& thing, Seat struck, std::vector<Wound>& wounds);

  // supplies.cpp
  void heal(Seat seat, float amount);
  bool take(Seat seat, PickupKind kind);
  void hand_out_pickups();
  bool serve(const Thing& bacon);

  MatchSetup setup_;
  MatchState state_;
  Events events_;
  std::array<Record, max_players> records_;
  Random random_;
  int things_made_ = 0;
  int shots_made_ = 0;
  Journal* journal_ = nullptr;
};

}  // namespace qm::shooter
