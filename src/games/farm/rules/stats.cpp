#include "games/farm/rules/stats.hpp"

#include "games/farm/rules/units.hpp"

namespace qm::farm {

double Stats::stomp_damage() const { return capped(damage * stomp_power); }
double Stats::stomp_radius() const { return radius * 1.35; }

}  // namespace qm::farm
