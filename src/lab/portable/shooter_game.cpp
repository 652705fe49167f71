#include <functional>

#include "games/shooter/bots/bout.hpp"
#include "games/shooter/bots/match_replay.hpp"
#include "games/shooter/maps/maps.hpp"
#include "games/shooter/rules/dances.hpp"
#include "games/shooter/rules/flight.hpp"
#include "games/shooter/rules/paths/ways.hpp"
#include "games/shooter/rules/rewards/challenges.hpp"
#include "games/shooter/rules/rewards/shop.hpp"
#include "lab/portable/games.hpp"
#include "lab/portable/tables.hpp"

namespace qm::lab {
namespace {

using namespace shooter;

constexpr std::array recorded_bots{Difficulty::hog,  Difficulty::hog,    Difficulty::boar,
                                   Difficulty::boar, Difficulty::tusker, Difficulty::piglet};

Json weapon_json(const Weapon& arm) {
  Json json = Json::object({{"id", arm.id},
                            {"slot", slot_ids[static_cast<std::size_t>(arm.slot)]},
                            {"family", family_ids[static_cast<std::size_t>(arm.family)]},
                            {"magazine", arm.magazine},
                            {"reserve", arm.reserve},
                            {"damage", arm.damage},
                            {"pellets", arm.pellets},
                            {"head_factor", rounded(arm.head_factor)},
                            {"interval", rounded(arm.interval)},
                            {"reload", rounded(arm.reload)},
                            {"range", rounded(arm.range)},
                            {"zoom", arm.zoom},
                            {"pierces", rounded(arm.pierces)},
                            {"pace", rounded(arm.pace)}});
  if (const auto& [full_until, least_from, least] = arm.falloff; least < 1)
    json.set(
        "falloff",
        Json::object({{"full_until", full_until}, {"least_from", least_from}, {"least", rounded(least)}}));
  return json;
}

Json map_json(const MapEntry& entry) {
  Json suited = Json::array();
  for (const Mode& mode : modes())
    if (suits(entry, mode)) suited.push(mode.id);
  return Json::object({{"id", entry.id}, {"modes", suited}});
}

Json streak_json(const StreakRule& rule) {
  Json guns = Json::array();
  for (int i = 0; i < rule.gun_count; ++i) {
    const SkyGun& gun = sky_gun(static_cast<Ordnance>(static_cast<int>(rule.first_gun) + i));
    const Blast blast = gun.shell ? nature_of(*gun.shell).blast : Blast{.damage = gun.damage};
    guns.push(Json::object({{"id", gun.id},
                            {"damage", blast.damage},
                            {"radius", rounded(blast.radius)},
                            {"interval", rounded(gun.interval_ticks * tick_seconds)}}));
  }
  Json json = Json::object({{"id", rule.id},
                            {"kills", rule.kills},
                            {"seconds", rule.ticks / ticks_per_second},
                            {"health", rule.health},
                            {"guns", guns}});
  if (const Nature& warhead = nature_of(ThingKind::warhead); rule.cause == warhead.cause) {
    json.set("damage", warhead.blast.damage);
    json.set("radius", warhead.blast.radius);
  }
  return json;
}

Json dance_json(const Dance& dance) { return Json::object({{"id", dance.id}, {"price", dance.price}}); }

Json catalog() {
  return Json::object({{"weapons", list_of(weapons(), weapon_json)},
                       {"maps", list_of(maps(), map_json)},
                       {"streaks", list_of(streak_rules(), streak_json)},
                       {"dances", list_of(dances, dance_json)},
                       {"shop", list_of(shop_items(), std::mem_fn(&Item::to_json))},
                       {"challenges", list_of(challenges(), std::mem_fn(&Challenge::to_json))}});
}

// A deathmatch on a map that the seed picks. A round is a minute.
Replay record(std::string_view seed, int minutes) {
  const Mode* mode = find_mode("deathmatch");
  Random luck = Random::named(seed_from_text(seed), "map");
  const World world(random_map(*mode, luck).lay_out());
  Match match({.world = &world, .mode = mode, .seed = seed_from_text(seed)});
  Journal journal;
  match.record_in(journal);
  play_bout(match, recorded_bots, std::min(minutes, 60) * ticks(60));
  return replay_of(match, journal, seed);
}

}  // namespace

Game shooter_game() { return {.rules = &replay_rules, .catalog = catalog, .record = record}; }

}  // namespace qm::lab
