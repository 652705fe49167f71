#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/hash.hpp"
#include "core/random.hpp"
#include "games/shooter/rules/creatures.hpp"
#include "games/shooter/rules/difficulty.hpp"
#include "games/shooter/rules/modes.hpp"
#include "games/shooter/rules/objective.hpp"
#include "games/shooter/rules/permits.hpp"
#include "games/shooter/rules/streaks/streaks.hpp"
#include "games/shooter/rules/things.hpp"
#include "games/shooter/rules/trail.hpp"

namespace qm::shooter {

inline constexpr int full_health = 100;
inline constexpr int max_match_seconds = 24 * 60 * 60;

class Dispatcher;
class Journal;
class Ways;
struct Flight;
struct Wound;

struct MatchSetup {
  // These outlive the match. Without a survey of the world, it makes its own when one is needed.
  const World* world = nullptr;
  const Ways* ways = nullptr;
  const Mode* mode = nullptr;
  // 0 for the mode's usual time. A mode with no clock ignores it.
  int seconds = 0;
  std::uint64_t seed = 0;
  // No score ends it, and nobody runs out of lives: for long simulations.
  bool endless = false;
  // Shots have no spread and move nobody: for measuring weapons.
  bool steady = false;
  Permits permits;
  // The horde's.
  Difficulty difficulty = Difficulty::hog;
  // For benchmarks, pictures and tests: where the horde begins, and what each seat joins with.
  int first_wave = 1;
  std::array<Prizes, max_players> head_starts;
};

struct Score {
  int kills = 0;
  int deaths = 0;
  int head_kills = 0;
  int points = 0;
  // Zones taken, bombs planted and defused, or targets felled.
  int objectives = 0;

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
  // A round is being prepared, or a wave is awaited.
  bool intermission = false;
  bool aboard = false;
  // With each of the weapons that they carry, by slot.
  std::array<int, slot_count> kills_with{};

  bool operator==(const Vitals&) const = default;
};

// What asking for another loadout at once would come to, by the mode's Arming. Between lives it is free while
// shielded, and must wait for the next life if there was a fatal change within ten seconds.
enum class Change : std::uint8_t { later, free, fatal };
Change change_for(const Mode& mode, const Fighter& fighter, const Vitals& vitals, const Loadout& wanted);

struct Player {
  bool present = false;
  bool alive = false;
  // Of the dead, as they fell.
  Fighter fighter;
  Score score;
  Team team = Team::none;
  // In an aircraft, and so for all that happens on the ground not alive.
  bool aboard = false;
  Prizes prizes;
  // By weapon, zombies and targets included.
  std::array<int, weapon_count> kills_with{};
};

// With its camouflage.
Figure figure_of(const Player& player);
inline bool has_streaks(const Mode& mode, const Permits& permits) {
  return mode.has_streaks && permits.allows(PowerUp::streaks);
}

struct MatchState {
  int tick = 0;
  // Negative when there is no clock.
  int ticks_left = -1;
  bool ended = false;
  // The winner, or the best on the winning team. Nobody, for a tie or a defeat by the horde.
  Seat winner = nobody;
  std::array<Player, max_players> players;
  // In order of id.
  std::vector<Thing> things;
  // For each of the match's pickups, the ticks until it is back; 0 while it is there, and −1 if banned.
  std::vector<int> pickup_waits;
  Creatures creatures;
  // In order of id.
  std::vector<Craft> crafts;
  Doom doom;
  Objective objective;
  Tally team_scores;
  // All that have been done: zones, plants and defusals, waves or targets.
  int objectives = 0;
  bool intermission = false;
  // Zombies that got stuck or found no way, and came up elsewhere. It is only for the lab.
  int zombies_lost = 0;

  bool are_enemies(Seat one, Seat other) const;
  // How it would be hit now, if a living player or a creature has that seat.
  std::optional<Target> target_at(Seat seat) const;
  Tally team_sizes() const;
};

// What puts a score board in order.
constexpr int merit_of(const Score& score, const Mode& mode) {
  return score.kills + mode.objective_worth * score.objectives;
}

// One match, from its first tick to its result. Once it has ended, nothing changes it.
class Match {
 public:
  explicit Match(const MatchSetup& setup);
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;
  ~Match();

  // Into the first free seat from `first` on, alive. Nothing if there is none or the loadout is not allowed.
  // Where there are two teams and none is named, it is the smaller.
  std::optional<Seat> join(const Loadout& loadout, Seat first = 0, Team team = Team::none);
  void leave(Seat seat);
  // Costs a life, unless they are shielded or it is an intermission. False if there is no such change to
  // make.
  bool change_team(Seat seat, Team team);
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
  std::span<const PickupSpot> pickups() const { return pickups_; }
  const Ways& ways() const;
  // All that has happened since they were last cleared, in order.
  const Events& events() const { return events_; }
  void clear_events() { events_.clear(); }
  std::uint64_t hash() const;
  // All the damage that a seat has done to others, unrounded and overkill included.
  float damage_by(Seat seat) const { return records_[seat].damage; }
  // From now on, every call that changes the match is written there. It outlives the match.
  void record_in(Journal& journal) { journal_ = &journal; }

 private:
  friend class Levers;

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

  // The same for a creature.
  struct Hide {
    float whole_health = 0;
    std::array<int, max_players> scored_shots{};
    Trail trail;
  };

  // match.cpp
  bool seated(Seat seat) const;
  void tell(Event event);
  void act_alive(Seat seat, const Command& command, const Command& pressed);
  void carry_out(Event deed, std::int32_t seen);
  void tend(Seat seat);
  void judge();
  void disown_things(Seat seat);
  // match_hash.cpp
  void hash_mode(Hasher& hasher) const;

  // spawning.cpp
  const Spawn& safest_spawn(Seat seat);
  void spawn(Seat seat);
  void rearm(Seat seat);
  void board(Seat seat);
  void set_down(Seat seat);

  // combat.cpp
  Targets targets_for(Seat attacker, std::int32_t seen) const;
  void shoot(const Event& fired, std::int32_t seen);
  void swing(const Event& swung, std::int32_t seen);
  void inflict(const Wound& wound);
  void credit(Event& news, const Wound& wound, std::span<int> scored_shots);
  void credit_kill(Event& news);
  void fell(Event news);
  void note_death(const Event& death);
  // creature_harm.cpp
  std::optional<Seat> raise(CreatureKind kind, const Spawn& place, float health);
  void harm_creature(const Wound& wound);
  void follow_creatures();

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
  std::vector<PickupSpot> pickups_;
  // Beside the state's creatures.
  std::vector<Hide> hides_;
  int creatures_made_ = 0;
  mutable std::unique_ptr<const Ways> own_ways_;
  // Null without killstreaks.
  std::unique_ptr<Dispatcher> dispatcher_;
  // Last, since it may use all the rest as it is made.
  std::unique_ptr<Referee> referee_;
};

}  // namespace qm::shooter
