#include <limits>

#include "games/orbita/rules/career.hpp"
#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/json_tables.hpp"
#include "games/orbita/rules/replay.hpp"

namespace qm::orbita {
namespace {

constexpr auto origin_ids = std::to_array<std::string_view>({"free", "seeded", "daily"});

struct Counter {
  std::string_view key;
  int Statistics::* field;
};
constexpr Counter counters[] = {
    {"runs", &Statistics::runs},
    {"wins", &Statistics::wins},
    {"win_streak", &Statistics::win_streak},
    {"best_win_streak", &Statistics::best_win_streak},
    {"most_stops", &Statistics::most_stops},
    {"hands", &Statistics::hands},
    {"bingos", &Statistics::bingos},
    {"constellations", &Statistics::constellations},
};

// What a journey and a past run have in common.
Json heading_json(const Setup& setup, Origin origin, Date date) {
  return Json::object({{"seed", setup.seed},
                       {"setup", setup.to_json()},
                       {"origin", origin_ids[static_cast<int>(origin)]},
                       {"date", date.text()}});
}

Json journey_json(const Journey& journey) {
  const Unlocks& before = journey.unlocked_before;
  Json json = heading_json(journey.setup, journey.origin, journey.begun);
  json.set("run", journey.run.to_json());
  json.set("rules_version", replay_rules.version);
  if (journey.log_is_whole)
    json.set("log", write_list(journey.log, [](const Action& action) { return action.to_json(); }));
  json.set("unlocked_before", Json::object({{"globes", write_ids(Members(before.globes), globes())},
                                            {"difficulty", before.difficulty},
                                            {"shelves", before.shelves}}));
  return json;
}

Json past_run_json(const PastRun& past) {
  Json json = heading_json(past.setup, past.origin, past.date);
  json.set("stops_passed", past.stops_passed);
  json.set("total", past.total);
  json.set("best_hand", past.best_hand);
  json.set("amulets", write_ids(past.amulets, amulets()));
  if (past.lost_to != none) json.set("lost_to", guardians()[past.lost_to].id);
  return json;
}

Json daily_json(const DailyResult& day) {
  return Json::object({{"date", day.date.text()},
                       {"attempts", day.attempts},
                       {"stops_passed", day.stops_passed},
                       {"total", day.total}});
}

Json known_json(const std::vector<Acquaintance>& known, const auto& table) {
  Json json = Json::object();
  for (std::size_t row = 0; row < known.size(); ++row)
    if (known[row].met)
      json.set(table[row].id, Json::object({{"tries", known[row].tries}, {"wins", known[row].wins}}));
  return json;
}

// Takes the value, or reports the failure under the key.
template <typename T>
void adopt(const JsonReader& reader, std::string_view key, const Result<T>& result, T& target) {
  if (!result) return reader.reject(key, "has a fault: " + result.error());
  target = *result;
}

void read_date(const JsonReader& reader, const Json& json, Date& date) {
  adopt(reader, "date", Date::parse(json["date"].text().value_or("")), date);
}

void read_heading(const JsonReader& reader, const Json& json, Setup& setup, Origin& origin, Date& date) {
  std::string seed;
  reader.require("seed");
  reader.read("seed", seed, Setup::max_seed_bytes);
  adopt(reader, "setup", Setup::from_json(seed, json["setup"]), setup);
  read_name(reader, "origin", origin, origin_ids);
  read_date(reader, json, date);
}

Journey read_journey(const JsonReader& reader, const Json& json) {
  // A run goes on under later rules, but its log would no longer replay it.
  const bool same_rules = json["rules_version"] == Json(replay_rules.version);
  Journey journey{.run = Run(State{}), .log_is_whole = same_rules && reader.has("log")};
  read_heading(reader, json, journey.setup, journey.origin, journey.begun);
  adopt(reader, "run", Run::from_json(json["run"]), journey.run);
  for (const Json& item : read_items(reader, json, "log", max_replay_actions))
    adopt(reader, "log", Action::from_json(item), journey.log.emplace_back());
  if (!journey.log_is_whole) journey.log.clear();

  const JsonReader before = reader.object("unlocked_before");
  for (const int globe : read_ids(before, json["unlocked_before"], "globes", globes(), globes().size()))
    journey.unlocked_before.globes |= bit(globe);
  before.read("difficulty", journey.unlocked_before.difficulty, 1, std::ssize(difficulties()));
  before.read("shelves", journey.unlocked_before.shelves, 0, shelf_count);
  return journey;
}

PastRun read_past_run(const JsonReader& reader, const Json& json) {
  PastRun past;
  read_heading(reader, json, past.setup, past.origin, past.date);
  reader.read("stops_passed", past.stops_passed, 0, max_count);
  reader.read("total", past.total, 0, max_score);
  reader.read("best_hand", past.best_hand, 0, max_score);
  past.amulets = read_ids(reader, json, "amulets", amulets(), Amulets::capacity);
  read_id(reader, "lost_to", past.lost_to, guardians());
  return past;
}

DailyResult read_daily(const JsonReader& reader, const Json& json) {
  DailyResult day;
  read_date(reader, json, day.date);
  reader.read("attempts", day.attempts, 0, max_count);
  reader.read("stops_passed", day.stops_passed, 0, max_count);
  reader.read("total", day.total, 0, max_score);
  return day;
}

void read_known(const JsonReader& reader, std::vector<Acquaintance>& known, const auto& table) {
  for (std::size_t row = 0; row < known.size(); ++row) {
    const JsonReader each = reader.object(table[row].id);
    known[row].met = reader.has(table[row].id);
    each.read("tries", known[row].tries, 0, max_count);
    each.read("wins", known[row].wins, 0, max_count);
  }
}

void read_preferences(const JsonReader& reader, Preferences& preferences) {
  constexpr int every_bit = std::numeric_limits<int>::max();
  reader.read("speed", preferences.speed, 0, Preferences::speeds - 1);
  reader.read("lessons", preferences.lessons, 0, every_bit);
  reader.read("pages", preferences.pages, 0, every_bit);
  read_id(reader, "globe", preferences.globe, globes());
  reader.read("difficulty", preferences.difficulty, 1, std::ssize(difficulties()));
}

}  // namespace

Json Career::to_json() const {
  Json figures = Json::object({{"best_hand", statistics_.best_hand}, {"best_total", statistics_.best_total}});
  for (const Counter& counter : counters) figures.set(counter.key, statistics_.*counter.field);
  Json hardest = Json::object();
  for (std::size_t globe = 0; globe < hardest_wins_.size(); ++globe)
    hardest.set(globes()[globe].id, hardest_wins_[globe]);

  Json json = Json::object({{"statistics", figures},
                            {"hardest_wins", hardest},
                            {"amulets", known_json(amulets_, amulets())},
                            {"guardians", known_json(guardians_, guardians())},
                            {"history", write_list(history_, past_run_json)},
                            {"dailies", write_list(dailies_, daily_json)}});
  json.set("preferences", Json::object({{"speed", preferences.speed},
                                        {"lessons", preferences.lessons},
                                        {"pages", preferences.pages},
                                        {"globe", globes()[preferences.globe].id},
                                        {"difficulty", preferences.difficulty}}));
  if (journey_) json.set("journey", journey_json(*journey_));
  return json;
}

Result<Career> Career::from_json(const Json& json) {
  const JsonReader reader(json);
  Career career;
  reader.require("statistics");
  const JsonReader figures = reader.object("statistics");
  for (const Counter& counter : counters)
    figures.read(counter.key, career.statistics_.*counter.field, 0, max_count);
  figures.read("best_hand", career.statistics_.best_hand, 0, max_score);
  figures.read("best_total", career.statistics_.best_total, 0, max_score);
  for (std::size_t globe = 0; globe < globes().size(); ++globe)
    reader.object("hardest_wins")
        .read(globes()[globe].id, career.hardest_wins_[globe], 0, std::ssize(difficulties()));
  read_known(reader.object("amulets"), career.amulets_, amulets());
  read_known(reader.object("guardians"), career.guardians_, guardians());
  read_objects(reader, json, "history", max_history, [&career](const JsonReader& each, const Json& item) {
    career.history_.push_back(read_past_run(each, item));
  });
  read_objects(reader, json, "dailies", max_dailies, [&career](const JsonReader& each, const Json& item) {
    const DailyResult day = read_daily(each, item);
    if (!career.dailies_.empty() && day.date >= career.dailies_.back().date)
      each.reject("date", "is out of order");
    career.dailies_.push_back(day);
  });
  read_preferences(reader.object("preferences"), career.preferences);
  if (reader.has("journey")) career.journey_ = read_journey(reader.object("journey"), json["journey"]);
  return reader.result().transform([&career] { return career; });
}

}  // namespace qm::orbita
