// A crowned boss, its plague and its leaps, and the Mushroom King's guards.
#include "games/farm/rules/systems.hpp"

namespace qm::farm {

double boss_base_health(PlantKind kind) { return 40 + 6 * type_of(kind).health; }

float Boss::height(float blend) const {
  constexpr float peak = 130;
  return airborne == 0 ? 0 : peak * arc(clamp01((leap_ticks - airborne - 1 + blend) / leap_ticks));
}

namespace systems {
namespace {

constexpr int warning_ticks = ticks(2);
constexpr double plague_share = 0.5;

constexpr int boss_coin_pieces = 20;
constexpr float boss_radius = 42;
constexpr float king_radius = 52;

// In plots: out of reach of a circle that stays where it was, and near enough to chase.
constexpr float shortest_leap = 2.5f;
constexpr float longest_leap = 3.1f;
// In plots from the King, on all eight sides: too wide a ring for one stomp.
constexpr int guard_distance = 2;
constexpr int finale_ticks = ticks(3);

void announce(DayState& day, Kind kind, double amount = 0, Blow blow = {}) {
  const Boss& boss = *day.boss;
  day.events.push_back({.kind = kind,
                        .position = boss.position,
                        .amount = amount,
                        .id = boss.id,
                        .plant = boss.kind,
                        .by = blow.by,
                        .critical = blow.critical});
}

void clear_ground(DayState& day) {
  for (int plot = 0; plot < day.plot_count(); ++plot)
    if (boss_covers(day, plot)) crowd_out(day, plot);
}

// On a full board the plague takes a wild plant's place.
void sprout_plague(DayState& day) {
  std::vector<int> plots = free_plots(day);
  if (plots.empty()) {
    for (const Plant& plant : day.plants)
      if (plant.role == Plant::Role::wild) plots.push_back(plant.plot);
  }
  if (plots.empty()) return;
  const int plot = plots[day.random.plague.below(static_cast<int>(plots.size()))];
  crowd_out(day, plot);
  sprout(day, day.setup.infestation->kind, plot, Plant::Role::plague, day.random.plague);
  ++day.plague.born;
}

int surge_size(const DayState& day) { return scaled_to_board(day, surge_per_second * surge_seconds); }

void begin(DayState& day, const InfestationPlan& plan) {
  const double health = capped(boss_base_health(plan.kind) * day.difficulty() * plan.health_factor);
  const Vec2 centre = board_area.centre();
  day.boss = Boss{.id = ++day.last_id,
                  .kind = plan.kind,
                  .king = plan.king,
                  .position = centre,
                  .previous = centre,
                  .radius = plan.king ? king_radius : boss_radius,
                  .health = health,
                  .max_health = health,
                  .rounds = plan.rounds,
                  .landing = centre};
  day.summary.boss = DaySummary::BossResult::escaped;
  announce(day, Kind::infestation_began);
  clear_ground(day);
  for (int i = scaled_to_board(day, first_wave); i > 0; --i) sprout_plague(day);
  day.plague.to_come = surge_size(day);
}

void surge(DayState& day, int ticks_in) {
  const int due = surge_size(day) * ticks_in / ticks(surge_seconds);
  for (; day.surging() && surge_size(day) - day.plague.to_come < due; --day.plague.to_come)
    sprout_plague(day);
}

// Near a corner, with room for his ring, and the second time near the opposite one.
Vec2 kings_landing(DayState& day, const Boss& king) {
  if (king.leaps > 0) return board_area.size() - king.landing;
  const int far = day.setup.grid - 1 - guard_distance;
  const int corner = day.random.plague.below(4);
  const int column = corner % 2 == 0 ? guard_distance : far;
  return day.plot_centre((corner < 2 ? guard_distance : far) * day.setup.grid + column);
}

// Any plot a leap away, but none on the rim, where a boss would stand half off the board.
Vec2 far_landing(DayState& day, const Boss& boss) {
  std::vector<Vec2> spots;
  for (int plot = 0; plot < day.plot_count(); ++plot) {
    const Vec2 spot = day.plot_centre(plot);
    const float leap = distance(spot, boss.landing) / day.plot_size();
    if (leap >= shortest_leap && leap <= longest_leap && board_area.inset(day.plot_size()).contains(spot))
      spots.push_back(spot);
  }
  return spots.empty() ? boss.landing : spots[day.random.plague.below(static_cast<int>(spots.size()))];
}

void leap(DayState& day, Boss& boss) {
  boss.landing = boss.king ? kings_landing(day, boss) : far_landing(day, boss);
  ++boss.leaps;
  boss.airborne = leap_ticks;
  announce(day, Kind::boss_leapt);
}

void post_guards(DayState& day, Boss& king) {
  const int grid = day.setup.grid;
  const int throne = static_cast<int>(king.landing.y / day.plot_size()) * grid +
                     static_cast<int>(king.landing.x / day.plot_size());
  for (int down = -1; down <= 1; ++down) {
    for (int across = -1; across <= 1; ++across) {
      if (down == 0 && across == 0) continue;
      const int plot = throne + (down * grid + across) * guard_distance;
      crowd_out(day, plot);
      sprout(day, king.kind, plot, Plant::Role::guard, day.random.plague);
      ++king.guards;
    }
  }
}

void move_boss(DayState& day, Boss& boss) {
  boss.previous = boss.position;
  ++boss.age;
  ++boss.since_hit;
  if (boss.airborne == 0) return;
  boss.position = mix(boss.position, boss.landing, 1.f / boss.airborne);
  if (--boss.airborne > 0) return;
  boss.position = boss.landing;
  announce(day, Kind::boss_landed);
  clear_ground(day);
  if (boss.king) post_guards(day, boss);
}

// The health at which the present round ends; nothing takes the boss below it before it has leapt.
double round_floor(const Boss& boss) {
  return boss.max_health * (boss.rounds - 1 - boss.leaps) / boss.rounds;
}

void defeat(DayState& day, Actor by) {
  const Boss& boss = *day.boss;
  day.summary.boss = DaySummary::BossResult::defeated;
  day.summary.seeds += day.setup.infestation->seeds;
  announce(day, Kind::boss_defeated, day.setup.infestation->seeds, {.by = by});
  scatter_coins(day, boss.position, yield(day, type_of(boss.kind).coins * boss_coin_factor, by),
                boss_coin_pieces);
  if (boss.king) {
    day.finale = finale_ticks;
    day.plague.to_come = 0;
    rout_ants(day, boss.position, 2 * board_size, by);
  }
  day.boss.reset();
}

// Returns the health that it took.
double wound(DayState& day, Blow blow) {
  Boss& boss = *day.boss;
  const double before = boss.health;
  const double floor = round_floor(boss);
  boss.health = std::max(floor, before - blow.damage);
  boss.since_hit = 0;
  announce(day, Kind::boss_hit, blow.damage, blow);
  const double taken = before - boss.health;
  if (boss.health <= 0) {
    defeat(day, blow.by);
  } else if (boss.health <= floor) {
    leap(day, boss);
  }
  return taken;
}

}  // namespace

void advance_infestation(DayState& day) {
  if (!day.setup.infestation) return;
  const InfestationPlan& plan = *day.setup.infestation;
  const int start = std::max(plan.start_tick, 1);
  if (day.tick == std::max(start - warning_ticks, 1)) {
    day.events.push_back({.kind = Kind::infestation_warning,
                          .position = board_area.centre(),
                          .amount = static_cast<double>(start - day.tick) / ticks_per_second,
                          .plant = plan.kind});
  }
  if (day.boss) move_boss(day, *day.boss);
  if (day.tick == start) begin(day, plan);
  if (day.surging()) surge(day, day.tick - start);
}

void hurt_boss(DayState& day, Blow blow) {
  if (day.boss->shielded()) return announce(day, Kind::boss_blocked, 0, {.by = blow.by});
  wound(day, blow);
}

void weaken_boss(DayState& day) {
  if (!day.boss) return;
  Boss& boss = *day.boss;
  if (boss.guards > 0)
    boss.guards = static_cast<int>(std::ranges::count(day.plants, Plant::Role::guard, &Plant::role));
  Plague& plague = day.plague;
  // Plants yet to come are counted too, so that clearing the first wave does not take the whole half.
  const double due = plague_share * plague.pulled / std::max(1, plague.born + plague.to_come);
  // What the King's shield holds off, he suffers when it falls.
  if (boss.shielded() || due * nearly_full <= plague.drained) return;
  const double max_health = boss.max_health;
  plague.drained +=
      wound(day, {.by = Actor::plague, .damage = (due - plague.drained) * max_health}) / max_health;
}

}  // namespace systems
}  // namespace qm::farm
