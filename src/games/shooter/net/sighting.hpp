#pragma once

#include <deque>

#include "games/shooter/net/messages.hpp"
#include "games/shooter/net/moment.hpp"

// What lay between snapshots.
namespace qm::shooter {

// Whoever has moved further than this between two sightings was born again, and is not slid there.
inline constexpr float longest_glide = 3;

// `to` as it was `share` of the way from `from`.
Figure blend(const Figure& from, const Figure& to, float share);

// Whether that very creature is at that place in its list.
bool is_in(const Snapshot& snapshot, std::size_t index, const Creature& creature);

// At a tick, or as near to it as there are snapshots for. There is at least one, and they are in order.
Moment moment_at(const std::deque<Snapshot>& snapshots, double tick);

}  // namespace qm::shooter
