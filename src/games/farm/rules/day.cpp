#include "games/farm/rules/day.hpp"

#include "core/hash.hpp"
#include "games/farm/rules/fields.hpp"
#include "games/farm/rules/systems.hpp"

namespace qm::farm {
namespace {

// True when the day's time is up. Stamina stands still while the King's fall is celebrated.
bool spend_tick(DayState& day) {
  if (day.finale > 0) return --day.finale == 0;
  constexpr double one_tick = 1.0 / ticks_per_second;
  day.stamina -= one_tick;
  return day.stamina < one_tick / 2 || day.tick >= max_day_ticks;
}

void end(DayState& day) {
  if (day.summary.boss == DaySummary::BossResult::defeated && day.setup.infestation->king)
    systems::call_all_coins(day);
  systems::settle_coins(day);
  day.stamina = std::max(0.0, day.stamina);
  day.over = true;
  day.events.push_back({.kind = DayEvent::Kind::day_ended, .position = day.farmer.position});
}

void hash_entities(Hasher& hasher, const DayState& day) {
  for (const Plant& plant : day.plants)
    hasher.add(plant.id, plant.kind, plant.role, plant.position, plant.health, plant.age, plant.hoard);
  for (const Coin& coin : day.coins)
    hasher.add(coin.id, coin.state, coin.position, coin.value, coin.age, coin.caught);
  for (const Ant& ant : day.ants) hasher.add(ant.id, ant.position, ant.heading, ant.coin, ant.laden);
  for (const Hen& hen : day.hens) hasher.add(hen.position, hen.target, hen.since_peck);
  for (const Crow& crow : day.crows) hasher.add(crow.position, crow.target, crow.since_catch);
  if (day.goat) hasher.add(day.goat->position, day.goat->pawing);
  if (day.boss) hasher.add(day.boss->position, day.boss->health, day.boss->leaps, day.boss->airborne);
}

}  // namespace

double DaySetup::chance_of(PlantKind kind) const {
  return kind == PlantKind::golden ? stats.golden_chance
                                   : (1 - stats.golden_chance) * mix[kind] / mix.total();
}

double DaySetup::mean(double PlantType::* figure) const {
  double sum = 0;
  for (const PlantType& type : plant_types) sum += chance_of(type.kind) * type.*figure;
  return sum;
}

Vec2 DayState::plot_centre(int plot) const {
  const int row = plot / setup.grid;
  return Vec2{plot % setup.grid + 0.5f, row + 0.5f} * plot_size();
}

double DayState::difficulty() const {
  const double share = setup.goal > 0 ? std::min(1.0, progress() / setup.goal) : 0;
  return capped(setup.toughness * health_multiplier({}, share));
}

Day::Day(const DaySetup& setup) {
  state_.setup = setup;
  state_.stamina = setup.stats.stamina;
  state_.random = {.spawns = Random::named(setup.seed, "spawns"),
                   .criticals = Random::named(setup.seed, "criticals"),
                   .coins = Random::named(setup.seed, "coins"),
                   .animals = Random::named(setup.seed, "animals"),
                   .plague = Random::named(setup.seed, "plague")};
  systems::sow_first_plants(state_);
  systems::place_helpers(state_);
}

std::span<const DayEvent> Day::step(Command command) {
  DayState& day = state_;
  day.events.clear();
  if (day.over) return {};
  day.summary.ticks = ++day.tick;
  systems::advance_infestation(day);
  systems::grow(day);
  systems::work(day, command);
  systems::move_helpers(day);
  systems::clear_pulled(day);
  systems::weaken_boss(day);
  systems::move_ants(day);
  systems::move_coins(day);
  if (spend_tick(day)) end(day);
  return day.events;
}

void Day::stop() {
  if (state_.over) return;
  state_.events.clear();
  end(state_);
}

std::uint64_t Day::hash() const {
  const DayState& day = state_;
  const Farmer& farmer = day.farmer;
  const DaySummary& summary = day.summary;
  Hasher hasher;
  hasher.add(day.tick, day.over, day.stamina, day.finale, day.last_id, day.spawn_charge, day.plague.drained);
  hasher.add(farmer.position, farmer.still_ticks, farmer.strike_charge, farmer.stomp_charge,
             farmer.stomp_wish);
  hasher.add(summary.coins, summary.coins_left, summary.coins_stolen, summary.stomps, summary.boss);
  for (const int count : summary.pulled.values) hasher.add(count);
  const auto& [spawns, criticals, coins, animals, plague] = day.random;
  hasher.add(spawns.state(), criticals.state(), coins.state(), animals.state(), plague.state());
  hash_entities(hasher, day);
  return hasher.value();
}

}  // namespace qm::farm
