#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <utility>
#include <vector>

#include "gfx/scene/transform.hpp"
#include "platform/colour.hpp"

namespace qm::gfx {

// Painted by the shader, at its real size in metres, in shades of the finish's colour.
enum class Pattern : std::uint8_t {
  none,
  plaster,
  planks,
  brick,
  tin,
  straw,
  grass,
  dirt,
  concrete,
  tiles,
  leaves,
  grain,
  // Coats are for models only. They have colours of their own, which the finish's darkens, and run on
  // unbroken from one piece to the next.
  mud,
  rashers,
  gilt
};

struct Finish {
  Colour colour;
  Pattern pattern = Pattern::none;
  // 0 to 1: a toy's highlight, and light of its own.
  float gloss = 0;
  float glow = 0;
  // Multiplied by the dye that it is drawn with: a sabre's colour, a team's, a camouflage.
  bool dyed = false;
};

// A mesh may bend at this many rigid bones.
inline constexpr int max_bones = 16;

struct Mesh;

// Builds a mesh from rounded, chunky shapes. Curves get as many sides as their size deserves at the kit's
// level of detail, so one function makes a model for near and for far.
class MeshKit {
 private:
  struct State {
    Transform frame;
    int bone = 0;
    float roundness = 1;
    float nearness = 1;
    Finish (*refinish)(Finish) = nullptr;
    // While it is posed: the bones, and the frame that they are in.
    std::span<const Transform> bones;
    Transform posed_in;
  };

 public:
  // Undoes a change of frame or bone at the end of its scope.
  class [[nodiscard]] Scope {
   public:
    Scope(MeshKit& kit, const State& next) : kit_(&kit), before_(std::exchange(kit.state_, next)) {}
    Scope(Scope&& other) noexcept : kit_(std::exchange(other.kit_, nullptr)), before_(other.before_) {}
    Scope& operator=(Scope&&) = delete;
    ~Scope() {
      if (kit_ != nullptr) kit_->state_ = before_;
    }

   private:
    MeshKit* kit_;
    State before_;
  };

  MeshKit(Mesh& mesh, float detail) : mesh_(mesh), detail_(detail) {}

  // 1 for a model seen from close by, down to about 0.25 for far away or the low preset. Leave out small
  // parts when it is low.
  float detail() const { return detail_; }

  // Within the present frame. A frame that mirrors still gives faces that look outward.
  Scope placed(const Transform& frame);
  Scope on_bone(int bone);
  // Curves get this share of their usual sides: for what is lumpy anyway, or never seen from close by.
  Scope coarser(float share);
  // For what is held up to the eye: curves get the sides of ones `factor` times as large.
  Scope magnified(float factor);
  // Every finish goes through `change`.
  Scope refinished(Finish (*change)(Finish));
  // Builds each part where its bone has gone, which makes a rigid statue of a model that bends.
  Scope posed(std::span<const Transform> bones);

  // For a circle of this radius in the present frame.
  int sides(float radius) const;

  void box(Vec3 centre, Vec3 size, const Finish& finish, float bevel = 0);
  void ball(Vec3 centre, float radius, const Finish& finish);
  void ellipsoid(Vec3 centre, Vec3 radii, const Finish& finish);
  void capsule(Vec3 from, Vec3 to, float radius, const Finish& finish);
  // Closed at both ends.
  void cylinder(Vec3 from, Vec3 to, float radius, const Finish& finish);
  void cone(Vec3 from, Vec3 to, float from_radius, float to_radius, const Finish& finish);
  // `radius` is to the middle of the tube, and `thickness` is the tube's own radius.
  void torus(Vec3 centre, Vec3 axis, float radius, float thickness, const Finish& finish);
  // Turns a profile of (radius, height) about Y. Going up the outside gives faces that look outward;
  // gentle corners are smoothed and sharp ones kept.
  void lathe(std::span<const Vec2> profile, const Finish& finish);
  void lathe(std::initializer_list<Vec2> profile, const Finish& finish);
  // Along a smooth curve through the points, closed at both ends.
  void tube(std::span<const Vec3> points, float from_radius, float to_radius, const Finish& finish);
  void tube(std::initializer_list<Vec3> points, float from_radius, float to_radius, const Finish& finish);
  // A side view of (forward, up) points, convex or not and in either order, given a thickness across X.
  void slab(std::span<const Vec2> outline, float thickness, const Finish& finish, float bevel = 0);
  void slab(std::initializer_list<Vec2> outline, float thickness, const Finish& finish, float bevel = 0);
  // Flat and convex, and seen from the side where its corners run anticlockwise.
  void face(std::span<const Vec3> corners, const Finish& finish);
  void face(std::initializer_list<Vec3> corners, const Finish& finish);
  // A smooth surface through rows of `across` points, seen from the side where each row runs to the right
  // and the rows go up. Only a `solid` one is outlined.
  void sheet(std::span<const Vec3> points, int across, const Finish& finish, bool solid);

 private:
  class Shaper;

  bool shows_bevel(float bevel) const;

  Mesh& mesh_;
  float detail_;
  State state_;
};

// A mesh, as the function that builds it. Like an Art, it is built on first use, once for each variant and
// level of detail, so the function must depend on nothing but its arguments.
struct Model {
  void (*build)(MeshKit& kit, int variant) = nullptr;
  int variant = 0;

  constexpr Model with(int other_variant) const { return {build, other_variant}; }
  constexpr explicit operator bool() const { return build != nullptr; }
};

}  // namespace qm::gfx
