#pragma once

#include "games/shooter/rules/fighter.hpp"

namespace qm::shooter {

// The distances at which a bot likes a weapon, worked out from its figures.
struct Ranges {
  float least = 0;
  float ideal = 0;
  float most = 0;

  bool suits(float distance) const { return distance >= least && distance <= most; }
};

Ranges ranges_of(WeaponId kind);

// The slot to fight from at a distance. Someone `hasty` draws another weapon sooner than reload.
Slot slot_for(const Hands& hands, float distance, bool hasty);
// The slot to carry about between fights, which is one that wants reloading if any does.
Slot slot_at_rest(const Hands& hands);

}  // namespace qm::shooter
