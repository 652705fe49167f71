// The daily book as stored data. These keys are a promise, as the story's are.
#include "core/hash.hpp"
#include "games/farm/rules/daily_book.hpp"
#include "games/farm/rules/stored_commands.hpp"

namespace qm::farm {
namespace {

constexpr std::size_t max_date_bytes = 10;

Json record_json(const DailyRecord& record) {
  Json json = Json::object({{"date", record.date.text()},
                            {"best", record.best},
                            {"attempts", record.attempts},
                            {"streak", record.streak}});
  if (const auto& kept = record.recording) {
    json.set("replay", Json::object({{"rules_version", kept->rules_version},
                                     {"hash", to_hex(kept->result.hash)},
                                     {"input", encode_commands(kept->commands)}}));
  }
  return json;
}

Date read_date(const JsonReader& in) {
  std::string text;
  in.require("date");
  in.read("date", text, max_date_bytes);
  const Result<Date> date = Date::parse(text);
  if (!date) in.reject("date", "must be a date, as YYYY-MM-DD");
  return date.value_or(Date{});
}

// Kept under any rules, since it can still be exported. It is re-run only when it is wanted.
Recording read_recording(const JsonReader& in, const DailyRecord& record) {
  Recording recording{.date = record.date, .result = {.score = record.best}};
  std::string input;
  in.read("rules_version", recording.rules_version, 0, largest_count);
  in.read_hex("hash", recording.result.hash);
  in.read("input", input, most_encoded_bytes(longest_attempt));
  Result<std::vector<Command>> commands = decode_commands(input);
  if (commands) {
    recording.commands = std::move(*commands);
  } else {
    in.reject("input", commands.error());
  }
  return recording;
}

Result<DailyRecord> read_record(const Json& json) {
  const JsonReader in(json);
  DailyRecord record{.date = read_date(in), .attempts = 1, .streak = 1};
  in.read("best", record.best, 0, largest_amount);
  in.read("attempts", record.attempts, 1, largest_count);
  in.read("streak", record.streak, 1, largest_count);
  if (in.has("replay")) record.recording = read_recording(in.object("replay"), record);
  return in.result().transform([&] { return record; });
}

Result<std::vector<DailyRecord>> read_records(const Json& list) {
  if (!list.is_null() && !list.is_array()) return failure("must be a list");
  if (std::ssize(list.items()) > DailyBook::most_records) return failure("holds too many days");
  std::vector<DailyRecord> records;
  for (const Json& item : list.items()) {
    Result<DailyRecord> record = read_record(item);
    if (!record) return failure("has a wrong day: " + record.error());
    if (!records.empty() && record->date <= records.back().date) return failure("must be in order of date");
    records.push_back(std::move(*record));
  }
  return records;
}

}  // namespace

Json DailyBook::to_json() const {
  Json days = Json::array();
  for (const DailyRecord& each : records_) days.push(record_json(each));
  Json json = Json::object({{"ghost", shows_ghost}, {"days", days}});
  // One that has not begun belongs to no date yet.
  if (attempt_ && !attempt_->commands().empty())
    json.set("attempt", stored_commands(attempt_->commands())).set("date", attempt_->challenge().date.text());
  return json;
}

Result<DailyBook> DailyBook::from_json(const Json& json) {
  DailyBook book;
  if (json.is_null()) return book;
  const JsonReader in(json);
  in.read("ghost", book.shows_ghost);
  if (Result<std::vector<DailyRecord>> records = read_records(json["days"])) {
    book.records_ = std::move(*records);
  } else {
    in.reject("days", records.error());
  }
  if (in.has("attempt")) {
    const JsonReader attempt = in.object("attempt");
    book.begin(read_date(attempt));
    for (const Command command : read_stored_commands(attempt, longest_attempt)) book.step(command);
  }
  return in.result().transform([&] { return book; });
}

}  // namespace qm::farm
