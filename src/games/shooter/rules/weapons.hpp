#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace qm::shooter {

// In the order of the table, which is also the order of the keys 1 to 9 on the death screen.
enum class WeaponId : std::uint8_t {
  rifle,
  commando,
  smg,
  p90,
  burst,
  pump,
  sniper,
  cannon,
  carbine,
  lmg,
  semi_shotgun,
  bazooka,
  corn,
  disc,
  pistol,
  nailgun,
  crossbow,
  bow,
  slingshot,
  knife,
  saber,
  twin_sabers,
};
inline constexpr int weapon_count = 22;

enum class Slot : std::uint8_t { primary, secondary, melee };
inline constexpr int slot_count = 3;
inline constexpr std::array<std::string_view, slot_count> slot_ids{"primary", "secondary", "melee"};

// How the menus group the weapons.
enum class Family : std::uint8_t { automatic, shotgun, precision, explosive, special, sidearm, blade };
inline constexpr std::array<std::string_view, 7> family_ids{"automatic", "shotgun", "precision", "explosive",
                                                            "special",   "sidearm", "blade"};

// What a press sends out.
enum class Delivery : std::uint8_t { bullet, projectile, blade };

// Damage is whole up to `full_until`, and falls in a straight line to `least` of it at `least_from`.
struct Falloff {
  float full_until = 0;
  float least_from = 0;
  float least = 1;

  float at(float distance) const;
};

// One press fires `rounds`, an interval apart, and the pause starts at the last of them.
struct Burst {
  int rounds = 1;
  float pause = 0;
};

// How many pigs a bullet goes on to after its first, and the share of its damage that it keeps each time.
struct Collateral {
  int bodies = 0;
  float keeps = 0;
};

// The factors on damage of a string let go at once, and at full draw.
struct Pull {
  float slack = 1;
  float taut = 1;
};

// A blade's heavy blow, on the aim button. One that has it also kills from behind.
struct Stab {
  float damage = 0;
  float range = 0;
  float interval = 0;
};

struct Weapon {
  WeaponId kind = WeaponId::rifle;
  // Its name is the text "shooter.weapon.<id>.name".
  std::string_view id;
  Slot slot = Slot::primary;
  Family family = Family::automatic;
  Delivery delivery = Delivery::bullet;
  int magazine = 0;
  int reserve = 0;
  // For each bullet or pellet.
  float damage = 0;
  int pellets = 1;
  float head_factor = 1;
  float interval = 0;
  float reload = 0;
  float range = 0;
  Falloff falloff;
  // The vertical field of view while aiming, in degrees; 0 for none.
  float zoom = 0;
  bool scoped = false;
  // To a full draw; 0 unless it fires on release.
  float draw_seconds = 0;
  // Of the running speed, while it is in hand.
  float pace = 1;
  // It goes on for as long as the trigger is held.
  bool automatic = false;
  Burst burst;
  // Unless 0, it reloads shell by shell: this long to begin, and then `reload` for each.
  float opening = 0;
  // The thickness of wall that a bullet can pass, in all.
  float pierces = 0;
  Collateral collateral;
  Pull pull;
  Stab stab;
  // The speed that each pellet gives its victim.
  float shove = 0;
  // Rounds in an ammunition box; 0 fills the reserve.
  int boxed = 0;
};

std::span<const Weapon, weapon_count> weapons();
const Weapon& weapon(WeaponId kind);
std::optional<WeaponId> find_weapon(std::string_view id);
std::vector<WeaponId> weapons_for(Slot slot);

enum class SaberColour : std::uint8_t { red, blue, green, purple, yellow, white };
inline constexpr std::array<std::string_view, 6> saber_colour_ids{"red",    "blue",   "green",
                                                                  "purple", "yellow", "white"};

struct Loadout {
  // By slot.
  std::array<WeaponId, slot_count> weapons{WeaponId::rifle, WeaponId::pistol, WeaponId::knife};
  SaberColour saber_colour = SaberColour::blue;

  WeaponId operator[](Slot slot) const { return weapons[static_cast<std::size_t>(slot)]; }
  WeaponId& operator[](Slot slot) { return weapons[static_cast<std::size_t>(slot)]; }
  // Every weapon exists and is in its own slot, and the colour exists.
  bool valid() const;
  bool operator==(const Loadout&) const = default;
};

}  // namespace qm::shooter
