#include "games/farm/rules/daily.hpp"

#include <algorithm>
#include <cmath>

#include "games/farm/rules/stage.hpp"

namespace qm::farm {
namespace {

constexpr int infestation_start = ticks(15);
constexpr double golden_chance = 0.08;
constexpr std::array medal_shares{0.25, 0.7, 1.1};
// Grows among each day's own plants. Without it a day's score would say more about its field than about
// its player.
constexpr PlantMix common_ground{{30, 36, 50, 44, 14, 26}};

// A field of its own for each date, of the kind that lies beyond the story.
Field field_on(Date date) {
  const int day_number = date.days() - Date{1, 1, 1}.days();
  return field_at(seed_from_text("daily"), static_cast<int>(biomes.size()) + day_number);
}

// What the day's plants and its boss are expected to be worth, before the stomp's bonus.
double coins_on_offer(const DaySetup& setup) {
  const double plots = setup.grid * setup.grid / double{usual_grid * usual_grid};
  const double wild = first_plants * plots + setup.stats.spawn_rate * (setup.stats.stamina - surge_seconds);
  const double plague = (first_wave + surge_per_second * surge_seconds) * plots;
  const double each = type_of(setup.infestation->kind).coins;
  // A plague of the richest plants is also too tough to clear.
  constexpr double most_from_each = 14;
  return wild * setup.mean(&PlantType::coins) + plague * std::min(each, most_from_each) +
         boss_coin_factor * each;
}

std::array<double, 3> medal_scores(const DaySetup& setup) {
  constexpr double step = 50;
  std::array scores = medal_shares;
  for (double& score : scores) score = std::round(score * coins_on_offer(setup) / step) * step;
  return scores;
}

}  // namespace

int Challenge::medals_for(double score) const {
  return static_cast<int>(std::ranges::upper_bound(medals, score) - medals.begin());
}

std::string daily_seed(Date date) { return "daily-" + date.text(); }

Challenge plan_challenge(Date date) {
  Challenge challenge{.date = date, .field = field_on(date)};
  DaySetup& setup = challenge.setup;
  setup = {.seed = seed_from_text(daily_seed(date)),
           .stats = stage_equipment(daily_stage),
           .grid = challenge.at_weekend() ? largest_grid : usual_grid,
           .mix = challenge.field.mix,
           .toughness = stage_toughness(daily_stage)};
  setup.stats.golden_chance = golden_chance;
  setup.stats.stamina = daily_seconds + (challenge.at_weekend() ? weekend_extra_seconds : 0);
  for (const PlantType& type : plant_types) setup.mix[type.kind] += common_ground[type.kind];
  const int boss = Random::named(setup.seed, "plan").weighted(setup.mix.values);
  setup.infestation = {.kind = static_cast<PlantKind>(boss), .start_tick = infestation_start, .seeds = 0};
  challenge.medals = medal_scores(setup);
  return challenge;
}

std::span<const DayEvent> Attempt::step(Command command) {
  if (over()) return {};
  // Through Command::at, so that even a hand-made command is one that a replay can hold.
  commands_.push_back(Command::at(command.cursor(), command.stomp));
  return day_.step(commands_.back());
}

}  // namespace qm::farm
