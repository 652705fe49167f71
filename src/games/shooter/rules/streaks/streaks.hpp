#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "games/shooter/rules/things.hpp"

// The prizes for kills in a row, and what they put in the sky.
namespace qm::shooter {

enum class Streak : std::uint8_t { eye, missile, hawk, chopper, grill, nuke };
inline constexpr int streak_count = 6;

enum class Ordnance : std::uint8_t { hawk, minigun, sniper, skewer, pan, cauldron };
inline constexpr int ordnance_count = 6;

struct SkyGun {
  // Its name is the text "shooter.ordnance.<id>.name".
  std::string_view id;
  // A bullet's. A shell does what its Nature says.
  float damage = 0;
  int interval_ticks = 0;
  float spread = 0;
  // At 1 it jams until it is cold.
  float heat_per_shot = 0;
  std::optional<ThingKind> shell;
  float shell_speed = 0;
  // With the aim held it has no spread.
  bool scoped = false;
};
const SkyGun& sky_gun(Ordnance kind);

struct StreakRule {
  // Its name is the text "shooter.streak.<id>.name".
  std::string_view id;
  int kills = 0;
  Cause cause = Cause::weapon;
  // What its owner's hands do to call it, and for how long.
  Activity call = Activity::calling;
  float call_seconds = 1;
  // How long it lasts at most, or counts down.
  int ticks = 0;
  // An aircraft's, and the radius of the ball that it is hit in.
  float health = 0;
  float radius = 0;
  // Its owner leaves the ground for it.
  bool boarded = false;
  Ordnance first_gun = Ordnance::hawk;
  int gun_count = 0;
};
std::span<const StreakRule, streak_count> streak_rules();
const StreakRule& rule_of(Streak kind);
// The one that does harm in this name.
std::optional<Streak> streak_behind(Cause cause);

inline constexpr float hawk_miss_chance = 0.3f;
inline constexpr int hawk_kill_points = 25;
inline constexpr int downing_points = 150;
// A missile is launched at this pitch, and can be levelled no further than the second.
inline constexpr float missile_launch_pitch = -1.15f;
inline constexpr float missile_highest_pitch = -0.45f;

// One player's.
struct Prizes {
  static constexpr int most_held = 12;

  // Kills in a row, which start again after the last prize.
  int run = 0;
  // Oldest first.
  std::vector<Streak> held;
  int eye_ticks = 0;

  // With no room for it, the least of them all gives way.
  void keep(Streak kind, bool first = false);
  bool operator==(const Prizes&) const = default;
};

enum class Passage : std::uint8_t { on_station, leaving, falling };

// An aircraft, or a missile.
struct Craft {
  static constexpr int most_guns = 3;

  // Counts up through a match.
  int id = 0;
  Streak kind = Streak::hawk;
  // Nobody once they have gone.
  Seat owner = nobody;
  Passage passage = Passage::on_station;
  // Its owner's commands go to it.
  bool piloted = false;
  Vec3 position;
  float yaw = 0;
  // Of its gun, or of a missile's flight.
  Angles aim;
  int age = 0;
  // Of its present passage.
  int ticks_left = 0;
  float health = 0;
  // Among its kind's guns, each of which has its own wait.
  int gun = 0;
  std::array<int, most_guns> waits{};
  float heat = 0;
  bool jammed = false;
  bool boosted = false;

  // Only the match needs these: where on its round it began, and whom a hawk is after.
  float bearing = 0;
  Vec3 velocity;
  Seat quarry = nobody;

  Ordnance ordnance() const { return static_cast<Ordnance>(static_cast<int>(rule_of(kind).first_gun) + gun); }
  bool can_be_hit() const { return passage == Passage::on_station && rule_of(kind).radius > 0; }
  // Where its gunner sees and shoots from.
  Vec3 port() const;
};

inline constexpr int max_crafts = 16;
// The one that a seat is piloting, or null.
const Craft* craft_flown_by(std::span<const Craft> crafts, Seat seat);

// A Fim da chapa. Once it has ended a match, it stays with no ticks left.
struct Doom {
  Seat caller = nobody;
  int ticks_left = 0;

  bool counting() const { return caller != nobody && ticks_left > 0; }
  bool has_fallen() const { return caller != nobody && ticks_left == 0; }
};

// The oldest prize, unless it must wait for room in the sky or for another's count.
std::optional<Streak> usable_prize(const Prizes& prizes, std::span<const Craft> crafts, const Doom& doom);

}  // namespace qm::shooter
