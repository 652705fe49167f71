#include "games/shooter/view/match/creatures_view.hpp"

#include <utility>

#include "games/shooter/view/match/things_view.hpp"
#include "games/shooter/view/models/creature_models.hpp"
#include "games/shooter/view/models/mode_models.hpp"
#include "games/shooter/view/models/motion.hpp"

namespace qm::shooter {
namespace {

using gfx::Blot;
using gfx::Transform;
using models::ramp;
using models::swell;

// Only the nearest few are finely cut, and only within this.
constexpr float close_by = 11;
constexpr int most_close = 9;
constexpr Vec3 hip{0.19f, 0.46f, 0};
constexpr Vec3 shoulder{0.4f, 1.12f, -0.02f};
constexpr Colour warning = rgb(0xFF5A1C);

// Angles are radians.
struct Walk {
  float metres_a_step = 1;
  float leg_swing = 0;
  // Forward, from side to side, and up with each step.
  float lean = 0;
  float roll = 0;
  float bounce = 0;
  // From hanging straight down, and to and fro.
  float arms = 0;
  float arm_swing = 0;
  // How much less the left leg does.
  float limp = 0;
  // The legs go together.
  bool hops = false;
};

// By CreatureKind: a limp with arms out, a sprint, a hop, a waddle and a stamp.
constexpr std::array<Walk, creature_kind_count> walks{{
    {1.1f, 0.75f, 0.1f, 0.13f, 0.04f, 1.45f, 0.15f, 0.6f},
    {1.2f, 1.15f, 0.2f, 0.04f, 0.07f, 0.3f, 1.2f},
    {1.5f, 0.6f, 0.06f, 0, 0.18f, 0.7f, 0.4f, 0, true},
    {0.7f, 0.4f, -0.08f, 0.2f, 0.03f, 0.25f, 0.3f},
    {1.6f, 0.6f, 0.04f, 0.07f, 0.08f, 0.5f, 0.6f},
    {},
}};

// What an act adds to the walk.
struct Gesture {
  float lean = 0;
  float roll = 0;
  float rise = 0;
  // In place of the walk's, as far as `armed` says.
  float arms = 0;
  float armed = 0;
  float swelling = 0;
};

Gesture gesture_of(const Creature& creature, float seconds) {
  const ActTiming timing = timing_of(creature.act);
  const float time = seconds * ticks_per_second / std::max(1, timing.ticks);
  const float blow = static_cast<float>(timing.blow) / std::max(1, timing.ticks);
  const float windup = swell(time, 0, blow * 0.7f, blow * 0.8f, blow + 0.01f);
  const float follow = swell(time, blow * 0.8f, blow + 0.01f, blow + 0.15f, 1);
  switch (creature.act) {
    case Act::walking: return {};
    case Act::rising:
      if (creature.kind == CreatureKind::dummy) return {.lean = -1.5f * gfx::wobble(time * 1.5f)};
      return {.roll = 0.2f * std::sin(time * 14) * (1 - time),
              .rise = -1.5f * (1 - gfx::ease_out(time)),
              .arms = 2.9f,
              .armed = 1 - ramp(time, 0.6f, 1)};
    case Act::striking:
      return {.lean = 0.3f * follow - 0.15f * windup,
              .arms = 0.7f + 2.2f * windup,
              .armed = std::max(windup, follow)};
    case Act::spitting: return {.lean = 0.3f * follow - 0.3f * windup, .swelling = 0.16f * windup};
    case Act::stunned:
      return {.lean = 0.12f * std::cos(seconds * 6), .roll = 0.14f * std::sin(seconds * 6), .armed = 1};
    case Act::slamming:
      return {.lean = 0.55f * follow - 0.25f * windup,
              .rise = 0.35f * windup,
              .arms = 1 + 2.1f * windup,
              .armed = std::max(windup, follow)};
    case Act::pawing:
      return {.lean = 0.4f * ramp(time, 0, 0.4f),
              .roll = 0.06f * std::sin(seconds * 40),
              .arms = -0.9f,
              .armed = 1};
    case Act::charging: return {.lean = 0.45f, .arms = -0.9f, .armed = 1};
  }
  return {};
}

// The ground that the boss is about to sweep.
void draw_warning(gfx::Renderer& renderer, const Creature& boss, float seconds) {
  const Vec3 feet = boss.body.position;
  const float due = seconds * ticks_per_second / std::max(1, timing_of(boss.act).blow);
  if (boss.act == Act::slamming && due < 1) {
    renderer.draw(ring_model(), gfx::at(feet + up(0.03f)).scaled(slam_radius), {.dye = warning, .level = 0});
    renderer.decal(feet, up(), slam_radius * due, {Blot::disc, warning.faded(0.4f), 0, 0.4f});
  }
  if (boss.act != Act::pawing) return;
  const float run = charge_speed * timing_of(Act::charging).ticks * tick_seconds;
  for (int pace = 1; pace * 1.5f < run; ++pace)
    renderer.decal(feet + direction_of({boss.yaw, 0}) * (pace * 1.5f), up(), charge_width * 0.8f,
                   {Blot::disc, warning.faded(0.3f + 0.15f * std::sin(seconds * 14 - pace)), 0, 0.4f});
}

}  // namespace

void CreaturesView::advance(const Creatures& creatures, float seconds) {
  clock_ += seconds;
  for (std::size_t i = 0; i < creatures.size(); ++i) {
    const Creature& creature = creatures[i];
    Puppet& puppet = puppets_[i];
    if (!creature.present) continue;
    if (puppet.id != creature.id)
      puppet = {.id = creature.id, .phase = creature.id * 2.4f, .health = creature.health};
    const float speed = length(level(creature.body.velocity));
    const float told = creature.act_ticks * tick_seconds;
    const bool astray =
        std::exchange(puppet.act, creature.act) != creature.act || std::abs(told - puppet.act_seconds) > 0.1f;
    puppet.act_seconds = astray ? told : puppet.act_seconds + seconds;
    puppet.pace = gfx::approach(puppet.pace, clamp01(speed / 3), 10, seconds);
    puppet.phase += gfx::pi * speed * seconds / walks[static_cast<std::size_t>(creature.kind)].metres_a_step;
    puppet.sting = std::exchange(puppet.health, creature.health) > creature.health
                       ? 1
                       : std::max(0.f, puppet.sting - seconds * 8);
  }
}

void CreaturesView::draw_one(gfx::Renderer& renderer, const Creature& creature, const Puppet& puppet,
                             bool near) const {
  const Walk& walk = walks[static_cast<std::size_t>(creature.kind)];
  const Gesture gesture = gesture_of(creature, puppet.act_seconds);
  const float size = species(creature.kind).size;
  const float step = std::sin(puppet.phase) * puppet.pace;
  const float sway = creature.kind == CreatureKind::dummy ? 0 : 0.04f * std::sin(clock_ * 1.7f + puppet.id);
  const Transform feet = gfx::at(creature.body.position)
                             .turned(creature.yaw)
                             .scaled(size)
                             .moved(up(gesture.rise + walk.bounce * std::abs(step)));
  // It bends about its chest, so that its head stays near where it can be hit.
  const Vec3 pivot = up(creature.kind == CreatureKind::dummy ? 0 : 1.1f);
  const float girth = 1 + gesture.swelling + 0.06f * puppet.sting;
  const Transform trunk =
      feet.scaled({girth, build::eye_height(creature.stoop) / build::eye_height(0), girth}) *
      models::about(pivot, Transform{}
                               .pitched(0.12f * puppet.sting - walk.lean * puppet.pace - gesture.lean)
                               .rolled(walk.roll * step + gesture.roll + sway));
  gfx::ModelStyle style{.flash = creature.shock_ticks > 0 ? rgb(0x2FA8FF).faded(0.6f)
                                                          : palette::white.faded(0.55f * puppet.sting),
                        .outlined = true,
                        .beacon = creature.kind == CreatureKind::dummy     ? palette::ink
                                  : creature.kind == CreatureKind::pumpkin ? warning
                                                                           : rgb(0xB4FF3C),
                        .level = near ? 1 : 3};
  renderer.draw(creature_model(creature.kind), trunk, style);
  style.dye = hide_of(creature.kind);
  style.level = 2;
  for (const float side : {-1.f, 1.f}) {
    const float swing = step * (walk.hops ? 1 : side);
    const float arm = mix(walk.arms - walk.arm_swing * swing + sway * side * 2, gesture.arms, gesture.armed);
    const Vec3 across{side, 1, 1};
    renderer.draw(creature_arm(creature.kind),
                  trunk.moved(shoulder * across).pitched(arm).rolled(-side * 0.22f), style);
    renderer.draw(creature_leg(creature.kind),
                  trunk.moved(hip * across).pitched(walk.leg_swing * swing * (side < 0 ? 1 - walk.limp : 1)),
                  style);
  }
  for (int star = 0; star < 3 && creature.act == Act::stunned; ++star) {
    const Vec2 round = gfx::direction(clock_ * 5 + star * 2.1f) * 0.4f;
    renderer.billboard(trunk.point({round.x, 2.15f, round.y}), 0.13f,
                       {Blot::star, palette::corn, clock_ * 4, 0.5f});
  }
}

void CreaturesView::draw(gfx::Renderer& renderer, const World& world, const Creatures& creatures,
                         Vec3 eye) const {
  const auto gap_to = [eye](const Creature& creature) {
    return distance(creature.body.position + up(1.2f), eye);
  };
  for (std::size_t i = 0; i < creatures.size(); ++i) {
    const Creature& creature = creatures[i];
    // Nobody wants to see one from within.
    if (!creature.present || gap_to(creature) < 0.65f * species(creature.kind).size) continue;
    const auto is_nearer = [&](const Creature& other) {
      return other.present && gap_to(other) < gap_to(creature);
    };
    const bool near =
        creature.kind == CreatureKind::pumpkin ||
        (gap_to(creature) < close_by && std::ranges::count_if(creatures, is_nearer) < most_close);
    draw_one(renderer, creature, puppets_[i], near);
    draw_shadow(renderer, world, creature.body.position, 0.75f * species(creature.kind).size);
    draw_warning(renderer, creature, puppets_[i].act_seconds);
  }
}

}  // namespace qm::shooter
