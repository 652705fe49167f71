// The story as stored data. These keys are a promise: never rename or reuse one. Adding one
// raises the save's version, so that an older program leaves the file alone and does not drop it.
#include "core/hash.hpp"
#include "core/json_reader.hpp"
#include "games/farm/rules/stored_commands.hpp"
#include "games/farm/rules/story.hpp"

namespace qm::farm {
namespace {

struct Total {
  std::string_view key;
  double Lifetime::* member;
};

constexpr auto totals = std::to_array<Total>({
    {"coins_earned", &Lifetime::coins_earned},
    {"coins_lost", &Lifetime::coins_lost},
    {"seeds_earned", &Lifetime::seeds_earned},
    {"ticks", &Lifetime::ticks},
    {"stomps", &Lifetime::stomps},
    {"criticals", &Lifetime::criticals},
    {"infestations", &Lifetime::infestations},
    {"bosses_defeated", &Lifetime::bosses_defeated},
    {"kings_defeated", &Lifetime::kings_defeated},
    {"fields_cleared", &Lifetime::fields_cleared},
    {"purchases", &Lifetime::purchases},
    {"best_day_coins", &Lifetime::best_day_coins},
    {"best_stomp", &Lifetime::best_stomp},
    {"furthest_field", &Lifetime::furthest_field},
});

// In the order of Mail.
constexpr auto mail_words = std::to_array<std::string_view>({"unsent", "pending", "read"});
constexpr std::size_t max_word_bytes = 32;

template <typename Value>
Json by_plant(const PerPlant<Value>& values) {
  Json json = Json::object();
  for (const PlantType& type : plant_types)
    if (values[type.kind] > 0) json.set(type.id, values[type.kind]);
  return json;
}

Json by_upgrade(const Levels& levels, std::span<const Upgrade> upgrades) {
  Json json = Json::object();
  for (const Upgrade& upgrade : upgrades)
    if (levels[upgrade] > 0) json.set(upgrade.id, levels[upgrade]);
  return json;
}

Json mail_json(const std::vector<Mail>& mail) {
  Json json = Json::object();
  for (std::size_t i = 0; i < mail.size(); ++i)
    if (mail[i] != Mail::unsent) json.set(letters()[i].id, mail_words[static_cast<std::size_t>(mail[i])]);
  return json;
}

Json lifetime_json(const Lifetime& lifetime) {
  Json json = Json::object({{"pulled", by_plant(lifetime.pulled)}});
  for (const Total& total : totals) json.set(total.key, lifetime.*total.member);
  return json;
}

void read_levels(const JsonReader& in, Levels& levels, std::span<const Upgrade> upgrades) {
  for (const Upgrade& upgrade : upgrades) {
    in.read(upgrade.id, levels[upgrade], 0, Upgrade::endless);
    // Not refused, or lowering a top level would spoil the saves that had reached it.
    levels[upgrade] = std::min(levels[upgrade], upgrade.top_level);
  }
}

void read_mail(const JsonReader& in, std::vector<Mail>& mail) {
  for (std::size_t i = 0; i < mail.size(); ++i) {
    std::string word(mail_words.front());
    in.read(letters()[i].id, word, max_word_bytes);
    const auto found = std::ranges::find(mail_words, word);
    if (found == mail_words.end()) return in.reject(letters()[i].id, "must be unsent, pending or read");
    mail[i] = static_cast<Mail>(found - mail_words.begin());
  }
}

void read_lifetime(const JsonReader& in, Lifetime& lifetime) {
  for (const PlantType& type : plant_types)
    in.object("pulled").read(type.id, lifetime.pulled[type.kind], 0, largest_amount);
  for (const Total& total : totals) in.read(total.key, lifetime.*total.member, 0, largest_amount);
}

void read_state(const JsonReader& in, StoryState& story) {
  in.require("seed");
  in.read_hex("seed", story.seed);
  in.read("harvest_fields", story.place.field, 0, largest_count);
  in.read("replants", story.place.harvest, 0, largest_count);
  in.read("progress", story.progress, 0, largest_amount);
  in.read("days", story.days, 0, largest_count);
  in.read("harvest_days", story.harvest_days, 0, largest_count);
  in.read("coins", story.coins, 0, largest_amount);
  in.read("seeds", story.seeds, 0, largest_amount);
  read_levels(in.object("upgrades"), story.levels, shed_tree());
  read_levels(in.object("seed_bank"), story.levels, seed_bank());
  for (const PlantType& type : plant_types)
    in.object("goals_claimed").read(type.id, story.goals_claimed[type.kind], 0, largest_count);
  read_mail(in.object("letters"), story.mail);
  in.read("ending_pending", story.ending_pending);
  in.read("seed_bank_unseen", story.seed_bank_unseen);
  read_lifetime(in.object("lifetime"), story.lifetime);
}

}  // namespace

Json Story::to_json() const {
  Json json = Json::object({{"seed", to_hex(state_.seed)},
                            {"harvest_fields", state_.place.field},
                            {"replants", state_.place.harvest},
                            {"progress", state_.progress},
                            {"days", state_.days},
                            {"harvest_days", state_.harvest_days},
                            {"coins", state_.coins},
                            {"seeds", state_.seeds},
                            {"upgrades", by_upgrade(state_.levels, shed_tree())},
                            {"seed_bank", by_upgrade(state_.levels, seed_bank())},
                            {"goals_claimed", by_plant(state_.goals_claimed)},
                            {"letters", mail_json(state_.mail)},
                            {"ending_pending", state_.ending_pending},
                            {"seed_bank_unseen", state_.seed_bank_unseen},
                            {"lifetime", lifetime_json(state_.lifetime)}});
  if (day_) json.set("day", stored_commands(commands_));
  return json;
}

Result<Story> Story::from_json(const Json& json) {
  const JsonReader in(json);
  Story story(0);
  read_state(in, story.state_);
  const std::vector<Command> commands = read_stored_commands(in.object("day"), max_day_ticks);
  if (const Result<> read = in.result(); !read) return failure(read.error());
  story.conclude({});
  if (in.has("day")) story.day_.emplace(plan_day(story.state_));
  for (const Command command : commands) story.step(command);
  return story;
}

std::uint64_t Story::hash() const {
  Hasher hasher;
  hasher.add(state_.seed, state_.place.field, state_.place.harvest, state_.progress, state_.days,
             state_.harvest_days);
  hasher.add(state_.coins, state_.seeds, state_.ending_pending, state_.seed_bank_unseen);
  // By id and only when in use, so that a new row in a table leaves recorded hashes alone.
  for (const Upgrade& upgrade : all_upgrades())
    if (level(upgrade) > 0) hasher.add(upgrade.id, level(upgrade));
  for (const PlantType& type : plant_types)
    if (goal(type.kind).visible()) hasher.add(type.id, goal(type.kind).pulled, goal(type.kind).claimed);
  // Letters, and totals that are only shown, decide nothing. They stay out so that more can be added.
  hasher.add(state_.lifetime.coins_earned, state_.lifetime.infestations, state_.lifetime.kings_defeated);
  if (day_) hasher.add(day_->hash());
  return hasher.value();
}

}  // namespace qm::farm
