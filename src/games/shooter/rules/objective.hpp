#pragma once

#include <algorithm>
#include <array>
#include <variant>

#include "games/shooter/rules/teams.hpp"
#include "games/shooter/rules/world.hpp"

namespace qm::shooter {

// Domination's.
struct Zone {
  static constexpr float radius = 4;
  static constexpr int captures_to_win = 5;

  Vec3 at;
  // Whose progress it is, from 0 to 1.
  Team holder = Team::none;
  float progress = 0;
  Tally inside;

  bool contains(Vec3 feet) const;
  bool contested() const { return inside.red > 0 && inside.blue > 0; }
};

// Bomb's.
struct Round {
  enum class Phase : std::uint8_t { preparing, live, planted, over };
  enum class Ending : std::uint8_t { none, blew_up, defused, timed_out };

  static constexpr int preparing_ticks = ticks(10);
  static constexpr int live_ticks = ticks(100);
  static constexpr int fuse_ticks = ticks(45);
  static constexpr int over_ticks = ticks(5);
  static constexpr int planting_ticks = ticks(4);
  static constexpr int defusing_ticks = ticks(7);
  static constexpr int rounds_to_win = 13;
  static constexpr int rounds_in_a_half = 12;
  static constexpr float blast_radius = 16;

  int number = 1;
  Team attackers = Team::red;
  Phase phase = Phase::preparing;
  int ticks_left = preparing_ticks;
  Ending ending = Ending::none;
  Seat carrier = nobody;
  // With no carrier it lies at `bomb`, unless the attackers have nobody to give it to.
  bool lying = false;
  Vec3 bomb;
  // Which it is planted at, or −1.
  int site = -1;
  // Who is planting or defusing, and how far that has got.
  Seat worker = nobody;
  int work_ticks = 0;

  Team defenders() const { return rival_of(attackers); }
  Team winners() const { return ending == Ending::blew_up ? attackers : defenders(); }
  bool within_reach(Vec3 eye, const World& world) const;
};

// The index of the site that someone is standing in, or −1.
int site_at(const Map& map, Vec3 feet);

enum class Power : std::uint8_t { none, pumpkin, howl, potion, lantern, ghost, resurrection };
inline constexpr std::array<std::string_view, 7> power_ids{"",        "pumpkin", "howl",        "potion",
                                                           "lantern", "ghost",   "resurrection"};

// A player in an Invasion.
struct Survivor {
  static constexpr int most_lives = 2;
  static constexpr int most_powers = 3;

  // The present one included.
  int lives = 0;
  // From the first, with no gaps.
  std::array<Power, most_powers> powers{};
  int chosen = 0;
  int ghost_ticks = 0;
  int lantern_ticks = 0;

  int power_count() const { return std::ranges::find(powers, Power::none) - powers.begin(); }
};

// What a zombie has left: a power, or with none an ammunition box.
struct Loot {
  static constexpr int lifetime = ticks(25);

  // 0 where there is none.
  int ticks_left = 0;
  Power power = Power::none;
  Vec3 at;
};

struct Circle {
  Vec3 centre;
  float radius = 0;

  // How far outside it a point is, on the level; negative within.
  float beyond(Vec3 point) const { return length(level(point - centre)) - radius; }
};

// Invasion's.
struct Siege {
  static constexpr int last_wave = 20;
  static constexpr int pause_ticks = ticks(15);

  // The one that is on, or is next.
  int wave = 1;
  // Until it begins; 0 while it is on.
  int ticks_left = 0;
  // The zombies that are about, and those still to come.
  int remaining = 0;
  // What the fog leaves clear, and where that is going.
  Circle safe;
  Circle haven;
  std::array<Survivor, max_players> survivors;
  std::array<Loot, 16> loot;
};

// What a mode keeps that everyone may see.
using Objective = std::variant<std::monostate, Zone, Round, Siege>;

// Calls `visit` on every number, bool and enum of an objective's, in a fixed order, for the hash and the
// wire.
template <typename Self, typename Visit>
void each_objective_field(Self& self, Visit&& visit) {
  using Kind = std::remove_const_t<Self>;
  const auto all = [&](auto&... fields) { (visit(fields), ...); };
  const auto point = [&](auto& at) { all(at.x, at.y, at.z); };
  if constexpr (std::is_same_v<Kind, Zone>) {
    all(self.progress, self.holder, self.inside.red, self.inside.blue);
    point(self.at);
  } else if constexpr (std::is_same_v<Kind, Round>) {
    all(self.ticks_left, self.work_ticks, self.worker, self.number, self.attackers, self.phase, self.ending);
    all(self.carrier, self.lying, self.site);
    point(self.bomb);
  } else if constexpr (std::is_same_v<Kind, Siege>) {
    all(self.ticks_left, self.remaining, self.wave, self.safe.radius, self.haven.radius);
    point(self.safe.centre);
    point(self.haven.centre);
    for (auto& survivor : self.survivors) {
      all(survivor.lives, survivor.chosen, survivor.ghost_ticks, survivor.lantern_ticks);
      for (auto& power : survivor.powers) visit(power);
    }
    for (auto& loot : self.loot) {
      all(loot.ticks_left, loot.power);
      point(loot.at);
    }
  }
}

// Whether its enums, seats and indices exist and its numbers are finite: for one that came over a wire.
bool is_sound(const Objective& objective);

}  // namespace qm::shooter
