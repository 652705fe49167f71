#include "games/shooter/bots/places.hpp"

#include "games/shooter/rules/supplies.hpp"

namespace qm::shooter {
namespace {

constexpr int tries = 12;
constexpr float shortest_roam = 14;
constexpr float need_for_bacon = 12;

SpotId place_near(Self& self, const Ways& ways, Vec3 middle, float reach) {
  Vec3 point = middle + up(1);
  point.x += self.random.range(-reach, reach);
  point.z += self.random.range(-reach, reach);
  return place_at(ways, point);
}

// How far it would go for one.
float need_for(PickupKind kind, const Self& self) {
  const Hands& hands = self.hands();
  if (!is_useful(kind, hands, self.health(), self.match.setup().permits, *self.match.setup().mode)) return 0;
  const Ammunition& primary = hands.ammunition.front();
  switch (kind) {
    case PickupKind::health: return (full_health - self.health()) * 0.45f;
    case PickupKind::ammo:
      return primary.spare == 0                                               ? 70
             : primary.spare <= weapon(hands.loadout[Slot::primary]).magazine ? 25
                                                                              : 5;
    case PickupKind::cup: return hands.cups == 0 ? 16 : 7;
  }
  return 0;
}

}  // namespace

SpotId place_at(const Ways& ways, Vec3 point) {
  const SpotId spot = ways.spot_at(point);
  return ways.in_play(spot) ? spot : nowhere;
}

SpotId place_to_roam(Self& self, const Ways& ways, std::optional<Vec3> last_fight) {
  constexpr float worth_of_height = 2;
  const Vec3 heart = last_fight.value_or(ways.world().map().bounds.centre());
  SpotId best = nowhere;
  float best_worth = 0;
  // The best of only three, so that every corner is visited now and then.
  for (int tried = 0, found = 0; tried < 4 * tries && found < 3 && !ways.spots().empty(); ++tried) {
    const SpotId spot = self.random.below(static_cast<int>(ways.spots().size()));
    const Vec3 at = ways[spot].at;
    if (!ways.in_play(spot) || !ways[spot].open || distance(at, self.body().position) < shortest_roam)
      continue;
    const float worth = at.y * worth_of_height - length(level(at - heart));
    if (found++ > 0 && worth <= best_worth) continue;
    best = spot;
    best_worth = worth;
  }
  return best != nowhere ? best : place_near(self, ways, self.body().position, shortest_roam / 2);
}

SpotId place_about(Self& self, const Ways& ways, Vec3 middle, float reach) {
  const SpotId heart = place_at(ways, middle);
  for (int tried = 0; tried < tries && heart != nowhere && reach > 0; ++tried) {
    const SpotId spot = place_near(self, ways, middle, reach);
    if (spot != nowhere && distance(ways[spot].at, middle) < reach &&
        std::abs(ways[spot].at.y - middle.y) < 0.5f && ways.metres_between(heart, spot) < 2 * reach)
      return spot;
  }
  return heart;
}

std::optional<Vec3> way_in(Guide& guide, Vec3 from, Vec3 to, SpotId post) {
  constexpr std::size_t stride = 4;
  const Ways& ways = guide.ways();
  const Vec3 to_eye = up(build::eye_height(0));
  const std::vector<SpotId> route = guide.find(place_at(ways, from), place_at(ways, to));
  for (std::size_t i = 0; i < route.size(); i += stride)
    if (ways.world().clear_between(ways[post].at + to_eye, ways[route[i]].at + to_eye))
      return ways[route[i]].at;
  return std::nullopt;
}

SpotId place_to_hide(Self& self, const Ways& ways, Vec3 threat) {
  constexpr float reach = 8;
  const Vec3 here = self.body().position;
  const SpotId from = ways.spot_at(here);
  SpotId best = nowhere;
  float least = 2 * reach;
  for (int tried = 0; tried < tries && from != nowhere; ++tried) {
    const SpotId spot = place_near(self, ways, here + normalised(level(here - threat)) * (reach / 3), reach);
    if (spot == nowhere || ways.metres_between(from, spot) >= least) continue;
    if (ways.world().clear_between(threat, ways[spot].at + up(build::eye_height(0)))) continue;
    best = spot;
    least = ways.metres_between(from, spot);
  }
  return best;
}

SpotId place_to_flank(Self& self, const Ways& ways, Vec3 enemy) {
  constexpr float width = 9;
  const Vec3 toward = normalised(level(enemy - self.body().position));
  const Vec3 side = cross(toward, up()) * (self.random.chance(0.5) ? width : -width);
  return place_near(self, ways, enemy + side, width / 3);
}

Vec3 outlook_from(Vec3 eye, const Map& map) {
  constexpr float dip = 0.15f;
  return normalised(normalised(level(map.bounds.centre() - eye)) - up(dip));
}

SpotId place_to_perch(Self& self, const Ways& ways) {
  constexpr float lowest = 2.4f;
  constexpr float field_of_fire = 18;
  const float floor = self.body().position.y;
  for (int tried = 0; tried < 20 * tries && !ways.spots().empty(); ++tried) {
    const SpotId spot = self.random.below(static_cast<int>(ways.spots().size()));
    if (ways[spot].at.y < floor + lowest || !ways[spot].open || !ways.in_play(spot)) continue;
    const Vec3 eye = ways[spot].at + up(build::eye_height(0));
    if (!ways.world().trace(eye, outlook_from(eye, ways.world().map()), field_of_fire)) return spot;
  }
  return nowhere;
}

SpotId place_to_restock(const Self& self, const Ways& ways, const Senses& senses, SpotId bound_for,
                        std::optional<Circle> within) {
  constexpr float loyalty = 15;
  const SpotId here = ways.spot_at(self.body().position);
  SpotId best = nowhere;
  float best_worth = 0;
  const auto consider = [&](Vec3 at, float need) {
    if (need == 0 || need + loyalty < distance(at, self.body().position)) return;
    if (within && within->beyond(at) > 0) return;
    const SpotId spot = place_at(ways, at);
    if (spot == nowhere || here == nowhere) return;
    // Bacon bounces, and a hop does not make it another piece.
    const bool same = bound_for != nowhere && distance(ways[spot].at, ways[bound_for].at) < 1;
    const float worth = need - ways.metres_between(here, spot) + (same ? loyalty : 0);
    if (worth <= best_worth) return;
    best = same ? bound_for : spot;
    best_worth = worth;
  };
  if (senses.bacon() && self.health() < full_health) consider(*senses.bacon(), need_for_bacon);
  const std::span<const PickupSpot> pickups = self.match.pickups();
  for (int index = 0; index < std::min<int>(std::ssize(pickups), Map::max_pickups); ++index)
    if (senses.expects_pickup(index)) consider(pickups[index].at, need_for(pickups[index].kind, self));
  return best;
}

}  // namespace qm::shooter
