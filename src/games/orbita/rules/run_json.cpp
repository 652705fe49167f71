#include "core/hash.hpp"
#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/json_tables.hpp"
#include "games/orbita/rules/ornaments.hpp"
#include "games/orbita/rules/run.hpp"
#include "games/orbita/rules/shop.hpp"

namespace qm::orbita {
namespace {

constexpr int format_version = 1;
constexpr std::string_view hash_key = "hash";

// Blind to the order of keys, which other programs may change.
std::uint64_t fingerprint(const Json& json) {
  Hasher hasher;
  hasher.add(json.number().value_or(json.boolean().value_or(false)), json.text().value_or(""));
  for (const Json& item : json.items()) hasher.add(fingerprint(item));
  std::uint64_t members = 0;
  for (const auto& [key, value] : json.members())
    if (key != hash_key) members += Hasher().add(std::string_view(key), fingerprint(value)).value();
  return hasher.add(members).value();
}

Json whole(int value) { return value; }

// A plain ball is just its number.
Json ball_json(Ball ball) {
  return ball.finish == 0 ? Json(ball.number)
                          : Json::object({{"number", ball.number}, {"finish", finishes()[ball.finish].id}});
}

Json by_pattern(const std::array<int, pattern_count>& values) {
  Json json = Json::object();
  for (int pattern = 0; pattern < pattern_count; ++pattern)
    json.set(pattern_types[pattern].id, values[pattern]);
  return json;
}

Json stop_json(const StopState& now) {
  return Json::object({{"globe", write_list(now.globe, ball_json)},
                       {"tray", write_list(now.tray, ball_json)},
                       {"marks", write_list(now.marks, whole)},
                       {"hands", now.hands},
                       {"swaps", now.swaps},
                       {"hands_played", now.hands_played},
                       {"draws", now.draws},
                       {"score", now.score},
                       {"target", now.target},
                       {"last_score", now.last_score},
                       {"scored_lines", write_list(Members(now.scored_lines), whole)},
                       {"times_scored", by_pattern(now.times_scored)}});
}

Json offer_json(const Offer& offer) {
  return Json::object({{"ware", ware_ids[static_cast<int>(offer.ware)]},
                       {"id", id_of(offer)},
                       {"number", offer.number},
                       {"sold", offer.sold}});
}

Json state_json(const State& state) {
  Json engraved = Json::array();
  for (int cell = 0; cell < cell_count; ++cell) {
    if (state.engravings[cell] != none)
      engraved.push(Json::object({{"cell", cell}, {"id", engravings()[state.engravings[cell]].id}}));
  }
  const auto held_json = [](Held held) {
    return Json::object({{"id", type_of(held).id}, {"count", held.count}});
  };
  const Tallies& tallies = state.tallies;
  Json json = Json::object({{"version", format_version},
                            {"seed", to_hex(state.seed)},
                            {"globe", globes()[state.globe].id},
                            {"difficulty", state.difficulty},
                            {"shelves", state.shelves},
                            {"phase", phase_ids[static_cast<int>(state.phase)]},
                            {"stop", state.stop},
                            {"constellation", constellations[state.constellation].id},
                            {"guardian", guardians()[state.guardian].id},
                            {"card", write_list(state.card, whole)},
                            {"engravings", engraved},
                            {"balls", write_list(state.balls, ball_json)},
                            {"levels", by_pattern(state.levels)},
                            {"amulets", write_list(state.amulets, held_json)},
                            {"coins", state.coins},
                            {"now", stop_json(state.now)}});
  if (state.opening_guardian != none) json.set("opening_guardian", guardians()[state.opening_guardian].id);
  json.set("shop", Json::object({{"offers", write_list(state.shop.offers, offer_json)},
                                 {"rerolls", state.shop.rerolls},
                                 {"removals", state.shop.removals}}));
  json.set("tallies", Json::object({{"total", tallies.total},
                                    {"best_hand", tallies.best_hand},
                                    {"hands", tallies.hands},
                                    {"bingos", tallies.bingos},
                                    {"constellations", tallies.constellations}}));
  return json;
}

void read_balls(const JsonReader& reader, const Json& json, std::string_view key, auto& balls) {
  for (const Json& item : read_items(reader, json, key, balls.capacity)) {
    const std::int64_t number = (item.is_object() ? item["number"] : item).integer().value_or(0);
    const int finish = item.is_object() ? index_of(finishes(), item["finish"].text().value_or("")) : 0;
    if (number < 1 || number > highest_number || finish == none)
      return reader.reject(key, "has an impossible ball");
    balls.insert_sorted({static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(finish)});
  }
}

void read_by_pattern(const JsonReader& reader, std::array<int, pattern_count>& values, int low, int high) {
  values.fill(low);
  for (int pattern = 0; pattern < pattern_count; ++pattern)
    reader.read(pattern_types[pattern].id, values[pattern], low, high);
}

void read_card(const JsonReader& reader, const Json& json, State& state) {
  std::ranges::copy(read_wholes(reader, json, "card", cell_count, 0, highest_number), state.card.begin());
  for (int cell = 0; cell < cell_count; ++cell) {
    const int number = state.card[cell];
    if (cell == sun_cell ? number != 0 : number == 0 || cell_of(state.card, number) != cell)
      reader.reject("card", "is not a bingo card");
  }
  state.engravings.fill(none);
  read_objects(reader, json, "engravings", cell_count,
               [&state](const JsonReader& each, const Json& /*item*/) {
                 int cell = sun_cell;
                 int engraving = none;
                 each.read("cell", cell, 0, cell_count - 1);
                 read_id(each, "id", engraving, engravings());
                 if (cell == sun_cell) each.reject("cell", "cannot be engraved");
                 state.engravings[cell] = engraving;
               });
}

void read_stop(const JsonReader& reader, const Json& json, StopState& now) {
  read_balls(reader, json, "globe", now.globe);
  read_balls(reader, json, "tray", now.tray);
  Cells marked = bit(sun_cell);
  for (const int cell : read_wholes(reader, json, "marks", cell_count, 0, cell_count - 1)) {
    if (has(marked, cell)) reader.reject("marks", "has a cell twice");
    marked |= bit(cell);
    now.marks.push(cell);
  }
  reader.read("hands", now.hands, 0, max_count);
  reader.read("swaps", now.swaps, 0, max_count);
  reader.read("hands_played", now.hands_played, 0, max_count);
  reader.read("draws", now.draws, 0, max_count);
  reader.read("score", now.score, 0, max_score);
  reader.require("target");
  reader.read("target", now.target, 1, max_score);
  reader.read("last_score", now.last_score, 0, max_score);
  for (const int line : read_wholes(reader, json, "scored_lines", lines.size(), 0, lines.size() - 1))
    now.scored_lines |= bit(line);
  read_by_pattern(reader.object("times_scored"), now.times_scored, 0, max_count);
}

void read_shop(const JsonReader& reader, const Json& json, ShopState& shop) {
  reader.read("rerolls", shop.rerolls, 0, max_count);
  reader.read("removals", shop.removals, 0, max_count);
  read_objects(reader, json, "offers", shop.offers.capacity,
               [&shop](const JsonReader& each, const Json& /*item*/) {
                 Offer offer;
                 read_name(each, "ware", offer.ware, ware_ids);
                 switch (offer.ware) {
                   case Ware::amulet: read_id(each, "id", offer.what, amulets()); break;
                   case Ware::level: read_id(each, "id", offer.what, pattern_types); break;
                   case Ware::ball: read_id(each, "id", offer.what, finishes()); break;
                   case Ware::engraving: read_id(each, "id", offer.what, engravings()); break;
                 }
                 each.require("number");
                 each.read("number", offer.number, offer.ware == Ware::ball ? 1 : 0, highest_number);
                 each.read("sold", offer.sold);
                 shop.offers.push(offer);
               });
}

void read_tallies(const JsonReader& reader, Tallies& tallies) {
  reader.read("total", tallies.total, 0, max_score);
  reader.read("best_hand", tallies.best_hand, 0, max_score);
  reader.read("hands", tallies.hands, 0, max_count);
  reader.read("bingos", tallies.bingos, 0, max_count);
  reader.read("constellations", tallies.constellations, 0, max_count);
}

}  // namespace

// Taken from the stored form, so that nothing can be saved and left out of the hash.
std::uint64_t Run::hash() const { return fingerprint(state_json(state_)); }

Json Run::to_json() const {
  Json json = state_json(state_);
  json.set(hash_key, to_hex(fingerprint(json)));
  return json;
}

Result<Run> Run::from_json(const Json& json) {
  const JsonReader reader(json);
  State state;
  int version = 0;
  reader.require("version");
  reader.read("version", version, 1, format_version);
  reader.read_hex("seed", state.seed);
  read_id(reader, "globe", state.globe, globes());
  reader.read("difficulty", state.difficulty, 1, std::ssize(difficulties()));
  reader.read("shelves", state.shelves, 0, shelf_count);
  read_name(reader, "phase", state.phase, phase_ids);
  reader.read("stop", state.stop, 1, max_stop);
  read_id(reader, "constellation", state.constellation, constellations);
  read_id(reader, "guardian", state.guardian, guardians());
  read_id(reader, "opening_guardian", state.opening_guardian, guardians());
  read_card(reader, json, state);
  read_balls(reader, json, "balls", state.balls);
  read_by_pattern(reader.object("levels"), state.levels, 1, max_level);
  read_objects(reader, json, "amulets", Amulets::capacity,
               [&state](const JsonReader& each, const Json& /*item*/) {
                 Held held;
                 read_id(each, "id", held.amulet, amulets());
                 each.read("count", held.count, 0, max_count);
                 state.amulets.push(held);
               });
  reader.read("coins", state.coins, 0, max_coins);
  read_stop(reader.object("now"), json["now"], state.now);
  read_shop(reader.object("shop"), json["shop"], state.shop);
  read_tallies(reader.object("tallies"), state.tallies);

  if (state.amulets.size() > laws_of(state).slots) reader.reject("amulets", "are more than the slots");
  if (state.phase == Phase::stop && (state.now.hands == 0 || state.now.tray.empty()))
    reader.reject("now", "leaves nothing to play");
  if (json[hash_key].text() != to_hex(fingerprint(json)))
    reader.reject(hash_key, "does not match: the save is damaged");
  return reader.result().transform([&state] { return Run(state); });
}

}  // namespace qm::orbita
