#include "games/farm/bots/challenges.hpp"
#include "games/farm/bots/playthrough.hpp"
#include "games/farm/rules/replay.hpp"
#include "lab/portable/games.hpp"
#include "lab/portable/tables.hpp"

namespace qm::lab {
namespace {

using namespace farm;

Json plant_json(const PlantType& type) {
  return Json::object({{"id", type.id},
                       {"health", type.health},
                       {"coins", type.coins},
                       {"goal_share", type.goal_share},
                       {"hens_peck", type.hens_peck},
                       {"has_ants", type.has_ants}});
}

Json effect_json(const Effect& effect) {
  constexpr std::array rule_names{"once", "add", "scale", "compound"};
  return Json::object({{"stat", effect.stat->id},
                       {"rule", rule_names[static_cast<std::size_t>(effect.rule)]},
                       {"amount", effect.amount}});
}

Json upgrade_json(const Upgrade& upgrade) {
  Json json = Json::object({{"id", upgrade.id},
                            {"base_cost", upgrade.base_cost},
                            {"growth", upgrade.growth},
                            {"top_level", upgrade.is_endless() ? Json() : Json(upgrade.top_level)},
                            {"effects", list_of(upgrade.effects, effect_json)}});
  if (upgrade.currency == Currency::seeds) return json;
  json.set("parent", upgrade.parent.empty() ? Json() : Json(upgrade.parent));
  json.set("unlocks_on_field", upgrade.fields_needed + 1);
  return json;
}

Json mix_json(const PlantMix& mix) {
  Json json = Json::object();
  for (const PlantType& type : plant_types)
    if (mix[type.kind] > 0) json.set(type.id, mix[type.kind]);
  return json;
}

Json biome_json(const Biome& biome) { return Json::object({{"id", biome.id}, {"mix", mix_json(biome.mix)}}); }

Json twist_json(const Twist& twist) {
  return Json::object({{"id", twist.id},
                       {"debut", twist.debut},
                       {"boon", twist.side == Twist::Side::boon},
                       {"effects", list_of(twist.effects, effect_json)},
                       {"sows", mix_json(twist.sows)}});
}

Json letter_json(const Letter& letter) { return Json::object({{"id", letter.id}}); }

Json catalog() {
  return Json::object({{"plants", list_of(plant_types, plant_json)},
                       {"upgrades", list_of(shed_tree(), upgrade_json)},
                       {"seed_bank", list_of(seed_bank(), upgrade_json)},
                       {"biomes", list_of(biomes, biome_json)},
                       {"twists", list_of(all_twists(), twist_json)},
                       {"letters", list_of(letters(), letter_json)}});
}

Replay record(std::string_view seed, int days) {
  Story story(seed_from_text(seed));
  StoryLog log;
  play_story(story, skill::good, {.max_days = days, .log = &log});
  return log.replay(seed, story);
}

Replay record_daily(Date date, int /*rounds*/) {
  return Recording::of(play_attempt(date, skill::good)).to_replay();
}

}  // namespace

Game farm_game() {
  return {.rules = &replay_rules, .catalog = catalog, .record = record, .record_daily = record_daily};
}

}  // namespace qm::lab
