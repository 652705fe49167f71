#pragma once

#include <array>
#include <string>

#include "core/json.hpp"
#include "games/shooter/net/room_settings.hpp"
#include "games/shooter/rules/career.hpp"
#include "ui/settings.hpp"

namespace qm::shooter {

inline constexpr int save_version = 4;

enum class Looks : std::uint8_t { automatic, low, medium, high };
inline constexpr std::array<std::string_view, 4> looks_ids{"automatic", "low", "medium", "high"};

// What the player has chosen.
struct Preferences {
  static constexpr std::string_view random_map = "random";
  // 0 is the mode's usual time.
  static constexpr std::array match_minutes{0, 3, 5, 7, 10, 15, 20};
  static constexpr int fewest_bots = 4;
  static constexpr int most_bots = 6;
  static constexpr ui::Range sensitivity_range{0.1f, 4, 0.05f};
  static constexpr ui::Range thumb_sensitivity_range{0.3f, 3, 0.05f};
  static constexpr ui::Range aim_sensitivity_range{0.2f, 2, 0.05f};
  static constexpr ui::Range field_of_view_range{60, 100, 1};
  static constexpr ui::Range render_scale_range{0.5f, 1, 0.05f};

  // A guest's. Patron::look says what is worn.
  std::string skin = "classic";
  std::string dance = "moonwalk";
  Loadout loadout;
  std::string map = "arena";
  std::string mode = "deathmatch";
  Difficulty difficulty = Difficulty::hog;
  int bots = 5;
  int minutes = 0;
  // The mouse's, and a stick's or a finger's.
  float sensitivity = 1;
  float thumb_sensitivity = 1;
  // On top of the slowing that keeps a zoomed picture moving at the same speed.
  float aim_sensitivity = 1;
  // Vertical, in degrees.
  float field_of_view = 75;
  bool inverted = false;
  bool aim_assist = true;
  bool cup_calls = true;
  bool killcam = true;
  Looks looks = Looks::automatic;
  float render_scale = 1;

  bool operator==(const Preferences&) const = default;
};

// Whom the player's microphone reaches.
enum class VoiceReach : std::uint8_t { mute, all, team };
inline constexpr std::array<std::string_view, 3> voice_reach_ids{"mute", "all", "team"};

// What is remembered of online play.
struct NetworkChoices {
  // Empty for the usual one.
  std::string server;
  bool graph = false;
  // For the next room that the player creates.
  RoomSettings room;
  VoiceReach voice = VoiceReach::mute;
  // In place of pushing to talk.
  bool open_microphone = false;

  bool operator==(const NetworkChoices&) const = default;
};

struct Save {
  Preferences preferences;
  Career career;
  NetworkChoices network;

  Json to_json() const;
  // Absent keys and unknown ids get defaults, and numbers out of range are brought into it.
  static Result<Save> from_json(const Json& json, int version = save_version);

  bool operator==(const Save&) const = default;
};

}  // namespace qm::shooter
