#include "games/shooter/view/preferences.hpp"

#include "core/json_reader.hpp"
#include "games/shooter/maps/maps.hpp"
#include "games/shooter/net/messages.hpp"
#include "platform/platform.hpp"

namespace qm::shooter {
namespace {

constexpr int largest_count = Career::largest_count;

struct NumberField {
  std::string_view key;
  float Preferences::* member;
  ui::Range range;
};

constexpr NumberField number_fields[] = {
    {"sensitivity", &Preferences::sensitivity, Preferences::sensitivity_range},
    {"thumb_sensitivity", &Preferences::thumb_sensitivity, Preferences::thumb_sensitivity_range},
    {"aim_sensitivity", &Preferences::aim_sensitivity, Preferences::aim_sensitivity_range},
    {"field_of_view", &Preferences::field_of_view, Preferences::field_of_view_range},
    {"render_scale", &Preferences::render_scale, Preferences::render_scale_range},
};

constexpr std::pair<std::string_view, bool Preferences::*> switches[] = {
    {"inverted", &Preferences::inverted},
    {"aim_assist", &Preferences::aim_assist},
    {"cup_calls", &Preferences::cup_calls},
    {"killcam", &Preferences::killcam},
};

constexpr std::pair<std::string_view, int Career::*> totals[] = {
    {"matches", &Career::matches},       {"wins", &Career::wins},
    {"kills", &Career::kills},           {"deaths", &Career::deaths},
    {"hints_seen", &Career::hints_seen}, {"online_matches", &Career::online_matches},
    {"head_kills", &Career::head_kills}, {"most_kills", &Career::most_kills},
    {"zones", &Career::zones},           {"bombs", &Career::bombs},
    {"best_wave", &Career::best_wave},
};

std::string read_id(const JsonReader& reader, std::string_view key) {
  std::string id;
  reader.read(key, id, max_id_bytes);
  return id;
}

template <typename Enum>
void read_choice(const JsonReader& reader, std::string_view key, std::span<const std::string_view> ids,
                 Enum& choice) {
  const auto found = std::ranges::find(ids, read_id(reader, key));
  if (found != ids.end()) choice = static_cast<Enum>(found - ids.begin());
}

void read_loadout(const JsonReader& reader, Loadout& loadout) {
  for (std::size_t slot = 0; slot < slot_ids.size(); ++slot) {
    const std::optional<WeaponId> kind = find_weapon(read_id(reader, slot_ids[slot]));
    if (kind && weapon(*kind).slot == static_cast<Slot>(slot)) loadout.weapons[slot] = *kind;
  }
  read_choice(reader, "saber_colour", saber_colour_ids, loadout.saber_colour);
}

void read_match(const JsonReader& reader, Preferences& chosen) {
  if (const std::string map = read_id(reader, "map"); map == Preferences::random_map || find_map(map))
    chosen.map = map;
  if (const Mode* mode = find_mode(read_id(reader, "mode"))) chosen.mode = mode->id;
  read_choice(reader, "difficulty", difficulty_ids, chosen.difficulty);
  reader.read("bots", chosen.bots, -largest_count, largest_count);
  chosen.bots = std::clamp(chosen.bots, Preferences::fewest_bots, Preferences::most_bots);
  reader.read("minutes", chosen.minutes, -largest_count, largest_count);
  if (!std::ranges::contains(Preferences::match_minutes, chosen.minutes)) chosen.minutes = 0;
}

void read_options(const JsonReader& reader, Preferences& chosen) {
  for (const auto& [key, member, range] : number_fields) {
    double value = chosen.*member;
    reader.read(key, value, -largest_count, largest_count);
    chosen.*member = std::clamp<double>(value, range.low, range.high);
  }
  for (const auto& [key, member] : switches) reader.read(key, chosen.*member);
  read_choice(reader, "looks", looks_ids, chosen.looks);
}

void read_network(const JsonReader& reader, const Json& json, NetworkChoices& chosen) {
  const std::string_view server = json["server"].text().value_or("");
  if (platform::is_server_address(server)) chosen.server = server;
  reader.read("graph", chosen.graph);
  chosen.room = RoomSettings::from_json(json["room"]).value_or(RoomSettings{});
  read_choice(reader, "voice", voice_reach_ids, chosen.voice);
  reader.read("open_microphone", chosen.open_microphone);
}

// Before version 3 there were no killstreaks to list, and a room that banned no power-up should not ban them.
void admit_streaks(Permits& permits) {
  Permits widened = permits;
  widened.allow(PowerUp::streaks, true);
  if (widened.power_ups == Permits::all_power_ups) permits = widened;
}

}  // namespace

Json Save::to_json() const {
  const Preferences& chosen = preferences;
  Json json = Json::object({{"skin", chosen.skin}, {"dance", chosen.dance}});
  for (std::size_t slot = 0; slot < slot_ids.size(); ++slot)
    json.set(slot_ids[slot], weapon(chosen.loadout.weapons[slot]).id);
  json.set("saber_colour", saber_colour_ids[static_cast<std::size_t>(chosen.loadout.saber_colour)]);
  json.set("map", chosen.map);
  json.set("mode", chosen.mode);
  json.set("difficulty", difficulty_ids[static_cast<std::size_t>(chosen.difficulty)]);
  json.set("bots", chosen.bots);
  json.set("minutes", chosen.minutes);
  for (const auto& [key, member, range] : number_fields)
    json.set(key, std::round(chosen.*member * 100.0) / 100);
  for (const auto& [key, member] : switches) json.set(key, chosen.*member);
  json.set("looks", looks_ids[static_cast<std::size_t>(chosen.looks)]);

  Json record = Json::object();
  for (const auto& [key, member] : totals) record.set(key, career.*member);
  const Json online = Json::object({{"server", network.server},
                                    {"graph", network.graph},
                                    {"room", network.room.to_json()},
                                    {"voice", voice_reach_ids[static_cast<std::size_t>(network.voice)]},
                                    {"open_microphone", network.open_microphone}});
  return Json::object({{"preferences", json}, {"career", record}, {"network", online}});
}

Result<Save> Save::from_json(const Json& json, int version) {
  Save save;
  const JsonReader reader(json);
  const JsonReader chosen = reader.object("preferences");
  save.preferences.skin = wearable({.skin = read_id(chosen, "skin")}, {}).skin;
  save.preferences.dance = free_dance_or_first(read_id(chosen, "dance"));
  read_loadout(chosen, save.preferences.loadout);
  read_match(chosen, save.preferences);
  read_options(chosen, save.preferences);
  const JsonReader record = reader.object("career");
  for (const auto& [key, member] : totals) record.read(key, save.career.*member, 0, largest_count);
  read_network(reader.object("network"), json["network"], save.network);
  if (version < 3) admit_streaks(save.network.room.permits);
  return reader.result().transform([&save] { return save; });
}

}  // namespace qm::shooter
