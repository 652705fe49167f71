#pragma once

#include <algorithm>
#include <vector>

#include "games/farm/rules/day.hpp"

// The parts of a day's tick, one source file each. Only the rules and their tests include this.
namespace qm::farm::systems {

using Kind = DayEvent::Kind;

// Thirty thirtieths may add up to a hair under 1, which must not cost a tick.
inline constexpr double nearly_full = 1 - 1e-9;

// Null if it is gone. The list is in order of id.
template <typename Entity>
Entity* find(std::vector<Entity>& entities, EntityId id) {
  const auto found = std::ranges::lower_bound(entities, id, {}, &Entity::id);
  return found != entities.end() && found->id == id ? &*found : nullptr;
}

// The closest entity that `wanted` accepts, and the oldest of equals; null if there is none.
template <typename Entity, typename Wanted>
Entity* nearest(std::vector<Entity>& entities, Vec2 from, Wanted wanted) {
  Entity* best = nullptr;
  float best_square = 0;
  for (Entity& entity : entities) {
    const Vec2 gap = entity.position - from;
    if ((best && dot(gap, gap) >= best_square) || !wanted(entity)) continue;
    best = &entity;
    best_square = dot(gap, gap);
  }
  return best;
}

// Keeps an animal after its coin while that rests; otherwise picks the nearest that no rival is after.
template <typename Animal>
Coin* claim_coin(DayState& day, const std::vector<Animal>& rivals, Animal& animal, EntityId Animal::* claim) {
  const auto rests = [](const Coin& coin) { return coin.state == Coin::State::resting && coin.value > 0; };
  if (Coin* const kept = find(day.coins, animal.*claim); kept && rests(*kept)) return kept;
  Coin* const coin = nearest(day.coins, animal.position, [&](const Coin& candidate) {
    return rests(candidate) && std::ranges::count(rivals, candidate.id, claim) == 0;
  });
  animal.*claim = coin ? coin->id : nobody;
  return coin;
}

inline bool within(Vec2 a, Vec2 b, float reach) { return dot(b - a, b - a) <= reach * reach; }

// Moves at `speed` units a second, and tells whether it has arrived.
inline bool travel(Vec2& position, Vec2 to, float speed) {
  position = move_toward(position, to, speed * tick_seconds);
  return position == to;
}

// garden.cpp
int scaled_to_board(const DayState& day, double count_on_usual_board);
std::vector<int> free_plots(const DayState& day);
bool boss_covers(const DayState& day, int plot);
void sprout(DayState& day, PlantKind kind, int plot, Plant::Role role, Random& random);
// Empties the plot of whatever grows there, with no reward.
void crowd_out(DayState& day, int plot);
void sow_first_plants(DayState& day);
void grow(DayState& day);
struct Blow {
  Actor by = Actor::none;
  double damage = 0;
  bool critical = false;
};
// Tells whether the plant was pulled. It stays listed, with no health, until clear_pulled.
bool hurt(DayState& day, Plant& plant, Blow blow);
void clear_pulled(DayState& day);

// farmer.cpp
void work(DayState& day, Command command);

// coins.cpp
// What something worth `base_coins` yields when `by` destroys it.
double yield(const DayState& day, double base_coins, Actor by);
void scatter_coins(DayState& day, Vec2 from, double value, int pieces);
void set_state(Coin& coin, Coin::State state);
// The coin stays listed, with no value, until move_coins.
void collect(DayState& day, Coin& coin, Actor by);
void call_all_coins(DayState& day);
void move_coins(DayState& day);
void settle_coins(DayState& day);

// ants.cpp
void move_ants(DayState& day);
void rout_ants(DayState& day, Vec2 centre, float radius, Actor by);

// helpers.cpp
void place_helpers(DayState& day);
void move_helpers(DayState& day);

// infestation.cpp
void advance_infestation(DayState& day);
void hurt_boss(DayState& day, Blow blow);
// Settles what the plague's pulled plants and the King's fallen guards do to the boss.
void weaken_boss(DayState& day);

}  // namespace qm::farm::systems
