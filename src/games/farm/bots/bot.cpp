#include "games/farm/bots/bot.hpp"

namespace qm::farm {
namespace {

// A hand closes this share of the gap on each tick, so it slows down as it arrives.
constexpr float hand_easing = 0.2f;
// What a planner thinks a boss and a loose coin are worth, in plants.
constexpr float boss_worth = 5;
constexpr float coin_worth = 0.3f;
// With this many seconds left, coins come first.
constexpr double closing_time = 1.5;
// A spot this far away is worth half of one at hand.
constexpr float far_away = 300;
constexpr int plants_noticed = 3;

bool is_near(Vec2 a, Vec2 b, double reach) { return dot(b - a, b - a) <= reach * reach; }
bool is_open(const std::optional<Boss>& boss) { return boss && !boss->shielded(); }

// A guard, or what the mission asks for.
bool is_marked(const Plant& plant, const Mission& mission) {
  return plant.role == Plant::Role::guard || mission.wants(plant.kind);
}

float appeal(const DayState& day, const Mission& mission, Vec2 spot) {
  const Stats& stats = day.setup.stats;
  const double reach = stats.stomp_radius() + day.plant_radius();
  float worth = 0;
  for (const Plant& plant : day.plants) {
    const bool stands_out = is_marked(plant, mission) || plant.kind == PlantKind::golden;
    if (is_near(spot, plant.position, reach)) worth += stands_out ? 3 : 1;
  }
  for (const Coin& coin : day.coins) {
    if (coin.state == Coin::State::resting && is_near(spot, coin.position, stats.magnet_radius))
      worth += day.stamina < closing_time ? 1 : coin_worth;
  }
  if (is_open(day.boss) && is_near(spot, day.boss->position, reach)) worth += boss_worth;
  return worth / (1 + distance(day.farmer.position, spot) / far_away);
}

// Considers the middle of each plot and each corner between plots.
Vec2 best_spot(const DayState& day, const Mission& mission) {
  Vec2 best = day.farmer.position;
  float best_appeal = 0;
  for (int plot = 0; plot < day.plot_count(); ++plot) {
    for (const float shift : {0.f, day.plot_size() / 2}) {
      const Vec2 spot = day.plot_centre(plot) + Vec2{shift, shift};
      const float value = appeal(day, mission, spot);
      if (value <= best_appeal) continue;
      best = spot;
      best_appeal = value;
    }
  }
  return best;
}

// Whatever catches the eye: often the boss or a marked plant, mostly a plant close by, at times a coin.
Vec2 wandering_spot(const DayState& day, const Mission& mission, Random& random) {
  if (is_open(day.boss) && random.chance(0.6)) return day.boss->position;
  const auto marked =
      std::ranges::find_if(day.plants, [&](const Plant& plant) { return is_marked(plant, mission); });
  if (marked != day.plants.end() && random.chance(0.6)) return marked->position;
  if (!day.coins.empty() && random.chance(0.15))
    return day.coins[random.below(static_cast<int>(day.coins.size()))].position;
  if (day.plants.empty()) return board_area.centre();
  const Vec2 here = day.farmer.position;
  // It tends to finish a plant that it has begun on.
  for (const Plant& plant : day.plants)
    if (plant.health < plant.max_health && is_near(here, plant.position, day.setup.stats.radius) &&
        random.chance(0.7))
      return plant.position;
  Vec2 closest;
  for (int i = 0; i < plants_noticed; ++i) {
    const Vec2 noticed = day.plants[random.below(static_cast<int>(day.plants.size()))].position;
    if (i == 0 || distance(here, noticed) < distance(here, closest)) closest = noticed;
  }
  return closest;
}

}  // namespace

Bot::Bot(const Skill& skill, std::uint64_t seed, const Mission& mission)
    : skill_(skill), mission_(mission), random_(Random::named(seed, "bot")) {}

Vec2 Bot::choose_spot(const DayState& day) {
  const Vec2 spot = skill_.plans ? best_spot(day, mission_) : wandering_spot(day, mission_, random_);
  const float across = random_.range(-1, 1);
  const float down = random_.range(-1, 1);
  return board_area.clamp(spot + Vec2{across, down} * skill_.aim_error);
}

Command Bot::next(const Day& day) {
  const int beat = day.state().tick % ticks(skill_.glance);
  if (beat == 0) next_aim_ = choose_spot(day.state());
  if (beat == ticks(skill_.reaction)) aim_ = next_aim_;
  hand_ = move_toward(hand_, aim_,
                      std::min(skill_.hand_speed * tick_seconds, distance(hand_, aim_) * hand_easing));
  const bool taps = random_.chance(skill_.taps_per_second / ticks_per_second);
  return Command::at(hand_, skill_.holds_stomp || taps);
}

}  // namespace qm::farm
