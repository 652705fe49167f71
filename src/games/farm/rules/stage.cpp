#include "games/farm/rules/stage.hpp"

#include <algorithm>

#include "core/maths.hpp"
#include "games/farm/rules/stage_pace.hpp"

namespace qm::farm {
namespace {

constexpr double damage_per_stage = 0.12;
constexpr double health_per_stage = 1.045;

constexpr double boss_extra_seconds = 4;
constexpr int boss_arrival = ticks(2);
// Of the story's five fields.
constexpr auto first_bosses = std::to_array(
    {PlantKind::burr, PlantKind::anthill, PlantKind::mushroom, PlantKind::stump, PlantKind::toadstool});

// Of the mix, so that a run of bad luck cannot starve the mission.
constexpr int least_wanted_percent = 45;
// By then every twist has had its debut.
constexpr int first_dealt_twist = 41;
constexpr int first_double_hardship = 161;

std::uint64_t arcade_seed() { return seed_from_text("arcade"); }

double damage_at(int number) { return 1 + damage_per_stage * (number - 1); }

Mission::Kind mission_kind(int number) {
  using enum Mission::Kind;
  constexpr std::array turns{plants, one_kind, coins};
  return is_boss_stage(number) ? boss : turns[(number - 1) % turns.size()];
}

void deal_twist(Stage& stage, Twist::Side side, Random& random) {
  std::vector<const Twist*> fitting;
  for (const Twist& twist : all_twists()) {
    const bool matters = !twist.only_for_coins || stage.mission.kind == Mission::Kind::coins;
    if (twist.side == side && matters && std::ranges::count(stage.twists, &twist) == 0)
      fitting.push_back(&twist);
  }
  stage.twists.push_back(fitting[random.below(static_cast<int>(fitting.size()))]);
}

void choose_twists(Stage& stage) {
  using enum Twist::Side;
  const int number = stage.number;
  Random random = Random::named(stage.setup.seed, "twists");
  if (number > last_hardening_stage) {
    deal_twist(stage, hardship, random);
    if (number >= first_double_hardship && random.chance(0.5)) deal_twist(stage, hardship, random);
    if (random.chance(0.5)) deal_twist(stage, boon, random);
  } else if (number >= first_dealt_twist) {
    if (number % 2 == 0 && !is_boss_stage(number))
      deal_twist(stage, number % 4 == 0 ? boon : hardship, random);
  } else if (const auto debut = std::ranges::find(all_twists(), number, &Twist::debut);
             debut != all_twists().end()) {
    stage.twists.push_back(&*debut);
  }
}

void apply(const Twist& twist, DaySetup& setup) {
  for (const Effect& effect : twist.effects) effect.apply(setup.stats, 1);
  for (const PlantType& type : plant_types) setup.mix[type.kind] += twist.sows[type.kind];
}

void single_out_a_kind(Stage& stage, Random& random) {
  PlantMix& mix = stage.setup.mix;
  // Any plant of the field is as likely as another, so that the rare ones get their turn.
  PlantMix present;
  for (const PlantType& type : plant_types) present[type.kind] = mix[type.kind] > 0 ? 1 : 0;
  const auto wanted = static_cast<PlantKind>(random.weighted(present.values));
  const int others = mix.total() - mix[wanted];
  mix[wanted] = std::max(mix[wanted], others * least_wanted_percent / (100 - least_wanted_percent));
  stage.mission.plant = wanted;
}

// One more for each two fields, up to four. A stump is too heavy to leap twice.
int boss_rounds(PlantKind kind, int field) {
  return kind == PlantKind::stump ? 2 : std::min(2 + field / 2, 4);
}

void summon_boss(Stage& stage, Random& random) {
  DaySetup& setup = stage.setup;
  const int field = field_of_stage(stage.number);
  const auto drawn = static_cast<PlantKind>(random.weighted(setup.mix.values));
  stage.mission.plant = field < std::ssize(first_bosses) ? first_bosses[field] : drawn;
  setup.grid = largest_grid;
  setup.stats.stamina += boss_extra_seconds;
  setup.infestation = {.kind = stage.mission.plant,
                       .start_tick = boss_arrival,
                       .seeds = 0,
                       .rounds = boss_rounds(stage.mission.plant, field)};
  setup.infestation->health_factor = boss_health_factor(stage);
}

}  // namespace

Field arcade_field(int index) { return field_at(arcade_seed(), index); }

Stats stage_equipment(int number) {
  const int grown = std::min(number, last_hardening_stage);
  // One more for each so many stages.
  const auto every = [grown](int stages) { return std::floor(static_cast<double>(grown) / stages); };
  return {.damage = damage_at(number),
          .strike_interval = 0.5 - 0.01 * every(8),
          .radius = 56 + every(4),
          .crit_chance = 0.02 * every(10),
          .stomp_power = 2 + every(30),
          .magnet_radius = 90 + every(2),
          .golden_chance = number < 5 ? 0 : 0.02,
          .spawn_rate = 3 + 0.1 * every(5),
          .max_plants = 34 + every(10),
          .infestation_chance = 0,
          .stamina = 28 + every(8)};
}

double stage_toughness(int number) {
  const int grown = std::min(number, last_hardening_stage);
  return maths::pow(health_per_stage, grown - 1) * (damage_at(number) / damage_at(grown));
}

Stage plan_stage(int number) {
  Stage stage{.number = number,
              .field = arcade_field(field_of_stage(number)),
              .mission = {.kind = mission_kind(number)}};
  stage.setup = {.seed = derive_seed(arcade_seed(), "stage", number),
                 .stats = stage_equipment(number),
                 .mix = stage.field.mix,
                 .toughness = stage_toughness(number)};
  choose_twists(stage);
  for (const Twist* twist : stage.twists) apply(*twist, stage.setup);

  Random random = Random::named(stage.setup.seed, "mission");
  if (stage.mission.kind == Mission::Kind::one_kind) single_out_a_kind(stage, random);
  if (stage.mission.kind == Mission::Kind::boss) summon_boss(stage, random);
  stage.mission.target = mission_target(stage);
  return stage;
}

}  // namespace qm::farm
