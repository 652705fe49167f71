#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <set>

#include "games/farm/rules/staging.hpp"

namespace qm::farm {
namespace {

bool close(double actual, double expected) {
  return std::abs(actual - expected) <= 1e-11 * std::abs(expected);
}

Levels any_levels() {
  Levels levels;
  for (const Upgrade& each : all_upgrades()) levels[each] = *rc::gen::inRange(0, 30);
  return levels;
}

RC_GTEST_PROP(Formulas, OfTheBlowsHoldForAnyLevels, ()) {
  const Levels levels = any_levels();
  const auto of = [&](const char* id) { return levels[upgrade(id)]; };
  const Stats stats = compute_stats(levels, {});
  const double damage = (1 + 0.25 * of("sharp_hoe")) * std::pow(1.15, of("steel_hoe")) *
                        std::pow(1.2, of("gold_hoe")) * std::pow(1.1, of("callus")) *
                        std::pow(1.25, of("strong_root"));
  RC_ASSERT(close(stats.damage, damage));
  RC_ASSERT(close(stats.strike_interval, 0.5 * std::pow(0.9, of("rhythm")) * std::pow(0.94, of("watch"))));
  RC_ASSERT(close(stats.radius, 40 + 7 * of("width") + 7 * of("rake")));
  RC_ASSERT(close(stats.crit_chance, std::min(1.0, 0.04 * of("sure_strike"))));
  RC_ASSERT(close(stats.stomp_damage(), damage * (2 + of("stomp") + of("boots"))));
  RC_ASSERT(close(stats.stomp_radius(), stats.radius * 1.35));
  RC_ASSERT(close(stats.stomp_cooldown, 0.35 * std::pow(0.92, of("boots"))));
}

RC_GTEST_PROP(Formulas, OfTheFieldHoldForAnyLevels, ()) {
  const Levels levels = any_levels();
  const auto of = [&](const char* id) { return levels[upgrade(id)]; };
  const Place place{.field = *rc::gen::inRange(0, 30), .harvest = *rc::gen::inRange(0, 10)};
  const Stats stats = compute_stats(levels, place);
  RC_ASSERT(close(stats.coin_multiplier, (1 + 0.15 * of("basket")) * (1 + 0.12 * of("cart")) *
                                             std::pow(1.05, of("fertile_soil")) *
                                             std::pow(1.5, place.field + place.harvest)));
  RC_ASSERT(close(stats.magnet_radius, 50 + 18 * of("deep_pocket") + 12 * of("magnet")));
  RC_ASSERT(close(stats.spawn_rate, 1.5 * (1 + 0.35 * of("fertilizer"))));
  RC_ASSERT(close(stats.max_plants, std::min(49, 30 + 4 * of("fertilizer"))));
  RC_ASSERT(close(stats.golden_chance, 0.02 * of("golden_luck")));
  RC_ASSERT(
      close(stats.stamina, 10 + 3 * of("lunchbox") + 2 * of("hearty_lunchbox") + 2 * of("family_stamina")));
  RC_ASSERT(close(stats.coffee_sip, 0.1 * of("coffee")));
  RC_ASSERT(close(stats.infestation_chance, std::min(0.85, 0.3 + 0.04 * place.field + 0.12 * of("nose"))));
  RC_ASSERT(
      close(health_multiplier(place, 0.5), std::pow(1.45, place.field) * 1.4 * std::pow(1.6, place.harvest)));
}

TEST(Formulas, FieldGoalsAndReplantingSeeds) {
  const std::array goals{300, 465, 721, 1117, 1732, 2684, 4160, 6448};
  const std::array seeds{0, 0, 3, 5, 9, 13, 17, 22};
  for (int field = 0; field < 8; ++field) {
    EXPECT_EQ(field_goal({.field = field}), goals[field]);
    EXPECT_EQ(replant_seeds({.field = field}), seeds[field]);
  }
  EXPECT_EQ(replant_seeds({.field = 32}), 256);
  EXPECT_EQ(replant_seeds({.field = 243}), 6561);
}

TEST(Formulas, HarvestGoalsFollowTheirLadder) {
  const std::array ladder{20, 40, 80, 100, 150, 200, 300, 400, 500, 750, 1000, 1500, 2000};
  for (int claimed = 0; claimed < std::ssize(ladder); ++claimed)
    EXPECT_EQ(harvest_goal(PlantKind::weed, claimed, 0, {}).target, ladder[claimed]);
  const std::array first_targets{20, 20, 10, 10, 20, 5, 2};
  for (const PlantType& type : plant_types)
    EXPECT_EQ(harvest_goal(type.kind, 0, 0, {}).target, first_targets[static_cast<std::size_t>(type.kind)])
        << type.id;
  EXPECT_EQ(harvest_goal(PlantKind::burr, 1, 0, {}).reward, 36);
  EXPECT_EQ(harvest_goal(PlantKind::burr, 1, 0, {.field = 2}).reward, 81);
}

TEST(Tiers, ComeAtEachThirdOrEveryFiveEndlessLevels) {
  const auto tiers = [](const char* id, std::initializer_list<int> levels) {
    std::string initials;
    for (const int level : levels) initials += "-BSG"[static_cast<int>(upgrade(id).tier(level))];
    return initials;
  };
  EXPECT_EQ(tiers("sharp_hoe", {0, 2, 3, 5, 6, 8, 9}), "--BBSSG");
  EXPECT_EQ(tiers("callus", {4, 5, 9, 10, 15, 400}), "-BBSGG");
}

TEST(Tables, PlantsAreInTheOrderOfTheirKinds) {
  for (const PlantType& type : plant_types) EXPECT_EQ(&type_of(type.kind), &type);
}

TEST(Tables, EachBiomeBringsANewPlant) {
  std::set<PlantKind> met;
  for (const Biome& biome : biomes) {
    const std::size_t before = met.size();
    for (const PlantType& type : plant_types)
      if (biome.mix[type.kind] > 0) met.insert(type.kind);
    EXPECT_GT(met.size(), before) << biome.id;
  }
  EXPECT_FALSE(met.contains(PlantKind::golden));
}

TEST(Tables, TheTreeGrowsFromOneRootWithoutCrossings) {
  ASSERT_EQ(shed_tree().size(), 24U);
  // Every branch joins neighbouring cells, so two can only cross at a shared midpoint.
  std::set<std::pair<int, int>> taken{{0, 0}};
  for (const Upgrade& node : shed_tree().subspan(1)) {
    const Upgrade* const parent = find_upgrade(node.parent);
    ASSERT_TRUE(parent && parent < &node) << node.id;
    EXPECT_EQ(std::max(std::abs(node.cell.x - parent->cell.x), std::abs(node.cell.y - parent->cell.y)), 1)
        << node.id;
    EXPECT_TRUE(taken.emplace(2 * node.cell.x, 2 * node.cell.y).second) << node.id;
    EXPECT_TRUE(taken.emplace(node.cell.x + parent->cell.x, node.cell.y + parent->cell.y).second) << node.id;
    EXPECT_TRUE(node.fields_needed >= parent->fields_needed && node.fields_needed <= 3) << node.id;
  }
}

TEST(Tables, EveryLevelCostsMoreAndChangesItsFirstStat) {
  for (const Upgrade& each : all_upgrades()) {
    EXPECT_EQ(find_upgrade(each.id), &each);
    Levels levels;
    const auto shown = [&] {
      return compute_stats(levels, {.field = kings_field}).*each.effects.front().stat->member;
    };
    for (int level = 0; level < std::min(each.top_level, 20); ++level) {
      const double before = shown();
      ++levels[each];
      EXPECT_NE(shown(), before) << each.id << level;
      EXPECT_GT(each.list_price(level + 1), each.list_price(level)) << each.id << level;
    }
  }
}

RC_GTEST_PROP(EndlessFields, FollowFromTheSeedAndDoNotRepeatSoon, (std::uint64_t seed)) {
  RC_ASSERT(!field_at(seed, kings_field).name);
  std::set<int> places;
  std::set<int> biomes_met;
  for (int number = 5; number < 15; ++number) {
    const Field field = field_at(seed, number);
    RC_ASSERT(field == field_at(seed, number));
    RC_ASSERT(field.mix != field_at(seed + 1, number).mix ||
              field.hue_shift != field_at(seed + 1, number).hue_shift);
    RC_ASSERT(field.hue_shift != 0 && field.mix[PlantKind::weed] > 0 && field.mix[PlantKind::golden] == 0);
    places.insert(field.name.value().place);
    biomes_met.insert(field.biome);
  }
  RC_ASSERT(places.size() == 10U && biomes_met.size() == biomes.size());
}

}  // namespace
}  // namespace qm::farm
