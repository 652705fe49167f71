#pragma once

#include "games/shooter/view/models/finishes.hpp"
#include "games/shooter/view/models/motifs.hpp"

namespace qm::shooter::models {

inline constexpr float centimetre = 0.01f;

// A place on a weapon as its side view gives it: centimetres from the middle of the grip.
struct Spot {
  float forward = 0;
  float up = 0;
  float right = 0;

  constexpr Vec3 point() const { return Vec3{right, up, -forward} * centimetre; }
};

// A weapon's bones.
enum class Part { body, load, action, extra, first_string, second_string };
inline constexpr int part_count = 6;

// The mesh kit in a gunsmith's terms. All lengths are centimetres, and all side views are (forward, up).
class Bench {
 public:
  using Finish = gfx::Finish;

  explicit Bench(gfx::MeshKit& kit) : kit_(&kit) {}

  gfx::MeshKit& kit() const { return *kit_; }
  bool close_up() const { return models::close_up(*kit_); }
  gfx::MeshKit::Scope on(Part part) const { return kit_->on_bone(static_cast<int>(part)); }

  // Cut to a side view, with bevelled edges.
  void plate(std::initializer_list<Vec2> outline, float width, const Finish& finish, float right = 0) const;
  void block(Vec2 from, Vec2 to, float width, const Finish& finish, float right = 0) const;
  // These run forward. A profile is (forward, radius), from back to front.
  void pipe(Spot from, float to, float radius, const Finish& finish) const;
  void turned(Spot axis, std::initializer_list<Vec2> profile, const Finish& finish) const;
  void hoop(Spot centre, float radius, float thickness, const Finish& finish) const;
  // Its axle runs across.
  void wheel(Spot centre, float radius, float width, const Finish& finish) const;
  void rod(Spot from, Spot to, float radius, const Finish& finish) const;
  void spike(Spot from, Spot to, float from_radius, float to_radius, const Finish& finish) const;
  void bent(std::initializer_list<Spot> spots, float from_radius, float to_radius,
            const Finish& finish) const;
  void ball(Spot centre, float radius, const Finish& finish) const;
  void oval(Spot centre, Spot radii, const Finish& finish) const;

  // Fittings that many weapons share. Small ones leave themselves out from afar.
  void grip(const Finish& finish) const;
  void foregrip(float forward, float top, const Finish& finish) const;
  void bore(Spot mouth, float radius) const;
  void rivets(std::initializer_list<Vec2> places, float width, const Finish& finish = finish::brass) const;
  void vents(Vec2 first, int count, float step, float width, const Finish& finish = finish::hollow) const;
  void lashing(Spot first, int turns, float radius, const Finish& finish = finish::rope) const;
  void badge(Vec2 centre, float width, float height, const Finish& pennant, const Finish& star) const;
  // The same, on a face that looks back at the player.
  void rear_badge(Spot centre, float height, const Finish& pennant, const Finish& star) const;
  void knob(Spot at, const Finish& finish) const;
  // Each stands on `base`, and has the line of sight through `at`.
  void ring_sight(Spot at, float base, float radius, const Finish& finish) const;
  void notch_sight(Spot at, float base, const Finish& finish) const;
  void bead_sight(Spot at, float base, Colour bead = rgb(0x8CFF4A)) const;
  void lens(Spot at, float radius) const;

 private:
  gfx::MeshKit* kit_;
};

}  // namespace qm::shooter::models
