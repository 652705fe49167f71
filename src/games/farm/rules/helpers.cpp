// All that works beside the player: hens, crows, the goat, the scarecrow and the rain.
#include "core/maths.hpp"
#include "games/farm/rules/systems.hpp"

namespace qm::farm::systems {
namespace {

constexpr int most_birds = 32;

constexpr float hen_speed = 95;
constexpr int peck_interval = ticks(0.9);
// In plots, from the plant to where a hen stands.
constexpr float pecking_distance = 0.3f;

constexpr float crow_speed = 230;
constexpr int crow_rest = ticks(0.2);

constexpr float goat_speed = 520;
constexpr int goat_pawing = ticks(0.8);
constexpr double goat_stomps = 4;
constexpr float goat_run_up = 24;

// As a share of the stamina with which the day starts.
constexpr double rain_start = 0.55;

int tick_at(const DayState& day, double share_of_day) {
  return maths::round_to_int(day.setup.stats.stamina * share_of_day * ticks_per_second);
}

template <typename Bird>
bool approach(Bird& bird, Vec2 to, float speed) {
  if (to.x != bird.position.x) bird.facing_left = to.x < bird.position.x;
  return travel(bird.position, to, speed);
}

template <typename Bird>
void line_up(std::vector<Bird>& birds, double wanted, float y) {
  const int count = std::min(maths::floor_to_int(wanted), most_birds);
  for (int i = 1; i <= count; ++i) {
    const Vec2 position{board_size * i / (count + 1), y};
    birds.push_back({.position = position, .previous = position});
  }
}

// She keeps her plant, and her side of it, until it is gone; choosing afresh would make her dither.
Plant* target_of(DayState& day, Hen& hen) {
  if (Plant* const kept = find(day.plants, hen.target); kept && kept->health > 0) return kept;
  Plant* const plant = nearest(day.plants, hen.position, [&](const Plant& candidate) {
    return type_of(candidate.kind).hens_peck && candidate.health > 0 &&
           std::ranges::count(day.hens, candidate.id, &Hen::target) == 0;
  });
  hen.target = plant ? plant->id : nobody;
  if (plant) hen.side = hen.position.x < plant->position.x ? -1 : 1;
  return plant;
}

void move_hen(DayState& day, Hen& hen) {
  hen.previous = hen.position;
  ++hen.since_peck;
  Plant* const plant = target_of(day, hen);
  if (!plant) return;
  if (!approach(hen, plant->position + Vec2{hen.side * pecking_distance * day.plot_size(), 0}, hen_speed))
    return;
  hen.facing_left = hen.side > 0;
  if (hen.since_peck < peck_interval) return;
  hen.since_peck = 0;
  hurt(day, *plant, {.by = Actor::hen, .damage = day.setup.stats.damage});
}

void move_crow(DayState& day, Crow& crow) {
  crow.previous = crow.position;
  if (++crow.since_catch < crow_rest) return;
  Coin* const coin = claim_coin(day, day.crows, crow, &Crow::target);
  if (!coin || !approach(crow, coin->position, crow_speed)) return;
  collect(day, *coin, Actor::crow);
  crow.since_catch = 0;
}

// The goat goes where there is most to chew, which is mostly where the stumps are.
int toughest_row(const DayState& day) {
  std::vector<double> health(day.setup.grid);
  for (const Plant& plant : day.plants) health[plant.plot / day.setup.grid] += plant.health;
  return static_cast<int>(std::ranges::max_element(health) - health.begin());
}

// Its charges are spread evenly over the day, from either side in turn.
void call_goat(DayState& day) {
  const double charges = day.setup.stats.goat_charges;
  if (day.goat_charges >= charges || day.tick < tick_at(day, (day.goat_charges + 0.5) / (charges + 0.5)))
    return;
  const bool from_right = day.goat_charges++ % 2 == 1;
  const Vec2 start{from_right ? board_size + goat_run_up : -goat_run_up,
                   day.plot_centre(toughest_row(day) * day.setup.grid).y};
  day.goat = Goat{.position = start, .previous = start, .facing_left = from_right, .pawing = goat_pawing};
  day.events.push_back({.kind = Kind::goat_arrived, .position = start, .by = Actor::goat});
}

void move_goat(DayState& day, Goat& goat) {
  goat.previous = goat.position;
  if (goat.pawing > 0) {
    if (--goat.pawing == 0)
      day.events.push_back({.kind = Kind::goat_charged, .position = goat.position, .by = Actor::goat});
    return;
  }
  const Vec2 far_side{goat.facing_left ? -goat_run_up : board_size + goat_run_up, goat.position.y};
  const bool through = travel(goat.position, far_side, goat_speed);
  const float half_row = day.plot_size() / 2;
  for (Plant& plant : day.plants) {
    const bool passed = (plant.position.x < goat.previous.x) != (plant.position.x < goat.position.x);
    if (passed && std::abs(plant.position.y - goat.position.y) < half_row)
      hurt(day, plant, {.by = Actor::goat, .damage = day.setup.stats.stomp_damage() * goat_stomps});
  }
  rout_ants(day, goat.position, half_row, Actor::goat);
  if (through) day.goat.reset();
}

void follow_weather(DayState& day) {
  const int since_start = day.tick - tick_at(day, rain_start);
  const bool raining = since_start >= 0 && since_start < day.setup.stats.rain_seconds * ticks_per_second;
  if (raining == day.raining) return;
  day.raining = raining;
  day.events.push_back(
      {.kind = raining ? Kind::rain_began : Kind::rain_ended, .position = board_area.centre()});
}

// It stands where four plots meet, so that it hides no plant, and away from a boss's place in the middle.
Scarecrow plant_scarecrow(DayState& day) {
  const float inset = 2 * day.plot_size();
  const int corner = day.random.animals.below(4);
  return {.position = {corner % 2 == 0 ? inset : board_size - inset, corner < 2 ? inset : board_size - inset},
          .radius = static_cast<float>(day.setup.stats.scarecrow_radius)};
}

}  // namespace

void place_helpers(DayState& day) {
  constexpr float margin = 20;
  line_up(day.hens, day.setup.stats.hens, board_size - margin);
  line_up(day.crows, day.setup.stats.crows, margin);
  if (day.setup.stats.scarecrow_radius > 0) day.scarecrow = plant_scarecrow(day);
}

void move_helpers(DayState& day) {
  follow_weather(day);
  for (Hen& hen : day.hens) move_hen(day, hen);
  for (Crow& crow : day.crows) move_crow(day, crow);
  if (!day.goat) call_goat(day);
  if (day.goat) move_goat(day, *day.goat);
  if (day.scarecrow) rout_ants(day, day.scarecrow->position, day.scarecrow->radius, Actor::scarecrow);
}

}  // namespace qm::farm::systems
