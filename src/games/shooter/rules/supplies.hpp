#pragma once

#include "games/shooter/rules/match.hpp"

namespace qm::shooter {

// Whether a pickup would do a player any good. One that would not is left where it is.
bool is_useful(PickupKind kind, const Hands& hands, int health, const Permits& permits, const Mode& mode);
// Takes away whatever is there to throw and is banned.
void confiscate(Hands& hands, const Permits& permits);
// The ticks for which a pickup is gone.
int pickup_wait(PickupKind kind, const Mode& mode);
// Whether a living player is on something that lies on the floor, with no wall between.
bool can_reach(const Player& player, Vec3 point, const World& world);

}  // namespace qm::shooter
