// Coins, from the plant to the purse.
#include "core/maths.hpp"
#include "games/farm/rules/systems.hpp"

namespace qm::farm {
namespace {

constexpr int fall_ticks = ticks(0.45);

}  // namespace

float Coin::height(float blend) const {
  constexpr float first_arc = 0.7f;
  constexpr float peak = 34;
  constexpr float bounce = 7;
  if (state != State::falling) return 0;
  const float time = clamp01((age - 1 + blend) / fall_ticks);
  return time < first_arc ? peak * arc(time / first_arc) : bounce * arc((time - first_arc) / (1 - first_arc));
}

namespace systems {
namespace {

constexpr double stomp_bonus = 1.5;
constexpr float nearest_throw = 18;
constexpr float farthest_throw = 44;
constexpr float throw_per_piece = 4;
constexpr Rect ground = board_area.inset(10);
// A coin is seen to leap before it flies to whoever caught it.
constexpr int catchable_age = ticks(0.2);
// Board units a second, and what each tick of flight adds.
constexpr float launch_speed = 160;
constexpr float speed_gain = 36;

bool is_loose(const Coin& coin) {
  return coin.state == Coin::State::falling || coin.state == Coin::State::resting;
}

void fly(DayState& day, Coin& coin, Vec2 to, Actor by) {
  if (travel(coin.position, to, launch_speed + speed_gain * coin.age)) collect(day, coin, by);
}

bool in_magnet(const DayState& day, const Coin& coin) {
  return within(coin.position, day.farmer.position, static_cast<float>(day.setup.stats.magnet_radius));
}

void attract(const DayState& day, Coin& coin) {
  if (day.finale > 0 || coin.caught || in_magnet(day, coin)) {
    set_state(coin, Coin::State::to_player);
  } else if (day.scarecrow && within(coin.position, day.scarecrow->position, day.scarecrow->radius)) {
    set_state(coin, Coin::State::to_scarecrow);
  }
}

void move(DayState& day, Coin& coin) {
  switch (coin.state) {
    case Coin::State::falling:
      coin.caught |= in_magnet(day, coin);
      coin.position += coin.drift;
      if (coin.age >= catchable_age) attract(day, coin);
      if (coin.age >= fall_ticks) set_state(coin, Coin::State::resting);
      break;
    case Coin::State::resting: attract(day, coin); break;
    case Coin::State::to_player: fly(day, coin, day.farmer.position, Actor::magnet); break;
    case Coin::State::to_scarecrow: fly(day, coin, day.scarecrow->position, Actor::scarecrow); break;
    case Coin::State::carried: break;
  }
}

}  // namespace

double yield(const DayState& day, double base_coins, Actor by) {
  return capped(base_coins * day.setup.stats.coin_multiplier * (by == Actor::stomp ? stomp_bonus : 1));
}

void scatter_coins(DayState& day, Vec2 from, double value, int pieces) {
  for (int i = 0; i < pieces; ++i) {
    const double angle = day.random.coins.unit() * 2 * maths::pi;
    const float reach = day.random.coins.range(nearest_throw, farthest_throw + throw_per_piece * pieces);
    const Vec2 heading{static_cast<float>(maths::cos(angle)), static_cast<float>(maths::sin(angle))};
    const Vec2 landing = ground.clamp(from + heading * reach);
    // On a crowded board the value joins a coin that is already there.
    const auto can_grow = [](const Coin& coin) {
      return coin.value > 0 && coin.state != Coin::State::carried;
    };
    if (Coin* heap = std::ssize(day.coins) < max_coins ? nullptr : nearest(day.coins, landing, can_grow)) {
      add_capped(heap->value, value / pieces);
      continue;
    }
    day.coins.push_back({.id = ++day.last_id,
                         .position = from,
                         .previous = from,
                         .value = value / pieces,
                         .drift = (landing - from) / fall_ticks});
  }
}

void set_state(Coin& coin, Coin::State state) {
  coin.state = state;
  coin.age = 0;
}

void collect(DayState& day, Coin& coin, Actor by) {
  add_capped(day.summary.coins, coin.value);
  day.events.push_back({.kind = Kind::coin_collected,
                        .position = coin.position,
                        .amount = coin.value,
                        .id = coin.id,
                        .by = by});
  coin.value = 0;
}

void call_all_coins(DayState& day) {
  for (Coin& coin : day.coins)
    if (is_loose(coin)) set_state(coin, Coin::State::to_player);
}

void move_coins(DayState& day) {
  for (Coin& coin : day.coins) {
    if (coin.value <= 0) continue;
    if (coin.state != Coin::State::carried) coin.previous = coin.position;
    ++coin.age;
    move(day, coin);
  }
  std::erase_if(day.coins, [](const Coin& coin) { return coin.value <= 0; });
}

void settle_coins(DayState& day) {
  DaySummary& summary = day.summary;
  for (Coin& coin : day.coins) {
    if (is_loose(coin)) {
      add_capped(summary.coins_left, coin.value);
    } else if (coin.state == Coin::State::carried) {
      add_capped(summary.coins_stolen, coin.value);
    } else {
      collect(day, coin, coin.state == Coin::State::to_player ? Actor::magnet : Actor::scarecrow);
    }
  }
  std::erase_if(day.coins, [](const Coin& coin) { return coin.value <= 0; });
  for (const Plant& plant : day.plants) add_capped(summary.coins_stolen, plant.hoard);
  summary.coins_gleaned = summary.coins_left * day.setup.stats.gleaning_share;
  summary.coins_left -= summary.coins_gleaned;
  add_capped(summary.coins, summary.coins_gleaned);
}

}  // namespace systems
}  // namespace qm::farm
