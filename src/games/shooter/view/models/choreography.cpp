#include "games/shooter/view/models/choreography.hpp"

#include <algorithm>

#include "games/shooter/rules/dances.hpp"
#include "games/shooter/view/models/finishes.hpp"
#include "games/shooter/view/models/motifs.hpp"
#include "games/shooter/view/models/pig_body.hpp"

namespace qm::shooter::models {
namespace {

void build_six_and_seven(gfx::MeshKit& kit, int /*variant*/) {
  for (const float side : both_sides) {
    const auto bone = kit.on_bone(bone_index(Bone::hand, side));
    // They are read from in front.
    const auto palm = kit.placed(gfx::at(joint::on(side, joint::hand) + up(0.16f)).turned(gfx::pi));
    if (side < 0) {
      kit.capsule({-0.1f, 0.3f, 0}, {0.1f, 0.3f, 0}, 0.042f, finish::blue);
      kit.capsule({0.1f, 0.3f, 0}, {-0.03f, 0, 0}, 0.042f, finish::blue);
    } else {
      kit.torus(up(0.09f), {0, 0, 1}, 0.085f, 0.04f, finish::green);
      kit.tube({{-0.085f, 0.09f, 0}, {-0.055f, 0.24f, 0}, {0.06f, 0.32f, 0}}, 0.04f, 0.04f, finish::green);
    }
  }
}

void build_rotor_blades(gfx::MeshKit& kit, int /*variant*/) {
  for (const float side : both_sides) {
    const auto bone = kit.on_bone(bone_index(Bone::hand, side));
    const auto palm = kit.placed(gfx::at(joint::on(side, joint::hand)).rolled(1.1f));
    kit.box({0, 0, -0.18f}, {0.2f, 0.03f, 0.3f}, finish::cream, 0.012f);
    kit.box({0, 0, -0.38f}, {0.2f, 0.03f, 0.1f}, finish::red, 0.012f);
  }
}

// Places that several dances put the right trotter in.
constexpr Pose on_hip{{0.47f, 0.7f, -0.1f}, 0, 0, 1};
constexpr Pose behind_ear{{0.47f, 1.53f, 0.04f}, 0, 0, 0.3f};
constexpr Pose held_out{{0.34f, 1.14f, -0.62f}};
constexpr Pose raised{{0.66f, 1.62f, -0.1f}};

constexpr Pose at_brim{{0.3f, 1.72f, -0.34f}};
constexpr Pose swung_back{{0.55f, 0.74f, 0.3f}};
constexpr Pose swung_forward{{0.56f, 0.72f, -0.2f}};
constexpr Pose shush{{0.05f, 1.38f, -0.53f}};
constexpr Pose across_belly{{-0.26f, 0.7f, -0.5f}};
constexpr Pose before_belly{{0.34f, 0.66f, -0.5f}};
constexpr Pose beside_belly{{0.48f, 0.66f, -0.34f}};
constexpr Pose swung_wide{{0.82f, 0.8f, -0.12f}};
constexpr Pose signal_up{{0.68f, 1.42f, -0.04f}};
constexpr Pose signal_down{{0.68f, 0.8f, -0.04f}, 0, 0, 2.5f};
constexpr Pose piston{{0.46f, 0.86f, -0.42f}, 0, 0, -1};
constexpr Pose dab_straight{{0.9f, 1.52f, 0.02f}};
constexpr Pose dab_bent{{-0.14f, 1.52f, -0.5f}, 0, 0, 1};
constexpr Pose tucked_left{{-0.03f, -0.03f, -0.05f}, -0.55f, -0.45f, -0.35f};
constexpr Pose on_shoulder{{-0.14f, 1.12f, -0.44f}};

// Every track's length goes into three seconds, so a dance in a match ends where it began.
// clang-format off
constexpr Choreography table[] = {
    {.id = "moonwalk", .still = 0.57f,
     .whole = {0.375f, {{{0.13f}, 0, 1.05f}, {{0.05f}, 0, 1.15f}, {{-0.05f}, 0, 1.15f}, {{-0.13f}, 0, 1.05f},
                        {{-0.13f}, 0, -1.05f}, {{-0.05f}, 0, -1.15f}, {{0.05f}, 0, -1.15f}, {{0.13f}, 0, -1.05f}}},
     .trunk = {0.1875f, {{{0, 0, -0.03f}, -0.1f}, {{0, 0.03f, -0.03f}, -0.13f}}},
     .head = {0.1875f, {{{0, 0, -0.04f}, -0.3f}, {{0, 0, 0.03f}, -0.2f}}},
     .hands = {0.375f, {at_brim, at_brim, at_brim, at_brim, swung_forward, swung_back, swung_forward, swung_back}, 4},
     .feet = {0.1875f, {{{0, 0, -0.2f}}, {{0, 0, 0.1f}}, {{0, 0.06f, 0.42f}, -0.4f}, {{0, 0.13f, -0.12f}, -1.05f}}, 2}},
    {.id = "mewing", .still = 0.4f,
     .trunk = {0.75f, {{{}, 0.06f, -0.15f}, {{}, 0.07f, -0.2f, 0.05f}, {{}, 0.05f, -0.3f, 0.07f}, {{}, 0.05f, -0.3f}}},
     .head = {0.375f, {{{}, 0.08f}, {{}, 0.05f, 0, -0.1f}, {{}, 0.08f}, {{}, 0.3f, -0.6f}, {{}, 0.38f, -0.7f},
                       {{}, 0.4f, -0.7f}, {{}, 0.38f, -0.7f}, {{}, 0.3f, -0.5f}}},
     .hands = {0.25f, {shush, shush, shush, shush, {{0.42f, 1.56f, -0.22f}}, {{0.28f, 1.36f, -0.32f}}, {{0, 1.3f, -0.4f}},
                       {{0.42f, 1.56f, -0.22f}}, {{0.28f, 1.36f, -0.32f}}, {{0, 1.3f, -0.4f}},
                       {{0.4f, 1.2f, -0.55f}}, {{0.3f, 1.25f, -0.6f}}}, 0, {on_hip}},
     .feet = {0.25f, {{{0.06f, 0, -0.12f}, 0, 0.3f}, {{0.06f, 0.04f, -0.12f}, 0.45f, 0.3f}}, 0, {{}}},
     .squint = 0.55f},
    {.id = "six_seven", .still = 0,
     .trunk = {0.1875f, {{{0.03f, -0.06f}, 0, -0.1f, -0.08f}, {}, {{-0.03f, -0.06f}, 0, 0.1f, 0.08f}, {}}},
     .head = {0.375f, {{{}, 0.05f, 0.3f, -0.2f}, {{}, 0.05f, -0.3f, 0.2f}}},
     .hands = {0.375f, {{{0.62f, 1.16f, -0.46f}, 0, 0, -2}, {{0.58f, 0.8f, -0.46f}, 0, 0, -2}}, 1},
     .feet = {0.375f, {{{0.06f, 0.05f}, -0.35f}, {{0.06f}}}, 1},
     .prop = build_six_and_seven},
    {.id = "floss", .still = 0,
     .trunk = {0.25f, {{{0.05f, -0.03f}, 0, 0.3f, 0.2f}, {{-0.05f, -0.03f}, 0, -0.3f, -0.2f}}},
     .head = {0.25f, {{{}, 0, 0, 0.08f}, {{}, 0, 0, -0.08f}}},
     .hands = {0.125f, {swung_wide, before_belly, across_belly, before_belly, swung_wide, before_belly, across_belly,
                        beside_belly, {{0.62f, 0.76f, 0.4f}}, beside_belly, across_belly, before_belly}, 6},
     .feet = {1, {{{0.08f}}}}},
    {.id = "robot", .still = 0.3f,
     .whole = {0.75f, {{}, {{}, 0, 0.6f}, {}, {{}, 0, -0.6f}}},
     .trunk = {0.375f, {{}, {}, {{}, 0, 0.3f}, {{0, -0.08f, -0.08f}, -0.18f}}},
     .head = {0.375f, {{}, {{}, 0, 0.7f}, {{}, 0, -0.7f}, {{}, 0, 0, 0.3f}, {}, {{}, 0, -0.7f}, {{}, 0, 0.7f}, {{}, -0.4f}}},
     .hands = {0.375f, {signal_down, signal_up, held_out, piston, signal_up, signal_down, piston, held_out}, 4},
     .feet = {0.375f, {{}, {}, {{0.04f, 0.15f, -0.16f}}, {}}, 2},
     .jerky = true},
    {.id = "chicken", .still = 0.125f,
     .whole = {0.75f, {{{}, 0, 0.3f}, {{}, 0, 0.9f}, {{}, 0, -0.3f}, {{}, 0, -0.9f}}},
     .trunk = {0.125f, {{{0, -0.13f, -0.04f}, -0.24f}, {{0, -0.05f, -0.04f}, -0.18f}}},
     .head = {0.125f, {{{0, 0, 0.04f}, 0.2f}, {{0, 0.03f, 0.04f}, 0.3f}, {{0, 0, -0.09f}, -0.5f}, {{}, 0.1f},
                       {{0, 0, -0.09f}, -0.5f}, {{}, 0.1f}}},
     .hands = {0.125f, {{{0.42f, 0.98f, -0.16f}, 0, 0, -0.8f}, {{0.44f, 0.98f, -0.16f}, 0, 0, 1.3f}}},
     .feet = {0.125f, {{{0.05f}}, {{0.12f, 0.22f, -0.2f}, -0.6f}, {{0.05f, 0.12f, 0.36f}, -0.9f}, {{0.05f}}, {{0.05f}},
                       {{0.05f}}}, 3}},
    {.id = "sneeze", .still = 1,
     .trunk = {0.25f, {{}, {up(0.03f), 0.06f}, {{0, 0.06f, 0.04f}, 0.12f}, {up(-0.1f), -0.1f, 0.2f, -0.1f},
                       {up(-0.08f), -0.08f, 0.2f, -0.1f}, {up(-0.08f), -0.08f, 0.2f, -0.1f},
                       {}, {up(0.03f), 0.06f}, {{0, 0.06f, 0.04f}, 0.12f}, {up(-0.1f), -0.1f, -0.2f, 0.1f},
                       {up(-0.08f), -0.08f, -0.2f, 0.1f}, {up(-0.08f), -0.08f, -0.2f, 0.1f}}},
     .head = {0.25f, {{{}, 0.1f}, {{}, 0.4f}, {{}, 0.65f}, tucked_left, tucked_left, tucked_left, {{}, 0.1f}, {{}, 0.4f},
                      {{}, 0.65f}, tucked_left.mirrored(), tucked_left.mirrored(), tucked_left.mirrored()}},
     .hands = {0.25f, {{{0.5f, 0.95f, -0.36f}}, {{0.56f, 1.1f, -0.34f}}, {{0.56f, 1.28f, -0.3f}}, dab_straight, dab_straight,
                       dab_straight, {{0.5f, 0.95f, -0.36f}}, {{0.56f, 1.1f, -0.34f}}, {{0.5f, 1.28f, -0.36f}}, dab_bent,
                       dab_bent, dab_bent}, 6},
     .feet = {0.75f, {{{0.03f}}, {{0.2f, 0.03f}, 0, 0.5f}, {{0.03f}}, {{0.03f}}}, 2},
     .squint = 0.75f},
    {.id = "wiggle", .still = 1.5f,
     .whole = {0.375f, {{}, {{}, 0, 0.6f}, {{}, 0, 2.1f}, {{}, 0, 2.4f}, {{}, 0, 2.9f}, {{}, 0, 2.6f}, {{}, 0, 2.1f},
                        {{}, 0, 0.5f}}},
     .trunk = {0.09375f, {{{0, -0.13f, -0.04f}, -0.17f, 0.2f, 0.2f}, {{0, -0.1f, -0.04f}, -0.28f},
                          {{0, -0.13f, -0.04f}, -0.17f, -0.2f, -0.2f}, {{0, -0.15f, -0.04f}, -0.04f}}},
     .head = {0.75f, {{}, {{}, 0, -0.9f, -0.1f}, {{}, 0, -1.2f, -0.1f}, {{}, 0, -0.9f}}},
     .hands = {1, {behind_ear}},
     .feet = {0.1875f, {{{0.14f}, 0, 0.4f}, {{0.14f, 0.05f}, -0.3f, 0.4f}}, 1}},
    {.id = "helicopter", .still = 0.03f,
     .whole = {0.75f, {{up(0.1f), 0, 0, 0.03f}, {up(0.16f), 0, 0, -0.03f}}},
     .head = {1, {{{}, 0.3f}}},
     .hands = {0.375f, {{{0.9f, 1.26f, 0}}, {{0.91f, 1.1f, 0}}}, 1},
     .feet = {0.1875f, {{{-0.05f, 0.08f, 0.08f}, -0.8f}, {{-0.05f, 0.08f, -0.06f}, -0.6f}}, 1},
     .turns_a_second = 5 / 3.f, .prop = build_rotor_blades},
    {.id = "passinho", .still = 0.375f,
     .whole = {0.25f, {{{-0.06f}, 0, 0.35f}, {{-0.03f}, 0, 0.1f}, {{0.06f}, 0, -0.35f}, {{0.03f}, 0, -0.1f}}},
     .trunk = {0.125f, {{up(-0.1f), 0.04f}, {up(0.02f), 0.1f, 0, 0.05f}, {up(-0.1f), 0.04f}, {up(0.02f), 0.08f, 0, 0.12f},
                        {up(-0.1f), 0.04f}, {up(0.02f), 0.1f, 0, -0.05f}, {up(-0.1f), 0.04f}, {up(0.02f), 0.08f, 0, -0.12f}}},
     .head = {0.25f, {{{}, -0.25f, 0.2f}, {{}, -0.1f, 0.3f, 0.15f}, {{}, -0.25f, -0.2f}, {{}, -0.1f, -0.3f, -0.15f}}},
     .hands = {0.25f, {{{0.3f, 0.95f, -0.48f}}, {{0.8f, 0.76f, -0.2f}}, {{0.62f, 0.85f, 0.2f}, 0, 0, 1},
                       {{0.5f, 1.4f, -0.36f}}}, 2},
     .feet = {0.125f, {{}, {{0.04f, 0.24f, -0.42f}, 0.8f}, {{-0.22f, 0, -0.26f}, 0, -0.7f}, {{0.36f, 0.26f, -0.1f}, 0.5f, 0.8f},
                       {{0.1f}, 0, 0.6f}, {{}, 0, -0.4f}, {{-0.04f, 0, 0.1f}, 0, 0.4f}, {}}, 4}},
    {.id = "macarena", .still = 1,
     .whole = {0.25f, {{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {{}, 0, -0.2f}, {up(0.16f), 0, 0.7f}}},
     .trunk = {0.25f, {{up(-0.04f), 0, 0, 0.07f}, {{}, 0, 0, -0.07f}, {up(-0.04f), 0, 0, 0.07f}, {{}, 0, 0, -0.07f},
                       {up(-0.04f), 0, 0, 0.07f}, {{}, 0, 0, -0.07f}, {up(-0.04f), 0, 0, 0.07f}, {up(-0.06f), 0, 0, -0.2f},
                       {up(-0.1f), 0, 0, 0.22f}, {up(-0.13f), 0, 0, -0.22f}, {up(-0.14f)}, {}}},
     .head = {0.25f, {{{}, 0, 0.15f, 0.1f}, {{}, 0, -0.15f, -0.1f}}},
     .hands = {0.25f, {held_out, held_out, on_shoulder, on_shoulder, behind_ear, behind_ear, on_hip, on_hip, on_hip, on_hip,
                       raised, raised}, 1},
     .feet = {0.25f, {{{0.04f}}, {{0.04f, 0.05f}, -0.35f}}, 1}},
};
// clang-format on

constexpr Choreography at_ease{.hands = {1.5f, {{{0.58f, 0.66f, -0.12f}}, {{0.6f, 0.68f, -0.1f}}}}};

static_assert(std::ranges::equal(table, dances, {}, &Choreography::id, &Dance::id));

// `place` is counted in poses.
Pose round_loop(std::span<const Pose> poses, float place, bool jerky) {
  if (poses.empty()) return {};
  const auto key = [&](int step) {
    return poses[(static_cast<std::size_t>(place) + poses.size() + step) % poses.size()];
  };
  const float t = place - std::floor(place);
  if (jerky) return key(-1) * (1 - ramp(t, 0, 0.35f)) + key(0) * ramp(t, 0, 0.35f);
  // Catmull-Rom.
  const float u = 1 - t;
  return key(-1) * (-0.5f * t * u * u) + key(0) * (1 + t * t * (1.5f * t - 2.5f)) +
         key(1) * (1 + u * u * (1.5f * u - 2.5f)) + key(2) * (-0.5f * u * t * t);
}

}  // namespace

const Choreography& choreography_of(int dance) {
  return dance >= 0 && dance < std::ssize(table) ? table[dance] : at_ease;
}

DanceStep step_of(const Choreography& dance, float seconds) {
  const auto right = [&](const Track& track) {
    return round_loop(track.poses, seconds / track.seconds_each, dance.jerky);
  };
  const auto left = [&](const Track& track) {
    const std::span<const Pose> poses = track.left.size() > 0 ? track.left : track.poses;
    return round_loop(poses, seconds / track.seconds_each + poses.size() - track.lag, dance.jerky).mirrored();
  };
  const Pose spin{.yaw = std::remainder(seconds * dance.turns_a_second, 1.f) * gfx::full_turn};
  const Pose hanging{-joint::hand};
  return {.whole = right(dance.whole) + spin,
          .trunk = right(dance.trunk),
          .head = right(dance.head),
          .hands = {left(dance.hands) + hanging.mirrored(), right(dance.hands) + hanging},
          .feet = {left(dance.feet), right(dance.feet)}};
}

DanceStep blend(const DanceStep& from, const DanceStep& to, float share) {
  const auto between = [share](const Pose& a, const Pose& b) { return a * (1 - share) + b * share; };
  return {between(from.whole, to.whole),
          between(from.trunk, to.trunk),
          between(from.head, to.head),
          {between(from.hands[0], to.hands[0]), between(from.hands[1], to.hands[1])},
          {between(from.feet[0], to.feet[0]), between(from.feet[1], to.feet[1])}};
}

}  // namespace qm::shooter::models
