#pragma once

#include "games/shooter/rules/fighter.hpp"
#include "games/shooter/rules/permits.hpp"

namespace qm::shooter {

// Whether a pickup would do a player any good. One that would not is left where it is.
bool is_useful(PickupKind kind, const Hands& hands, int health, const Permits& permits);
// Takes away whatever is there to throw and is banned.
void confiscate(Hands& hands, const Permits& permits);
// The ticks for which a pickup is gone.
int pickup_wait(PickupKind kind);

}  // namespace qm::shooter
