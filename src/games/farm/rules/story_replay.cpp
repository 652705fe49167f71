#include "games/farm/rules/story_replay.hpp"

#include <algorithm>
#include <cmath>

#include "core/hash.hpp"

namespace qm::farm {
namespace {

// Bounds the work of a file that holds nothing but empty days.
constexpr std::size_t max_entries = 100'000;

std::unexpected<std::string> unknown(const std::string& key, const Json& entry) {
  constexpr std::size_t longest_quotation = 40;
  const auto value = entry[key].text();
  if (!value) return failure("has no text under \"" + key + "\"");
  return failure("has an unknown \"" + key + "\": " + Json(value->substr(0, longest_quotation)).dump());
}

// Each of these fails on a malformed entry, and otherwise tells whether the rules accepted it.

Result<bool> run_day(Story& story, const Json& entry) {
  const auto input = entry["input"].text();
  if (!input) return failure("has no input");
  const Result<std::vector<Command>> commands = decode_commands(*input);
  if (!commands) return failure("has input that " + commands.error());
  const bool begun = story.begin_day().has_value();
  for (const Command command : *commands) story.step(command);
  const bool all_played = story.day_commands().size() == commands->size();
  return story.end_day() && begun && all_played;
}

Result<bool> run_buy(Story& story, const Json& entry) {
  const Upgrade* const upgrade = find_upgrade(entry["id"].text().value_or(""));
  if (!upgrade) return unknown("id", entry);
  return story.buy(*upgrade).has_value();
}

Result<bool> run_claim_goal(Story& story, const Json& entry) {
  const auto type = std::ranges::find(plant_types, entry["id"].text().value_or(""), &PlantType::id);
  if (type == plant_types.end()) return unknown("id", entry);
  return story.claim_goal(type->kind).has_value();
}

template <Outcome (Story::*Do)()>
Result<bool> run_plain(Story& story, const Json& /*entry*/) {
  return (story.*Do)().has_value();
}

struct Verb {
  std::string_view name;
  Result<bool> (*run)(Story&, const Json&);

  Json entry() const { return Json::object({{"do", name}}); }
  Json entry(std::string_view key, std::string_view value) const {
    return Json::object({{"do", name}, {std::string(key), value}});
  }
};

constexpr Verb day_verb{"day", run_day};
constexpr Verb buy_verb{"buy", run_buy};
constexpr Verb claim_verb{"claim_goal", run_claim_goal};
constexpr Verb replant_verb{"replant", run_plain<&Story::replant>};
constexpr Verb bank_verb{"visit_seed_bank", run_plain<&Story::visit_seed_bank>};
constexpr Verb continue_verb{"continue", run_plain<&Story::continue_after_ending>};

constexpr std::array verbs{day_verb, buy_verb, claim_verb, replant_verb, bank_verb, continue_verb};

ReplayResult result_of(const Story& story) {
  return {std::floor(story.state().lifetime.coins_earned), story.hash()};
}

}  // namespace

Result<ReplayResult> rerun_story(const Replay& replay) {
  if (replay.commands.items().size() > max_entries) return failure("the replay has too many commands");
  Story story(seed_from_text(replay.seed));
  int number = 0;
  int refused = 0;
  for (const Json& entry : replay.commands.items()) {
    ++number;
    const auto verb = std::ranges::find(verbs, entry["do"].text().value_or(""), &Verb::name);
    const Result<bool> accepted = verb == verbs.end() ? unknown("do", entry) : verb->run(story, entry);
    if (!accepted) return failure("the replay's command " + std::to_string(number) + " " + accepted.error());
    if (!*accepted) ++refused;
  }
  ReplayResult result = result_of(story);
  // A true recording holds only accepted commands, so a run that met others must not pass for it.
  if (refused > 0) result.hash = Hasher().add(result.hash, refused).value();
  return result;
}

void StoryLog::day(std::span<const Command> commands) {
  entries_.push(day_verb.entry("input", encode_commands(commands)));
}
void StoryLog::buy(const Upgrade& upgrade) { entries_.push(buy_verb.entry("id", upgrade.id)); }
void StoryLog::claim_goal(PlantKind plant) { entries_.push(claim_verb.entry("id", type_of(plant).id)); }
void StoryLog::replant() { entries_.push(replant_verb.entry()); }
void StoryLog::visit_seed_bank() { entries_.push(bank_verb.entry()); }
void StoryLog::continue_after_ending() { entries_.push(continue_verb.entry()); }

Replay StoryLog::replay(std::string_view seed, const Story& story) const {
  return {.game = std::string(game_id),
          .rules_version = rules_version,
          .seed = std::string(seed),
          .setup = Json::object({{"mode", story_mode}}),
          .commands = entries_,
          .recorded = result_of(story)};
}

}  // namespace qm::farm
