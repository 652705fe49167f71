#pragma once

#include <array>

#include "games/shooter/rules/figure.hpp"
#include "games/shooter/view/models/skins.hpp"

namespace qm::shooter::models {

// Each limb's left bone comes just before its right.
enum class Bone {
  trunk,
  head,
  eyes,
  tail,
  ear,
  upper_arm = ear + 2,
  forearm = upper_arm + 2,
  hand = forearm + 2,
  leg = hand + 2,
  foot = leg + 2,
};

constexpr int bone_index(Bone bone, float side = -1) { return static_cast<int>(bone) + (side > 0 ? 1 : 0); }

// Where each bone has gone from the place that it was built at.
struct Skeleton {
  std::array<gfx::Transform, gfx::max_bones> all;

  gfx::Transform& operator()(Bone bone, float side = -1) { return all[bone_index(bone, side)]; }
  const gfx::Transform& operator()(Bone bone, float side = -1) const { return all[bone_index(bone, side)]; }
};

// Where he is built, standing with his arms out. Those of limbs are for the right.
namespace joint {

inline constexpr Vec3 head = up(build::eye_height(0));
inline constexpr Vec3 eyes = head + Vec3{0, 0.1f, -0.3f};
inline constexpr Vec3 ear = head + Vec3{0.23f, 0.23f, 0};
inline constexpr Vec3 neck = up(1.3f);
inline constexpr Vec3 seat = up(0.21f);
inline constexpr Vec3 tail{0, 0.52f, 0.39f};
inline constexpr Vec3 shoulder{0.32f, 1.1f, 0};
inline constexpr Vec3 elbow{0.44f, 0.84f, -0.06f};
inline constexpr Vec3 hand{0.5f, 0.57f, -0.16f};
inline constexpr Vec3 hip{0.19f, 0.46f, 0.01f};
inline constexpr Vec3 ankle{0.2f, 0.1f, 0};

constexpr Vec3 on(float side, Vec3 right) { return {right.x * side, right.y, right.z}; }

}  // namespace joint

gfx::Model pig_model(const Skin& skin);

// Round the origin. With a clear iris, his eyes are all pupil.
void add_pig_head(gfx::MeshKit& kit, Colour iris = {});

}  // namespace qm::shooter::models
