#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "core/json.hpp"
#include "ui/controls.hpp"

namespace qm::ui {

struct Range {
  float low = 0;
  float high = 1;
  float step = 0.05f;
};

struct Settings {
  static constexpr int format_version = 1;
  static constexpr std::size_t max_name_length = 16;
  static constexpr Range volume_range{0, 1, 0.05f};
  static constexpr Range interface_size_range{0.8f, 1.5f, 0.1f};
  static constexpr Range dead_zone_range{0, 0.5f, 0.05f};
  static constexpr Range cursor_speed_range{0.5f, 2, 0.1f};

  // Empty follows the system.
  std::string language;
  std::string player_name;
  float master_volume = 0.8f;
  float music_volume = 0.6f;
  float effects_volume = 0.8f;
  float voice_volume = 0.8f;
  float interface_size = 1;
  bool large_text = false;
  // Unset follows the system.
  std::optional<bool> reduced_motion;
  float dead_zone = 0.2f;
  // For a cursor steered by a finger, a stick or keys.
  float cursor_speed = 1;
  // Only those that the player changed, by action id.
  std::map<std::string, Binding, std::less<>> bindings;

  Binding binding(const Action& action) const;
  // Takes the control away from wherever else among `siblings` it was, so that it never does two things.
  void bind(const Action& action, std::size_t slot, std::string_view control,
            std::span<const Action> siblings);

  Json to_json() const;
  // Absent keys get defaults, and values out of range are brought into it.
  static Result<Settings> from_json(const Json& json);

  bool operator==(const Settings&) const = default;
};

// Without control characters, and cut to the longest name allowed.
std::string tidy_name(std::string_view typed);

}  // namespace qm::ui
