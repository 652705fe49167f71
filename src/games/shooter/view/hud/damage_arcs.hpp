#pragma once

#include <vector>

#include "games/shooter/rules/units.hpp"
#include "ui/ui.hpp"

namespace qm::shooter {

// Red arcs round the picture that point to where harm came from, and turn as the player does.
class DamageArcs {
 public:
  static constexpr float lifetime = 1.5f;
  static constexpr std::size_t most = 4;
  // Blows from directions closer than this share an arc.
  static constexpr float merging_degrees = 30;

  struct Arc {
    Vec3 source;
    float age = 0;
  };

  void add(Vec3 source, Vec3 eye);
  void advance(float seconds);
  void clear() { arcs_.clear(); }
  void draw(ui::Ui& ui, Vec3 eye, float yaw) const;

  const std::vector<Arc>& arcs() const { return arcs_; }
  // Clockwise from straight ahead, in radians.
  static float bearing(const Arc& arc, Vec3 eye, float yaw) {
    return turn_between(yaw, angles_of(arc.source - eye).yaw);
  }

 private:
  std::vector<Arc> arcs_;
};

}  // namespace qm::shooter
