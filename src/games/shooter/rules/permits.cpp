#include "games/shooter/rules/permits.hpp"

#include <algorithm>

namespace qm::shooter {
namespace {

void set_bit(std::uint32_t& bits, int place, bool on) {
  bits = on ? bits | 1U << place : bits & ~(1U << place);
}

}  // namespace

bool Permits::allows(PickupKind kind) const {
  switch (kind) {
    case PickupKind::health: return allows(PowerUp::health);
    case PickupKind::ammo: return allows(PowerUp::ammo);
    case PickupKind::cup: return allows(PowerUp::cup) || allows(PowerUp::stake);
  }
  return false;
}

bool Permits::allows(const Loadout& loadout) const {
  return loadout.valid() &&
         std::ranges::all_of(loadout.weapons, [this](WeaponId kind) { return allows(kind); });
}

void Permits::allow(WeaponId kind, bool on) { set_bit(weapons, static_cast<int>(kind), on); }
void Permits::allow(PowerUp kind, bool on) { set_bit(power_ups, static_cast<int>(kind), on); }

bool Permits::valid() const {
  for (int slot = 0; slot < slot_count; ++slot)
    if (weapons_for(static_cast<Slot>(slot)).empty()) return false;
  return weapons <= all_weapons && power_ups <= all_power_ups;
}

std::vector<WeaponId> Permits::weapons_for(Slot slot) const {
  std::vector<WeaponId> kinds = shooter::weapons_for(slot);
  std::erase_if(kinds, [this](WeaponId kind) { return !allows(kind); });
  return kinds;
}

Loadout Permits::fit(Loadout loadout) const {
  for (WeaponId& kind : loadout.weapons) {
    if (allows(kind)) continue;
    const std::vector<WeaponId> others = weapons_for(weapon(kind).slot);
    const auto kin =
        std::ranges::find(others, weapon(kind).family, [](WeaponId other) { return weapon(other).family; });
    if (!others.empty()) kind = kin != others.end() ? *kin : others.front();
  }
  return loadout;
}

}  // namespace qm::shooter
