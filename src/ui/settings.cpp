#include "ui/settings.hpp"

#include "core/utf8.hpp"

namespace qm::ui {
namespace {

constexpr std::size_t max_identifier_bytes = 64;

struct NumberField {
  std::string_view key;
  float Settings::* member;
  Range range;
};

constexpr NumberField number_fields[] = {
    {"master_volume", &Settings::master_volume, Settings::volume_range},
    {"music_volume", &Settings::music_volume, Settings::volume_range},
    {"effects_volume", &Settings::effects_volume, Settings::volume_range},
    {"voice_volume", &Settings::voice_volume, Settings::volume_range},
    {"interface_size", &Settings::interface_size, Settings::interface_size_range},
    {"dead_zone", &Settings::dead_zone, Settings::dead_zone_range},
    {"cursor_speed", &Settings::cursor_speed, Settings::cursor_speed_range},
};

constexpr std::pair<std::string_view, std::string Settings::*> text_fields[] = {
    {"language", &Settings::language},
    {"player_name", &Settings::player_name},
};

auto malformed(std::string_view key) { return failure(std::string(key) + " is malformed"); }

// In the order of a Binding.
constexpr std::string_view slot_keys[] = {"first", "second", "pad"};

Result<Binding> read_binding(const Json& slots) {
  Binding binding;
  for (std::size_t slot = 0; slot < binding.size(); ++slot) {
    binding[slot] = slots[slot_keys[slot]].text().value_or("");
    if (!slots.is_object() || binding[slot].size() > max_identifier_bytes) return malformed("bindings");
  }
  return binding;
}

}  // namespace

Binding Settings::binding(const Action& action) const {
  if (const auto changed = bindings.find(action.id); changed != bindings.end()) return changed->second;
  Binding binding;
  std::ranges::copy(action.defaults, binding.begin());
  // An action may be newer than the player's choices, and its defaults then give way to those.
  const std::string_view game = action.id.substr(0, action.id.find('.') + 1);
  for (const auto& [id, chosen] : bindings)
    for (std::string& control : binding)
      if (id.starts_with(game) && std::ranges::find(chosen, control) != chosen.end()) control.clear();
  return binding;
}

void Settings::bind(const Action& action, std::size_t slot, std::string_view control,
                    std::span<const Action> siblings) {
  for (const Action& sibling : siblings) {
    Binding changed = binding(sibling);
    std::ranges::replace(changed, control, "");
    if (sibling.id == action.id) changed[slot] = control;
    if (changed != binding(sibling)) bindings[std::string(sibling.id)] = changed;
  }
}

Json Settings::to_json() const {
  Json json;
  for (const auto& [key, member] : text_fields) json.set(key, this->*member);
  for (const auto& [key, member, range] : number_fields)
    json.set(key, std::round(this->*member * 100.0) / 100);
  json.set("large_text", large_text);
  if (reduced_motion) json.set("reduced_motion", *reduced_motion);
  Json& changed = json.set("bindings", Json::object());
  for (const auto& [id, slots] : bindings) {
    Json& binding = changed.set(id, Json::object());
    for (std::size_t slot = 0; slot < slots.size(); ++slot) binding.set(slot_keys[slot], slots[slot]);
  }
  return json;
}

Result<Settings> Settings::from_json(const Json& json) {
  if (!json.is_object()) return malformed("data");
  Settings settings;
  for (const auto& [key, member] : text_fields) {
    if (json[key].is_null()) continue;
    if (!json[key].text()) return malformed(key);
    settings.*member = tidy_name(*json[key].text());
  }
  for (const auto& [key, member, range] : number_fields) {
    if (json[key].is_null()) continue;
    if (!json[key].number()) return malformed(key);
    settings.*member = std::clamp<double>(*json[key].number(), range.low, range.high);
  }
  for (const std::string_view key : {"large_text", "reduced_motion"}) {
    if (!json[key].is_null() && !json[key].boolean()) return malformed(key);
  }
  settings.large_text = json["large_text"].boolean().value_or(false);
  settings.reduced_motion = json["reduced_motion"].boolean();
  for (const auto& [id, slots] : json["bindings"].members()) {
    const Result<Binding> binding = read_binding(slots);
    if (!binding) return failure(binding.error());
    settings.bindings[id] = *binding;
  }
  return settings;
}

std::string tidy_name(std::string_view typed) {
  std::u32string characters = utf8::decode(typed);
  std::erase_if(characters, [](char32_t c) { return !utf8::is_printable(c); });
  return utf8::encode(std::u32string_view(characters).substr(0, Settings::max_name_length));
}

}  // namespace qm::ui
