#include "games/orbita/bots/playthrough.hpp"
#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/ornaments.hpp"
#include "games/orbita/rules/replay.hpp"
#include "lab/portable/games.hpp"
#include "lab/portable/tables.hpp"

namespace qm::lab {
namespace {

using namespace orbita;

// The id, and the figures that fill the {a} and {b} of its text.
Json entry_json(const auto& entry) {
  return Json::object({{"id", entry.id}, {"a", entry.figures.a}, {"b", entry.figures.b}});
}

Json ware_json(const auto& ware) {
  Json json = entry_json(ware);
  json.set("price", ware.price);
  return json;
}

Json amulet_json(const Amulet& amulet) {
  Json json = ware_json(amulet);
  json.set("family", family_ids[static_cast<int>(amulet.family)]);
  json.set("rarity", rarity_ids[static_cast<int>(amulet.rarity)]);
  json.set("shelf", amulet.shelf);
  return json;
}

Json guardian_json(const Guardian& guardian) {
  Json json = entry_json(guardian);
  json.set("first_room", guardian.final ? room_count : guardian.first_room + 1);
  json.set("final", guardian.final);
  return json;
}

Json globe_json(const Globe& globe) {
  Json json = entry_json(globe);
  json.set("strays", globe.strays);
  json.set("coins", globe.coins);
  json.set("special_balls", globe.special_balls);
  Json& given = json.set("amulets", Json::array());
  for (const std::string_view id : globe.amulets)
    if (!id.empty()) given.push(id);
  return json;
}

Json pattern_json(const PatternType& type) {
  return Json::object({{"id", type.id},
                       {"chips", type.base.chips},
                       {"mult", type.base.mult},
                       {"chips_per_level", type.per_level.chips},
                       {"mult_per_level", type.per_level.mult}});
}

Json constellation_json(const Constellation& figure) {
  return Json::object(
      {{"id", figure.id}, {"cells", list_of(Members(figure.cells()), [](int cell) { return cell; })}});
}

Json catalog() {
  return Json::object({{"amulets", list_of(amulets(), amulet_json)},
                       {"guardians", list_of(guardians(), guardian_json)},
                       {"globes", list_of(globes(), globe_json)},
                       {"difficulties", list_of(difficulties(), entry_json<Difficulty>)},
                       {"patterns", list_of(pattern_types, pattern_json)},
                       {"constellations", list_of(constellations, constellation_json)},
                       {"finishes", list_of(finishes().subspan(1), ware_json<Finish>)},
                       {"engravings", list_of(engravings(), ware_json<Engraving>)}});
}

Replay record_run(const Setup& setup, int stops) {
  Run run(setup);
  std::vector<Action> log;
  const auto far_enough = [stops](const Run& now) { return now.state().stops_passed() >= stops; };
  play_run(run, Policy::planner, 1, {.until = far_enough, .log = &log});
  return make_replay(setup, log, run);
}

Replay record(std::string_view seed, int stops) {
  return record_run(parse_run_code(seed).value_or(Setup{.seed = std::string(seed)}), stops);
}
Replay record_daily(Date date, int stops) { return record_run(daily_setup(date), stops); }

}  // namespace

Game orbita_game() {
  return {.rules = &replay_rules, .catalog = catalog, .record = record, .record_daily = record_daily};
}

}  // namespace qm::lab
