#include "games/shooter/view/models/motifs.hpp"

#include "gfx/tween.hpp"

namespace qm::shooter::models {

void add_star(gfx::MeshKit& kit, const gfx::Transform& frame, float radius, const gfx::Finish& finish) {
  constexpr int points = 5;
  const auto scope = kit.placed(frame);
  const auto corner = [](float turn, float reach) {
    const float angle = turn * gfx::full_turn / points;
    return Vec3{std::sin(angle) * reach, std::cos(angle) * reach, 0};
  };
  for (int i = 0; i < points; ++i) {
    const auto turn = static_cast<float>(i);
    kit.face(
        {{}, corner(turn - 0.5f, radius * 0.46f), corner(turn, radius), corner(turn + 0.5f, radius * 0.46f)},
        finish);
  }
}

void add_emblem(gfx::MeshKit& kit, const gfx::Transform& frame, float height, const gfx::Finish& pennant,
                const gfx::Finish& star) {
  const gfx::Transform unit = frame.scaled(height);
  for (const float side : both_sides) {
    const auto half = kit.placed(unit * mirrored(side));
    kit.face({{0, 0.5f, 0}, {0.38f, 0.5f, 0}, {0.38f, -0.5f, 0}, {0, -0.24f, 0}}, pennant);
  }
  add_star(kit, unit.moved({0, 0.12f, -0.02f}), 0.29f, star);
}

}  // namespace qm::shooter::models
