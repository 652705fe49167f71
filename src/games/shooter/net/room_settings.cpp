#include "games/shooter/net/room_settings.hpp"

#include "core/json_reader.hpp"
#include "games/shooter/maps/maps.hpp"

namespace qm::shooter {
namespace {

constexpr std::size_t longest_id = 32;

template <typename Ids>
std::string one_of(const Ids& ids) {
  std::string list;
  for (const std::string_view id : ids) list.append(list.empty() ? "must be one of " : ", ").append(id);
  return list;
}

std::vector<std::string_view> map_ids() {
  std::vector<std::string_view> ids;
  for (const MapEntry& map : maps()) ids.push_back(map.id);
  ids.push_back(RoomSettings::random_map);
  return ids;
}

std::vector<std::string_view> online_mode_ids() {
  std::vector<std::string_view> ids;
  for (const Mode& mode : modes())
    if (mode.online) ids.push_back(mode.id);
  return ids;
}

// A bit for each weapon with this id or of this family.
std::uint32_t weapons_named(std::string_view id) {
  std::uint32_t bits = 0;
  for (const Weapon& each : weapons()) {
    if (each.id == id || family_ids[static_cast<std::size_t>(each.family)] == id)
      bits |= 1U << static_cast<int>(each.kind);
  }
  return bits;
}

std::uint32_t power_up_named(std::string_view id) {
  const auto found = std::ranges::find(power_up_ids, id);
  return found == power_up_ids.end() ? 0 : 1U << (found - power_up_ids.begin());
}

// A list of ids, or true or false for all or none.
void read_set(const JsonReader& reader, const Json& json, std::string_view key, std::uint32_t& bits,
              std::uint32_t (*named)(std::string_view)) {
  if (!reader.has(key)) return;
  if (const std::optional<bool> all = json[key].boolean()) {
    if (!*all) bits = 0;
    return;
  }
  if (!json[key].is_array()) return reader.reject(key, "must be a list of ids");
  bits = 0;
  for (const Json& item : json[key].items()) {
    const std::uint32_t more = named(item.text().value_or(""));
    if (more == 0) return reader.reject(key, "has an unknown id");
    bits |= more;
  }
}

void read_bots(const JsonReader& reader, const Json& json, RoomSettings& settings) {
  const std::optional<bool> wanted = json["bots"].boolean();
  if (!wanted) reader.read("bots", settings.bots, 0, max_players);
  reader.read("max_bots", settings.bots, 0, max_players);
  settings.bots = wanted.value_or(true) ? std::min(settings.bots, RoomSettings::fill) : 0;

  std::string difficulty(difficulty_ids[static_cast<std::size_t>(settings.difficulty)]);
  reader.read("difficulty", difficulty, longest_id);
  const auto found = std::ranges::find(difficulty_ids, difficulty);
  if (found == difficulty_ids.end()) return reader.reject("difficulty", one_of(difficulty_ids));
  settings.difficulty = static_cast<Difficulty>(found - difficulty_ids.begin());
}

}  // namespace

void RoomSettings::fit_map() {
  if (map != random_map) map = map_for(*find_mode(mode), map).id;
}

Result<> RoomSettings::check() const {
  if (map != random_map && find_map(map) == nullptr) return failure("map " + one_of(map_ids()));
  const Mode* found = find_mode(mode);
  if (found == nullptr || !found->online) return failure("mode " + one_of(online_mode_ids()));
  if (max_players < fewest_seats || max_players > shooter::max_players)
    return failure("max_players is out of range");
  if (bots < 0 || bots > fill) return failure("bots is out of range");
  if (minutes < 0 || minutes > most_minutes) return failure("minutes is out of range");
  if (!permits.valid()) return failure("weapons must keep a primary, a secondary and a melee weapon");
  return {};
}

Result<RoomSettings> RoomSettings::from_json(const Json& json) {
  RoomSettings settings;
  const JsonReader reader(json);
  reader.read("map", settings.map, longest_id);
  reader.read("mode", settings.mode, longest_id);
  reader.read("max_players", settings.max_players, fewest_seats, shooter::max_players);
  read_bots(reader, json, settings);
  reader.read("minutes", settings.minutes, 0, most_minutes);
  read_set(reader, json, "weapons", settings.permits.weapons, weapons_named);
  read_set(reader, json, "power_ups", settings.permits.power_ups, power_up_named);
  reader.read("chat", settings.chat);
  reader.read("public", settings.listed);
  reader.read("auto_start", settings.auto_start);
  return reader.result().and_then([&] { return settings.check(); }).transform([&] {
    if (!reader.has("map")) settings.map = find_mode(settings.mode)->usual_map;
    settings.fit_map();
    return settings;
  });
}

Json RoomSettings::to_json() const {
  Json weapon_list = Json::array();
  for (const Weapon& each : weapons())
    if (permits.allows(each.kind)) weapon_list.push(each.id);
  Json power_up_list = Json::array();
  for (std::size_t i = 0; i < power_up_ids.size(); ++i)
    if (permits.allows(static_cast<PowerUp>(i))) power_up_list.push(power_up_ids[i]);
  return Json::object({{"mode", mode},
                       {"map", map},
                       {"max_players", max_players},
                       {"bots", bots > 0},
                       {"max_bots", bots},
                       {"difficulty", difficulty_ids[static_cast<std::size_t>(difficulty)]},
                       {"minutes", minutes},
                       {"weapons", weapon_list},
                       {"power_ups", power_up_list},
                       {"chat", chat},
                       {"public", listed},
                       {"auto_start", auto_start}});
}

}  // namespace qm::shooter
