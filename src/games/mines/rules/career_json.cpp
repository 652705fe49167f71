#include "core/json_reader.hpp"
#include "games/mines/rules/career.hpp"
#include "games/mines/rules/replay.hpp"

namespace qm::mines {
namespace {

constexpr int largest_count = 1'000'000'000;
constexpr std::size_t longest_id = 32;
constexpr std::size_t longest_list = 1000;

constexpr std::pair<std::string_view, int Statistics::*> counts[] = {
    {"played", &Statistics::played},
    {"won", &Statistics::won},
    {"streak", &Statistics::streak},
    {"best_streak", &Statistics::best_streak}};

template <typename T>
void adopt(const JsonReader& in, std::string_view key, Result<T> read, T& target) {
  if (!read) return in.reject(key, "is wrong: " + read.error());
  target = *std::move(read);
}

Result<Date> date_in(const Json& json) { return Date::parse(json["date"].text().value_or("")); }

// Its game is checked only when it is watched.
Result<BestTime> read_best_time(const Json& json) {
  const JsonReader in(json);
  BestTime time{.game = json["game"]};
  in.require("ms");
  in.read("ms", time.ms, 0, Game::longest_ms);
  in.read("hinted", time.hinted);
  adopt(in, "plan", Plan::from_json(json["plan"]), time.plan);
  adopt(in, "date", date_in(json), time.date);
  return in.result().transform([&time] { return time; });
}

Result<DailyResult> read_daily(const Json& json) {
  const JsonReader in(json);
  DailyResult result;
  adopt(in, "date", date_in(json), result.date);
  in.read("tries", result.tries, 0, largest_count);
  in.read("hinted", result.hinted);
  if (in.has("ms")) in.read("ms", result.ms.emplace(), 0, Game::longest_ms);
  return in.result().transform([&result] { return result; });
}

template <typename T>
Result<std::vector<T>> read_list(const Json& json, Result<T> (*read_one)(const Json&)) {
  if (!json.is_array() || json.items().size() > longest_list)
    return failure("it must be a list of at most 1000");
  std::vector<T> list;
  for (const Json& item : json.items()) {
    Result<T> read = read_one(item);
    if (!read) return failure(read.error());
    list.push_back(*std::move(read));
  }
  return list;
}

}  // namespace

Json Career::to_json() const {
  Json json = Json::object({{"bomb", preferences.bomb},
                            {"plan", preferences.plan.to_json()},
                            {"lessons", preferences.lessons},
                            {"game", store_game(game_)},
                            {"clock_ms", clock_ms_},
                            {"set_best_time", set_best_time_}});
  for (const auto& [key, count] : counts) json.set(key, statistics_.*count);
  if (attempt_ > 0) json.set("attempt", attempt_);
  if (hinted_attempt_ > 0) json.set("hinted_attempt", hinted_attempt_);
  Json& times = json.set("best_times", Json::array());
  for (const BestTime& time : best_times_) {
    times.push(Json::object({{"plan", time.plan.to_json()},
                             {"hinted", time.hinted},
                             {"ms", time.ms},
                             {"date", time.date.text()},
                             {"game", time.game}}));
  }
  Json& days = json.set("dailies", Json::array());
  for (const DailyResult& result : dailies_) {
    Json& day = days.push(
        Json::object({{"date", result.date.text()}, {"tries", result.tries}, {"hinted", result.hinted}}));
    if (result.ms) day.set("ms", *result.ms);
  }
  return json;
}

Result<Career> Career::from_json(const Json& json) {
  const JsonReader in(json);
  Career career;
  in.read("bomb", career.preferences.bomb, longest_id);
  in.read("lessons", career.preferences.lessons, 0, largest_count);
  in.read("clock_ms", career.clock_ms_, 0, Game::longest_ms);
  in.read("set_best_time", career.set_best_time_);
  for (const auto& [key, count] : counts) in.read(key, career.statistics_.*count, 0, largest_count);
  if (in.has("plan")) adopt(in, "plan", Plan::from_json(json["plan"]), career.preferences.plan);
  if (in.has("game")) adopt(in, "game", restore_game(json["game"]), career.game_);
  in.read("attempt", career.attempt_, 0, Career::latest_attempt);
  in.read("hinted_attempt", career.hinted_attempt_, 0, Career::latest_attempt);
  if (in.has("best_times"))
    adopt(in, "best_times", read_list(json["best_times"], read_best_time), career.best_times_);
  if (in.has("dailies")) adopt(in, "dailies", read_list(json["dailies"], read_daily), career.dailies_);
  const bool running = career.game_.phase() == Game::Phase::playing;
  career.clock_ms_ = std::max(running ? career.clock_ms_ : 0, career.game_.ms());
  return in.result().transform([&career] { return std::move(career); });
}

}  // namespace qm::mines
