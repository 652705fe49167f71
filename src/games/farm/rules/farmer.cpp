// The player's circle: the automatic strike and the stomp.
#include "games/farm/rules/systems.hpp"

namespace qm::farm::systems {
namespace {

constexpr float centre_factor = 1.3f;
constexpr float rim_factor = 0.8f;

// A trembling hand still counts as standing.
constexpr float still_radius = 14;
constexpr int tiring_begins = ticks(0.75);
constexpr int tiring_ends = ticks(2);

constexpr int tap_memory = ticks(0.2);
// In plots: the four nearest neighbours, and the diagonal ones when they lean this way.
constexpr float burst_reach = 1.4f;

struct Swing {
  Actor by;
  float radius;
  double damage;
  bool stronger_at_centre;
};

void follow(Farmer& farmer, Vec2 cursor) {
  farmer.previous = farmer.position;
  farmer.position = cursor;
  if (within(cursor, farmer.still_spot, still_radius)) {
    ++farmer.still_ticks;
  } else {
    farmer.still_spot = cursor;
    farmer.still_ticks = 0;
  }
  const float tiredness =
      static_cast<float>(farmer.still_ticks - tiring_begins) / (tiring_ends - tiring_begins);
  farmer.strength = mix(1, tired_strength, clamp01(tiredness));
}

Blow blow_at(DayState& day, const Swing& swing, Vec2 target) {
  Blow blow{.by = swing.by, .damage = swing.damage};
  if (swing.stronger_at_centre)
    blow.damage *=
        mix(centre_factor, rim_factor, clamp01(distance(day.farmer.position, target) / swing.radius));
  blow.critical = day.random.criticals.chance(day.setup.stats.crit_chance);
  if (blow.critical) {
    blow.damage *= critical_factor;
    ++day.summary.criticals;
  }
  return blow;
}

// Returns where the plants that it pulled stood.
std::vector<Vec2> land(DayState& day, Kind kind, const Swing& swing) {
  const Vec2 centre = day.farmer.position;
  const std::size_t announcement = day.events.size();
  day.events.push_back({.kind = kind, .position = centre, .by = swing.by});
  std::vector<Vec2> pulled;
  for (Plant& plant : day.plants) {
    if (plant.health <= 0 || !within(centre, plant.position, swing.radius + day.plant_radius())) continue;
    ++day.events[announcement].amount;
    if (hurt(day, plant, blow_at(day, swing, plant.position))) pulled.push_back(plant.position);
  }
  if (day.boss && day.boss->airborne == 0 &&
      within(centre, day.boss->position, swing.radius + day.boss->radius)) {
    ++day.events[announcement].amount;
    hurt_boss(day, blow_at(day, swing, day.boss->position));
  }
  rout_ants(day, centre, swing.radius, swing.by);
  return pulled;
}

void burst(DayState& day, Vec2 centre) {
  const float radius = day.plot_size() * burst_reach;
  const Blow blow{.by = Actor::burst, .damage = day.setup.stats.stomp_damage() * day.setup.stats.burst_share};
  day.events.push_back({.kind = Kind::burst, .position = centre, .amount = radius, .by = Actor::burst});
  for (Plant& plant : day.plants)
    if (within(centre, plant.position, radius)) hurt(day, plant, blow);
}

// The share of an interval that one tick covers; nothing happens more than once a tick.
double tick_share(double interval) { return 1 / std::max(1.0, interval * ticks_per_second); }

void strike_when_due(DayState& day) {
  const Stats& stats = day.setup.stats;
  Farmer& farmer = day.farmer;
  farmer.strike_charge += tick_share(stats.strike_interval);
  if (farmer.strike_charge < nearly_full) return;
  // The remainder carries over, so that the pace is exact although blows land on ticks.
  farmer.strike_charge = std::max(0.0, farmer.strike_charge - 1);
  land(day, Kind::strike,
       {Actor::strike, static_cast<float>(stats.radius), stats.damage * farmer.strength, true});
}

void stomp(DayState& day) {
  const Stats& stats = day.setup.stats;
  const Swing swing{Actor::stomp, static_cast<float>(stats.stomp_radius()), stats.stomp_damage(), false};
  const int pulled_before = day.summary.pulled.total();
  const std::vector<Vec2> pulled = land(day, Kind::stomp, swing);
  if (stats.burst_share > 0)
    for (const Vec2 position : pulled) burst(day, position);
  ++day.summary.stomps;
  day.summary.best_stomp = std::max(day.summary.best_stomp, day.summary.pulled.total() - pulled_before);
}

void stomp_when_asked(DayState& day, bool down) {
  Farmer& farmer = day.farmer;
  // Only a fresh press is remembered: letting go of a held button must not stomp once more.
  farmer.stomp_wish = down && !farmer.stomp_was_down ? tap_memory : std::max(0, farmer.stomp_wish - 1);
  farmer.stomp_was_down = down;
  if (farmer.stomp_charge < 1) farmer.stomp_charge += tick_share(day.setup.stats.stomp_cooldown);
  if (farmer.stomp_charge < nearly_full) return;
  if (!down && farmer.stomp_wish == 0) {
    farmer.stomp_charge = 1;
    return;
  }
  farmer.stomp_charge = std::max(0.0, farmer.stomp_charge - 1);
  farmer.stomp_wish = 0;
  stomp(day);
}

}  // namespace

void work(DayState& day, Command command) {
  follow(day.farmer, command.cursor());
  // The stomp goes first, because what it pulls pays more.
  stomp_when_asked(day, command.stomp);
  strike_when_due(day);
}

}  // namespace qm::farm::systems
