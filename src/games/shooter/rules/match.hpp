#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/shooter/rules/modes.hpp"
#include "games/shooter/rules/things.hpp"

namespace qm::shooter {

inline constexpr int full_health = 100;

struct MatchSetup {
  // Both outlive the match.
  const World* world = nullptr;
  const Mode* mode = nullptr;
  // 0 for the mode's usual time. A mode with no clock ignores it.
  int seconds = 0;
  std::uint64_t seed = 0;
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
  // For each of the map's pickups, the ticks until it is back; 0 while it is there.
  std::vector<int> pickup_waits;
};

// One match, from its first tick to its result. Once it has ended, nothing changes it.
class Match {
 public:
  explicit Match(const MatchSetup& setup);

  // Into the first free seat, alive. Nothing if the match is full or the loadout is not valid.
  std::optional<Seat> join(const Loadout& loadout);
  void leave(Seat seat);
  // For the next life. `at_once` fells a living player, who is born again with it straight away; that is
  // refused, with false, if they did so within the last ten seconds.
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

 private:
  MatchSetup setup_;
  MatchState state_;
  Events events_;
};

}  // namespace qm::shooter
