#pragma once

#include <optional>

#include "games/shooter/view/models/finishes.hpp"
#include "games/shooter/view/models/motifs.hpp"
#include "gfx/tween.hpp"

// The mesh kit in a tailor's terms.
namespace qm::shooter::models {

// The shirt's outline as (radius, height), from the hem to the collar.
inline constexpr Vec2 shirt_profile[] = {{0.425f, 0.62f}, {0.425f, 0.72f}, {0.416f, 0.82f}, {0.399f, 0.92f},
                                         {0.374f, 1.02f}, {0.338f, 1.12f}, {0.285f, 1.22f}, {0.17f, 1.33f}};

// Stitches, studs and the like are left out below this level of detail.
inline bool within_reach(const gfx::MeshKit& kit) { return kit.detail() > 0.9f; }

// A sleeve stands on the wrist and runs up Y, toward the elbow.
enum class Form { trunk, head, sleeve };
constexpr float sleeve_radius(float from_wrist) { return 0.098f + 0.075f * from_wrist; }

// Lays flat shapes on a round form. A place is (radians round from the front, height); sizes are in metres.
class Cloth {
 public:
  // All that would lie below `lowest` is cut off.
  Cloth(gfx::MeshKit& kit, Form form, float lowest = -1);

  gfx::MeshKit& kit() const { return *kit_; }
  // The same, for what goes on top.
  Cloth over(float by = 0.003f) const;
  Vec3 point(Vec2 place) const;
  // With its −Z looking outward.
  gfx::Transform frame(Vec2 place) const;

  // The corners go round, either way.
  void patch(Vec2 a, Vec2 b, Vec2 c, Vec2 d, const gfx::Finish& finish) const;
  void band(Vec2 low, Vec2 high, const gfx::Finish& finish) const;
  void hoop(float low, float high, const gfx::Finish& finish) const;
  void stroke(std::initializer_list<Vec2> places, float width, const gfx::Finish& finish) const;
  void spot(Vec2 centre, Vec2 radii, const gfx::Finish& finish) const;
  void star(Vec2 centre, float radius, const gfx::Finish& finish) const;
  void bolt(Vec2 centre, float height, const gfx::Finish& finish) const;

 private:
  float radius(float height) const;
  Vec2 beside(Vec2 place, Vec2 metres) const;
  // Every second corner is drawn in to `waist` of the way out.
  void rosette(Vec2 centre, Vec2 radii, int corners, float waist, const gfx::Finish& finish) const;

  gfx::MeshKit* kit_;
  Form form_;
  float lowest_;
  // The most radians that one facet may span.
  float step_;
  float lift_;
};

// One row of a drape, which leaves `gap` radians open on either side of the front.
struct Row {
  float radius = 0;
  float height = 0;
  float gap = 0;
};

struct Hems {
  // The lowest edge goes up and down by this much.
  float scallop = 0;
  std::optional<gfx::Finish> lining;
  // Round the opening.
  std::optional<gfx::Finish> piping;
};

// Cloth that hangs round Y, from its lowest row up: a hood, a cape, an open coat.
void add_drape(gfx::MeshKit& kit, std::initializer_list<Row> rows, const gfx::Finish& finish,
               const Hems& hems = {});

// One of `count` places spread evenly round, in radians.
constexpr float round_by(float place, int count) {
  return place * gfx::full_turn / static_cast<float>(count);
}

}  // namespace qm::shooter::models
