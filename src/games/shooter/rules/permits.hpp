#pragma once

#include "games/shooter/rules/map.hpp"
#include "games/shooter/rules/weapons.hpp"

namespace qm::shooter {

enum class PowerUp : std::uint8_t { health, ammo, cup, smoke, stake, streaks };
inline constexpr std::array<std::string_view, 6> power_up_ids{"health", "ammo",  "cup",
                                                              "smoke",  "stake", "streaks"};

// The weapons and power-ups that a match allows.
struct Permits {
  static constexpr std::uint32_t all_weapons = (1U << weapon_count) - 1;
  static constexpr std::uint32_t all_power_ups = (1U << power_up_ids.size()) - 1;

  // A bit for each WeaponId, and for each PowerUp.
  std::uint32_t weapons = all_weapons;
  std::uint32_t power_ups = all_power_ups;

  bool allows(WeaponId kind) const { return (weapons >> static_cast<int>(kind) & 1) != 0; }
  bool allows(PowerUp kind) const { return (power_ups >> static_cast<int>(kind) & 1) != 0; }
  bool allows(PickupKind kind) const;
  // It is also valid.
  bool allows(const Loadout& loadout) const;
  void allow(WeaponId kind, bool on);
  void allow(PowerUp kind, bool on);

  // Each slot keeps a weapon.
  bool valid() const;
  // In the order of the table.
  std::vector<WeaponId> weapons_for(Slot slot) const;
  // With each banned weapon changed for the first allowed of its family, or else of its slot.
  Loadout fit(Loadout loadout) const;

  bool operator==(const Permits&) const = default;
};

}  // namespace qm::shooter
