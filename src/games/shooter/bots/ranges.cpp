#include "games/shooter/bots/ranges.hpp"

#include <array>

#include "games/shooter/rules/flight.hpp"
#include "games/shooter/rules/match.hpp"

namespace qm::shooter {
namespace {

// By family.
constexpr std::array<Ranges, family_ids.size()> usual{
    {{0, 20, 70}, {0, 4, 16}, {5, 32, 110}, {0, 12, 40}, {0, 10, 40}, {0, 12, 45}, {0, 0.5f, 0}}};
// A missile that takes longer than this is too easily dodged.
constexpr float longest_flight = 1.4f;
// It may be running toward its own blast.
constexpr float blast_margin = 1.5f;
// A blade is worth drawing within this much more than its reach.
constexpr float lunge = 1.5f;

const Ammunition& rounds_in(const Hands& hands, Slot slot) {
  return hands.ammunition[static_cast<std::size_t>(slot)];
}

bool has_rounds(const Hands& hands, Slot slot) {
  return rounds_in(hands, slot).loaded + rounds_in(hands, slot).spare > 0;
}

}  // namespace

Ranges ranges_of(WeaponId kind) {
  const Weapon& arm = weapon(kind);
  Ranges ranges = usual[static_cast<std::size_t>(arm.family)];
  if (arm.delivery == Delivery::blade) ranges.most = arm.range + build::radius;
  if (arm.falloff.least < 1) {
    ranges.ideal = std::min(ranges.ideal, arm.falloff.full_until);
    ranges.most = std::min(ranges.most, arm.falloff.least_from * 1.3f);
  }
  if (arm.delivery == Delivery::projectile) {
    const Nature& missile = *missile_of(kind);
    if (missile.blast.radius > 0) ranges.least = missile.blast.radius + blast_margin;
    ranges.most = std::min(ranges.most, missile.speed * longest_flight);
  }
  return ranges;
}

Slot slot_for(const Hands& hands, float distance, bool hasty) {
  const auto serves = [&](Slot slot, bool at_once) {
    return (at_once ? rounds_in(hands, slot).loaded > 0 : has_rounds(hands, slot)) &&
           ranges_of(hands.loadout[slot]).suits(distance);
  };
  const bool within_lunge = distance < ranges_of(hands.loadout[Slot::melee]).most + lunge;
  const bool one_cut_kills = weapon(hands.loadout[Slot::melee]).damage >= full_health;
  if (within_lunge && (one_cut_kills || !serves(Slot::primary, true))) return Slot::melee;
  // A single shot is reloaded after every use, and is no reason to change.
  const bool wants_now = hasty && weapon(hands.loadout[Slot::primary]).magazine > 1;
  for (const bool at_once : {wants_now, false})
    for (const Slot slot : {Slot::primary, Slot::secondary})
      if (serves(slot, at_once)) return slot;
  return has_rounds(hands, Slot::primary)     ? Slot::primary
         : has_rounds(hands, Slot::secondary) ? Slot::secondary
                                              : Slot::melee;
}

Slot slot_at_rest(const Hands& hands) {
  const Ammunition& sidearm = rounds_in(hands, Slot::secondary);
  const bool sidearm_empty = sidearm.loaded == 0 && sidearm.spare > 0;
  const bool primary_ready =
      rounds_in(hands, Slot::primary).loaded > 0 && hands.activity != Activity::reloading;
  if (sidearm_empty && (hands.slot == Slot::secondary || primary_ready)) return Slot::secondary;
  return has_rounds(hands, Slot::primary) || !has_rounds(hands, Slot::secondary) ? Slot::primary
                                                                                 : Slot::secondary;
}

}  // namespace qm::shooter
