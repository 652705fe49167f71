#pragma once

#include "games/shooter/bots/senses.hpp"
#include "games/shooter/rules/paths/walker.hpp"

// Where a bot might go. Each gives a spot that is in play, or nowhere.
namespace qm::shooter {

// The spot under a point.
SpotId place_at(const Ways& ways, Vec3 point);
// Somewhere a good way off. It favours the middle of the map, high ground and the last fight that it knew of.
SpotId place_to_roam(Self& self, const Ways& ways, std::optional<Vec3> last_fight);
// Within reach of a point, on its floor and a short walk from it.
SpotId place_about(Self& self, const Ways& ways, Vec3 middle, float reach);
// Where someone on their way from one point to another first comes into sight of a post.
std::optional<Vec3> way_in(Guide& guide, Vec3 from, Vec3 to, SpotId post);
// Nearby, and out of a threat's sight.
SpotId place_to_hide(Self& self, const Ways& ways, Vec3 threat);
// Off to one side of the way to an enemy.
SpotId place_to_flank(Self& self, const Ways& ways, Vec3 enemy);
// The way to look from a height: toward the middle of the map, and a little down.
Vec3 outlook_from(Vec3 eye, const Map& map);
// High up, with a view that way.
SpotId place_to_perch(Self& self, const Ways& ways);
// The pickup or bacon that it needs most, if that is near enough for the need. It keeps to the one that it is
// `bound_for` unless another is far better.
SpotId place_to_restock(const Self& self, const Ways& ways, const Senses& senses, SpotId bound_for,
                        std::optional<Circle> within);

}  // namespace qm::shooter
