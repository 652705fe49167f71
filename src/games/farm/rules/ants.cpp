// Ants leave their hills, pick up resting coins and carry them home, or off the board if home is gone.
#include "games/farm/rules/systems.hpp"

namespace qm::farm::systems {
namespace {

constexpr int first_ant_age = ticks(0.5);
constexpr int ant_interval = ticks(2.5);
constexpr int ants_per_hill = 3;
constexpr float running_speed = 75;
constexpr float laden_speed = 45;
constexpr float roaming_speed = 28;
constexpr int roaming_turn_interval = ticks(0.8);
constexpr float ant_radius = 6;

void hatch(DayState& day) {
  for (const Plant& hill : day.plants) {
    if (!type_of(hill.kind).has_ants || hill.health <= 0 || hill.age % ant_interval != first_ant_age)
      continue;
    if (std::ssize(day.ants) >= max_ants ||
        std::ranges::count(day.ants, hill.id, &Ant::home) >= ants_per_hill)
      continue;
    day.ants.push_back(
        {.id = ++day.last_id, .position = hill.position, .previous = hill.position, .home = hill.id});
  }
}

bool crawl(Ant& ant, Vec2 to, float speed) {
  if (ant.position != to) ant.heading = normalised(to - ant.position);
  return travel(ant.position, to, speed);
}

Vec2 nearest_edge(Vec2 from) {
  const auto side = [](float coordinate) { return coordinate < board_size / 2 ? 0 : board_size; };
  const bool sideways = std::abs(side(from.x) - from.x) < std::abs(side(from.y) - from.y);
  return sideways ? Vec2{side(from.x), from.y} : Vec2{from.x, side(from.y)};
}

void roam(DayState& day, Ant& ant) {
  if (ant.age % roaming_turn_interval == 1) {
    const float across = day.random.animals.range(-1, 1);
    const float down = day.random.animals.range(-1, 1);
    ant.heading = normalised(ant.heading * 0.5f + Vec2{across, down});
  }
  ant.position = board_area.clamp(ant.position + ant.heading * (roaming_speed * tick_seconds));
}

void forage(DayState& day, Ant& ant) {
  Coin* const coin = claim_coin(day, day.ants, ant, &Ant::coin);
  if (!coin) return roam(day, ant);
  if (!crawl(ant, coin->position, running_speed)) return;
  ant.laden = true;
  set_state(*coin, Coin::State::carried);
  day.events.push_back(
      {.kind = Kind::coin_snatched, .position = ant.position, .amount = coin->value, .id = coin->id});
}

void carry(DayState& day, Ant& ant) {
  Coin& coin = *find(day.coins, ant.coin);
  Plant* const home = find(day.plants, ant.home);
  const bool arrived = crawl(ant, home ? home->position : nearest_edge(ant.position), laden_speed);
  coin.previous = coin.position;
  coin.position = ant.position;
  if (!arrived) return;
  day.events.push_back(
      {.kind = Kind::coin_stolen, .position = ant.position, .amount = coin.value, .id = coin.id});
  add_capped(home ? home->hoard : day.summary.coins_stolen, coin.value);
  coin.value = 0;
  ant.coin = nobody;
  ant.laden = false;
  if (!home) ant.id = nobody;
}

}  // namespace

void move_ants(DayState& day) {
  hatch(day);
  for (Ant& ant : day.ants) {
    ant.previous = ant.position;
    ++ant.age;
    if (ant.laden) {
      carry(day, ant);
    } else {
      forage(day, ant);
    }
  }
  std::erase_if(day.ants, [](const Ant& ant) { return ant.id == nobody; });
}

void rout_ants(DayState& day, Vec2 centre, float radius, Actor by) {
  const auto is_caught = [&](const Ant& ant) { return within(ant.position, centre, radius + ant_radius); };
  for (const Ant& ant : day.ants) {
    if (!is_caught(ant)) continue;
    day.events.push_back({.kind = Kind::ant_routed, .position = ant.position, .id = ant.id, .by = by});
    if (!ant.laden) continue;
    Coin& coin = *find(day.coins, ant.coin);
    set_state(coin, Coin::State::falling);
    coin.drift = {};
    day.events.push_back(
        {.kind = Kind::coin_dropped, .position = coin.position, .amount = coin.value, .id = coin.id});
  }
  std::erase_if(day.ants, is_caught);
}

}  // namespace qm::farm::systems
