#include "games/shooter/rules/streaks/airspace.hpp"

#include "core/maths.hpp"

namespace qm::shooter {
namespace {

struct Circuit {
  // Of the map's half width and length, but within the two limits.
  float share = 0;
  float narrowest = 0;
  float widest = 0;
  // Over the highest roof.
  float height = 0;
  float speed = 0;
};

constexpr Circuit circuit_of(Streak kind) {
  return kind == Streak::hawk      ? Circuit{0.55f, 12, 28, 5, 8}
         : kind == Streak::chopper ? Circuit{0.8f, 26, 44, 14, 7}
                                   : Circuit{0.8f, 32, 46, 50, 13};
}

// Aircraft of a kind keep clear of each other on so many levels.
constexpr int lanes = 3;
constexpr float lane_height = 3.5f;
// It comes in from this much further out and higher up.
constexpr float approach_width = 0.7f;
constexpr float approach_height = 12;
constexpr float missile_run = 135;

}  // namespace

Airspace::Airspace(const Map& map) : centre_(level(map.bounds.centre())), half_(map.bounds.size() / 2) {
  for (const Solid& solid : map.solids)
    if (solid.stops != Stops::bodies) roof_ = std::max(roof_, solid.box.high.y);
}

Craft Airspace::placed(Craft craft, float age) const {
  const Circuit circuit = circuit_of(craft.kind);
  const auto radius = [&](float half) {
    return std::clamp(half * circuit.share, circuit.narrowest, circuit.widest);
  };
  const Vec3 radii{radius(half_.x), 0, radius(half_.z)};
  const float angle = craft.bearing - age * tick_seconds * circuit.speed * 2 / (radii.x + radii.z);
  const auto sine = static_cast<float>(maths::sin(angle));
  const auto cosine = static_cast<float>(maths::cos(angle));
  const float short_of = 1 - clamp01(age / arrival_ticks);
  const float away = short_of * short_of;
  const float height =
      roof_ + circuit.height + ((craft.id + lanes - 1) % lanes) * lane_height + away * approach_height;
  craft.position = centre_ + radii * Vec3{cosine, 0, sine} * (1 + away * approach_width) + up(height);
  craft.yaw = angles_of(radii * Vec3{sine, 0, -cosine}).yaw;
  return craft;
}

Vec3 Airspace::launch_point(float yaw) const {
  return centre_ - direction_of({yaw, missile_launch_pitch}) * missile_run;
}

}  // namespace qm::shooter
