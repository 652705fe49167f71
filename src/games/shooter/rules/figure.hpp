#pragma once

#include <cstdint>

#include "games/shooter/rules/units.hpp"
#include "games/shooter/rules/weapons.hpp"

namespace qm::shooter {

// The pig's measures, which its model is built to.
namespace build {

inline constexpr float radius = 0.42f;
inline constexpr float height = 2;
inline constexpr float crouched_height = 0.65f * height;
// The head is a ball round the eye, and the trunk is an upright capsule from the floor to the chin.
inline constexpr float head_radius = 0.36f;
inline constexpr float eye_below_top = 0.4f;
inline constexpr float run_speed = 6.8f;

constexpr float height_at(float crouch) { return mix(height, crouched_height, crouch); }
constexpr float eye_height(float crouch) { return height_at(crouch) - eye_below_top; }

}  // namespace build

// From this much aim, a scope is at the eye: it is looked through, and is as exact as it gets.
inline constexpr float scope_at_eye = 0.85f;

// What the hands are busy with.
enum class Activity : std::uint8_t {
  ready,
  // Bringing a weapon up, after a change or a throw.
  raising,
  // From one shot or cut until the next is allowed: bolts and pumps are worked in this time.
  recovering,
  // The knife's heavy blow.
  stabbing,
  reloading,
  // Tilting a pump gun for its shells, and then each shell.
  opening,
  loading_shell,
  // Pulling a string; progress is the draw.
  drawing,
  // Holding the cup back; progress is the charge.
  winding_up,
  // Just after a cup, a smoke can or a stake has left the hand.
  throwing,
  inspecting,
  // Calling a killstreak: by radio, or standing at a laptop, where progress is its opening.
  calling,
  operating,
  dancing,
};

constexpr bool is_calling(Activity activity) {
  return activity == Activity::calling || activity == Activity::operating;
}
constexpr bool is_unarmed(Activity activity) { return is_calling(activity) || activity == Activity::dancing; }

enum class Camouflage : std::uint8_t { none, pigsty, bacon, gold };
inline constexpr std::array<std::string_view, 4> camouflage_ids{"none", "pigsty", "bacon", "gold"};
inline constexpr int kills_per_camouflage = 5;

// For so many kills with a weapon in one match.
constexpr Camouflage camouflage_for(int kills) {
  return static_cast<Camouflage>(std::min<int>(kills / kills_per_camouflage, camouflage_ids.size() - 1));
}

// All that can be seen of a living player from outside.
struct Figure {
  // Of the feet.
  Vec3 position;
  Vec3 velocity;
  // Where its shots go: recoil is included.
  Angles angles;
  // 0 to 1, as are `progress` and `aim`.
  float crouch = 0;
  bool grounded = true;
  WeaponId weapon = WeaponId::rifle;
  SaberColour saber_colour = SaberColour::blue;
  Activity activity = Activity::ready;
  float progress = 0;
  float aim = 0;
  // There is something in the magazine: an arrow on the string, a rocket in the tube.
  bool loaded = true;
  // Which of two blades, or which way one, cuts now.
  bool backhand = false;
  bool shocked = false;
  // Just born, and safe from harm.
  bool shielded = false;
  Camouflage camouflage = Camouflage::none;

  Vec3 eye() const { return position + up(build::eye_height(crouch)); }
  bool operator==(const Figure&) const = default;
};

}  // namespace qm::shooter
