#include "games/shooter/view/models/mode_models.hpp"

#include "games/shooter/view/models/finishes.hpp"
#include "games/shooter/view/models/motifs.hpp"
#include "games/shooter/view/team_look.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {

using namespace models;

namespace {

using namespace finish;
using gfx::at;
using gfx::Finish;
using gfx::MeshKit;
using gfx::Transform;

void build_bomb(MeshKit& kit, int /*variant*/) {
  const Finish paint{rgb(0x3C8CE0), gfx::Pattern::none, 0.6f, 0.25f};
  kit.lathe({{0, 0}, {0.22f, 0}, {0.22f, 0.07f}}, iron);
  kit.lathe({{0.2f, 0.06f}, {0.3f, 0.16f}, {0.3f, 0.48f}, {0.22f, 0.6f}, {0, 0.63f}}, paint);
  kit.lathe({{0.31f, 0.26f}, {0.31f, 0.38f}}, yellow);
  kit.cylinder(up(0.6f), up(0.74f), 0.045f, brass);
  kit.torus(up(0.76f), up(), 0.17f, 0.028f, paint);
  for (const float side : both_sides) {
    kit.box({0.17f * side, 0.66f, 0}, {0.035f, 0.2f, 0.12f}, paint);
    kit.capsule({0.13f * side, 0.16f, -0.31f}, {0.13f * side, 0.5f, -0.31f}, 0.055f, shiny(rgb(0xC8452F)));
  }
  kit.cylinder({0, 0.33f, -0.28f}, {0, 0.33f, -0.38f}, 0.1f, cream);
  kit.box({0, 0.36f, -0.385f}, {0.02f, 0.08f, 0.01f}, hollow);
}

constexpr Finish marking{.colour = palette::white, .glow = 0.8f, .dyed = true};

void build_ring(MeshKit& kit, int /*variant*/) {
  const auto round = kit.magnified(12);
  kit.lathe({{1, 0}, {1, 0.012f}}, marking);
  kit.lathe({{1, 0.012f}, {0.93f, 0.012f}}, marking);
}

void build_letter(MeshKit& kit, int site) {
  const auto stroke = [&](std::initializer_list<Vec2> points) {
    for (const Vec2* from = points.begin(); from + 1 < points.end(); ++from) {
      const Vec3 along{from[1].x - from->x, 0, from->y - from[1].y};
      const auto laid = kit.placed(gfx::facing(Vec3{from->x, 0, -from->y} + along / 2, along));
      kit.box({}, {0.14f, 0.012f, length(along) + 0.1f}, marking);
    }
  };
  if (site == 0) {
    stroke({{-0.34f, -0.44f}, {0, 0.44f}, {0.34f, -0.44f}});
    return stroke({{-0.18f, -0.16f}, {0.18f, -0.16f}});
  }
  stroke({{-0.26f, 0.02f},
          {0.12f, 0.02f},
          {0.25f, 0.14f},
          {0.25f, 0.32f},
          {0.12f, 0.44f},
          {-0.26f, 0.44f},
          {-0.26f, -0.44f},
          {0.16f, -0.44f},
          {0.3f, -0.31f},
          {0.3f, -0.11f},
          {0.16f, 0.02f}});
}

void build_howl(MeshKit& kit) {
  const auto side_on = kit.placed(Transform{}.turned(gfx::pi / 2));
  kit.cylinder({0.04f, 0.03f, 0}, {0.08f, 0.03f, 0}, 0.33f, lit(rgb(0xFFF2B0), 0.8f));
  kit.slab({{-0.22f, -0.34f},
            {0.16f, -0.34f},
            {0.13f, -0.08f},
            {0.3f, 0.14f},
            {0.16f, 0.1f},
            {0.22f, 0.3f},
            {0.02f, 0.16f},
            {-0.08f, 0.12f},
            {-0.25f, 0.16f},
            {-0.15f, 0},
            {-0.24f, -0.12f}},
           0.22f, shiny(rgb(0x5A5C8C)));
}

void build_potion(MeshKit& kit) {
  kit.lathe({{0, -0.32f}, {0.2f, -0.28f}, {0.28f, -0.12f}, {0.22f, 0.04f}},
            {rgb(0xFF4C8C), gfx::Pattern::none, 0.9f, 0.6f});
  kit.lathe({{0.22f, 0.04f}, {0.08f, 0.14f}, {0.08f, 0.26f}, {0.12f, 0.28f}}, glass);
  kit.cone(up(0.24f), up(0.38f), 0.07f, 0.09f, matt(palette::wood));
  kit.box({0, -0.12f, 0}, {0.2f, 0.065f, 0.57f}, cream);
  kit.box({0, -0.12f, 0}, {0.065f, 0.2f, 0.572f}, cream);
}

void build_lantern(MeshKit& kit) {
  kit.cone(up(-0.34f), up(-0.24f), 0.23f, 0.17f, brass);
  kit.lathe({{0.14f, -0.24f}, {0.2f, -0.06f}, {0.13f, 0.14f}}, lit(rgb(0xFFF6C0)));
  kit.cone(up(0.12f), up(0.26f), 0.22f, 0.05f, brass);
  kit.torus(up(0.3f), {0, 0, 1}, 0.09f, 0.022f, brass);
  for (const float side : both_sides) kit.box({0.2f * side, -0.06f, 0}, {0.035f, 0.4f, 0.035f}, brass);
}

void build_ghost(MeshKit& kit) {
  const Finish sheet = lit(rgb(0xE4F4FF), 0.6f);
  kit.lathe({{0, -0.26f}, {0.28f, -0.32f}, {0.22f, 0}, {0.2f, 0.18f}, {0.12f, 0.3f}, {0, 0.33f}}, sheet);
  for (const float side : both_sides) {
    kit.cone({0.16f * side, -0.02f, 0}, {0.38f * side, 0.1f, 0}, 0.08f, 0.02f, sheet);
    kit.ellipsoid({0.08f * side, 0.14f, -0.18f}, {0.04f, 0.06f, 0.03f}, hollow);
  }
  kit.ellipsoid({0, 0, -0.21f}, {0.05f, 0.055f, 0.03f}, hollow);
}

// A heart with wings and a halo.
void build_resurrection(MeshKit& kit) {
  const Finish heart{palette::tomato, gfx::Pattern::none, 0.7f, 0.5f};
  kit.cone(up(-0.28f), up(-0.01f), 0.01f, 0.19f, heart);
  kit.torus(up(0.27f), {0, 1, -0.4f}, 0.13f, 0.028f, lit(palette::corn));
  for (const float side : both_sides) {
    kit.ball({0.09f * side, 0.04f, 0}, 0.13f, heart);
    const auto wing = kit.placed(mirrored(side).turned(gfx::pi / 2));
    kit.slab({{0.16f, -0.06f},
              {0.32f, -0.06f},
              {0.3f, 0.02f},
              {0.42f, 0.06f},
              {0.37f, 0.12f},
              {0.46f, 0.24f},
              {0.18f, 0.12f}},
             0.05f, lit(palette::white, 0.6f));
  }
}

void build_power(MeshKit& kit, int variant) {
  constexpr std::array others{build_howl, build_potion, build_lantern, build_ghost, build_resurrection};
  if (variant == static_cast<int>(Power::pumpkin)) return add_lantern_gourd(kit, Transform{}.scaled(0.32f));
  others[variant - static_cast<int>(Power::howl)](kit);
}

// The team's shape is on its front and back, and on a pennant over the head.
void build_bib(MeshKit& kit, int variant) {
  const auto team = static_cast<Team>(variant);
  const Finish cloth = lit(colour_of(team), 0.3f);
  kit.lathe({{0.455f, 0.58f}, {0.445f, 0.82f}, {0.405f, 1.02f}, {0.32f, 1.23f}}, cloth);
  kit.cylinder({-0.2f, 0.9f, 0.42f}, {-0.26f, 2.3f, 0.5f}, 0.016f, cream);
  const auto add_shape = [&](const Transform& frame, float radius, const Finish& finish) {
    const auto placed = kit.placed(frame);
    std::vector<Vec3> rim(team == Team::red ? 3 : 10);
    for (std::size_t i = 0; i < rim.size(); ++i) {
      const Vec2 spoke = gfx::direction(gfx::pi / 2 + gfx::full_turn * i / rim.size()) * radius *
                         (team == Team::red ? 1.25f : 1);
      rim[i] = {-spoke.x, spoke.y, 0};
    }
    kit.face(rim, finish);
  };
  for (const float yaw : {0.f, gfx::pi}) {
    add_shape(Transform{}.turned(yaw).moved({0, 0.86f, -0.448f}).pitched(0.14f), 0.15f,
              lit(palette::white, 0.5f));
    for (const float cross : {0.f, gfx::pi / 2})
      add_shape(at({-0.26f, 2.36f, 0.5f}).turned(yaw + cross), 0.17f, lit(colour_of(team), 0.9f));
  }
}

}  // namespace

void models::add_lantern_gourd(MeshKit& kit, const Transform& frame) {
  const auto placed = kit.placed(frame);
  const Finish rind{rgb(0xF67A1C), gfx::Pattern::none, 0.4f, 0.35f};
  const Finish candlelight = lit(rgb(0xFFE860));
  const int lobes = close_up(kit) ? 7 : 0;
  kit.ellipsoid({}, {0.96f, 0.84f, 0.94f}, rind);
  for (int lobe = 1; lobe < lobes; ++lobe) {
    const auto round =
        kit.placed(Transform{}.turned(gfx::full_turn * (lobe + (lobe < 4 ? 0.25f : -0.25f)) / lobes));
    const auto coarse = kit.coarser(0.7f);
    kit.ellipsoid({0, 0, -0.52f}, {0.46f, 0.86f, 0.54f}, rind);
  }
  kit.cone(up(0.75f), {0.12f, 1.2f, 0}, 0.17f, 0.09f, green);
  for (const float side : both_sides) {
    const auto half = kit.placed(mirrored(side));
    kit.face({{0.56f, 0.12f, -0.79f}, {0.12f, 0.14f, -0.95f}, {0.46f, 0.5f, -0.68f}}, candlelight);
    kit.face({{0, -0.32f, -0.9f}, {0.58f, -0.2f, -0.76f}, {0.34f, -0.52f, -0.71f}, {0, -0.58f, -0.74f}},
             candlelight);
  }
}

gfx::Model bomb_model() { return {build_bomb}; }
gfx::Model ring_model() { return {build_ring}; }
gfx::Model letter_model(int site) { return {build_letter, site}; }
gfx::Model power_model(Power power) {
  return power == Power::none ? gfx::Model{} : gfx::Model{build_power, static_cast<int>(power)};
}
gfx::Model bib_model(Team team) {
  return team == Team::none ? gfx::Model{} : gfx::Model{build_bib, static_cast<int>(team)};
}

}  // namespace qm::shooter
