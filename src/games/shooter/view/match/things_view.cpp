#include "games/shooter/view/match/things_view.hpp"

#include "games/shooter/rules/flight.hpp"
#include "games/shooter/view/match/particles.hpp"
#include "games/shooter/view/models/armoury.hpp"
#include "games/shooter/view/streaks/craft_models.hpp"
#include "gfx/brush.hpp"

namespace qm::shooter {
namespace {

using gfx::Blot;

constexpr Colour smoke_colour = rgb(0xE4E0E8);
constexpr Colour arc_blue = rgb(0x2FA8FF);
constexpr Colour spark_blue = rgb(0x8FE3FF);
// By PickupKind.
constexpr Colour pickup_colours[] = {rgb(0x7BF06A), palette::corn, rgb(0xFF7A6A)};
// Nearer than this, a thing that has just left the player's hand would fill the picture.
constexpr float nearest_drawn = 0.7f;

// One solid ball hides exactly what the rules say it does, and the lumps and wisps on it make it a cloud.
void draw_cloud(gfx::Renderer& renderer, const Thing& cloud, float clock) {
  const bool sparing = renderer.quality() == gfx::Quality::low;
  const int lumps = sparing ? 16 : 26;
  constexpr float golden_angle = 2.39996f;
  const float radius = cloud_radius(cloud.age);
  renderer.draw(puff_model, gfx::at(cloud.position).scaled(radius * 0.88f),
                {.dye = palette::shade(smoke_colour, 0.08f)});
  for (int i = 0; i < lumps; ++i) {
    const Vec3 way =
        direction_of({i * golden_angle + clock * 0.06f, std::asin(1 - 1.25f * (i + 0.5f) / lumps)});
    const float size = radius * (0.33f + 0.05f * std::sin(clock * 0.9f + i * 1.9f));
    renderer.draw(puff_model, gfx::at(cloud.position + way * (radius * 0.7f)).scaled(size),
                  {.dye = smoke_colour});
    if (sparing && i % 2 != 0) continue;
    const float rise = std::fmod(clock * 0.22f + i * 0.618f, 1.f);
    renderer.billboard(
        cloud.position + way * (radius * mix(0.96f, 1.1f, rise)) + up(rise * 0.6f),
        size * mix(0.75f, 1.1f, rise),
        {Blot::puff, palette::shade(smoke_colour, 0.06f * (i % 3)).faded(0.85f * gfx::hop(rise)),
         i + clock * 0.15f});
  }
}

float depth_in_smoke(const Moment& moment, Vec3 point) {
  constexpr float fringe = 0.6f;
  float depth = 0;
  for (const Thing& thing : moment.things) {
    const float radius = thing.kind == ThingKind::cloud ? cloud_radius(thing.age) : 0;
    if (radius > 0)
      depth = std::max(depth, clamp01((radius * 1.15f - distance(point, thing.position)) / fringe));
  }
  return depth;
}

void draw_lightning(gfx::Renderer& renderer, Vec3 from, Vec3 to, gfx::Scatter& scatter) {
  constexpr int kinks = 5;
  Vec3 last = from;
  for (int i = 1; i <= kinks; ++i) {
    const Vec3 stray{scatter.between(-1, 1), scatter.between(-1, 1), scatter.between(-1, 1)};
    const Vec3 next = mix(from, to, static_cast<float>(i) / kinks) + stray * (i < kinks ? 0.22f : 0);
    renderer.streak(mix(last, next, -0.5f), next, 0.13f, {.colour = arc_blue});
    last = next;
  }
}

void draw_charge(gfx::Renderer& renderer, const Thing& stake, const Moment& moment, float clock) {
  const Vec3 top = stake.position - normalised(stake.velocity) * 0.4f;
  gfx::Scatter scatter(static_cast<std::uint32_t>(clock * 14) * 7919 + stake.id);
  renderer.billboard(top, 0.6f, {Blot::soft, arc_blue.faded(0.7f), 0, 0.3f});
  const float reach = nature_of(ThingKind::stake).blast.radius;
  for (int i = 0; i < 5; ++i) {
    const Vec3 way = direction_of({scatter.between(0, gfx::full_turn), scatter.between(0, 0.5f)});
    draw_lightning(renderer, top, top + way * (reach * scatter.between(0.4f, 1)), scatter);
  }
  for (const std::optional<Figure>& figure : moment.figures) {
    if (figure && figure->shocked && distance(figure->position, top) < reach + 1)
      draw_lightning(renderer, top, figure->position + up(0.8f), scatter);
  }
}

// It swells to warn of its burst, over the ground that that will cover.
void draw_swelling_gas(gfx::Renderer& renderer, const Thing& gas, float clock) {
  const Colour bile = rgb(0xB4E43C);
  const float due = static_cast<float>(gas.age) / lifetime(gas.kind);
  renderer.draw(fireball_model,
                gfx::at(gas.position).scaled(0.7f + 0.7f * due + 0.06f * std::sin(clock * 40)),
                {.dye = bile});
  renderer.decal(gas.position - up(), up(), nature_of(gas.kind).blast.radius,
                 {Blot::disc, bile.faded(0.15f + 0.25f * due), 0, 0.4f});
}

void draw_shell(gfx::Renderer& renderer, const Thing& shell, Vec3 eye, float clock) {
  constexpr float tail = 8;
  if (distance(shell.position, eye) < tail) return;
  renderer.draw(shell_model(shell.kind), gfx::at(shell.position).turned(clock * 14), {.outlined = true});
  renderer.streak(shell.position - normalised(shell.velocity) * tail, shell.position, 0.9f,
                  {.colour = rgb(0xFFA83A), .glow = 0.7f});
}

gfx::Transform pose_of(const Thing& thing, float clock) {
  const gfx::Transform flat = gfx::at(thing.position).turned(thing.id * 2.4f);
  const gfx::Transform flying =
      gfx::facing(thing.position, thing.velocity == Vec3{} ? -up() : thing.velocity);
  switch (thing.kind) {
    case ThingKind::rocket: return flying.rolled(clock * 9);
    case ThingKind::spit:
    case ThingKind::stake: return flying;
    case ThingKind::disc: return flying.turned(clock * 25);
    case ThingKind::bacon: {
      const float left = (lifetime(thing.kind) - thing.age) * tick_seconds;
      const float size = gfx::overshoot(thing.age * tick_seconds * 5) * gfx::ease_out(left * 4);
      const float sizzle = 0.05f * std::sin(clock * 38);
      return (thing.resting ? flat.moved(up(0.04f + std::abs(sizzle) * 0.5f)).rolled(sizzle)
                            : flat.pitched(clock * 11))
          .scaled(size);
    }
    default: return thing.resting ? flat.rolled(gfx::pi / 2) : flat.pitched(-clock * 12);
  }
}

}  // namespace

void draw_shadow(gfx::Renderer& renderer, const World& world, Vec3 above, float radius) {
  constexpr float highest = 5;
  const std::optional<Contact> floor = world.trace(above + up(0.3f), -up(), highest);
  if (!floor) return;
  const float nearness = 1 - floor->distance / highest;
  renderer.decal(floor->point, floor->normal, radius * mix(0.6f, 1, nearness),
                 {Blot::soft, rgb(0x241428).faded(0.6f * nearness)});
}

void draw_things(gfx::Renderer& renderer, const World& world, const Moment& moment, Vec3 eye, float clock) {
  for (const Thing& thing : moment.things) {
    if (thing.kind == ThingKind::cloud) {
      if (depth_in_smoke(moment, eye) < 1) draw_cloud(renderer, thing, clock);
      continue;
    }
    if (thing.kind == ThingKind::gas) {
      draw_swelling_gas(renderer, thing, clock);
      continue;
    }
    if (nature_of(thing.kind).cause == Cause::grill) {
      draw_shell(renderer, thing, eye, clock);
      continue;
    }
    if (distance(thing.position, eye) < nearest_drawn) continue;
    const bool blinks = thing.kind == ThingKind::cup && std::sin(0.0025f * thing.age * thing.age) > 0.5f;
    renderer.draw(thing_model(thing.kind), pose_of(thing, clock),
                  {.flash = palette::white.faded(blinks ? 0.7f : 0), .outlined = true});
    draw_shadow(renderer, world, thing.position, thing.kind == ThingKind::bacon ? 0.6f : 0.25f);
    const Vec3 behind = thing.position - normalised(thing.velocity) * std::min(1.6f, thing.age * 0.1f);
    if (thing.kind == ThingKind::rocket)
      renderer.streak(behind, thing.position, 0.3f, {.colour = rgb(0xFFA83A), .glow = 0.7f});
    if (thing.kind == ThingKind::disc)
      renderer.streak(behind, thing.position, 0.25f, {.colour = spark_blue.faded(0.7f), .glow = 0.6f});
    if (thing.kind == ThingKind::stake && thing.resting) draw_charge(renderer, thing, moment, clock);
  }
}

void draw_prize(gfx::Renderer& renderer, const gfx::Model& model, Vec3 floor, Colour colour, float clock) {
  renderer.decal(floor, up(), 0.75f, {Blot::soft, colour.faded(0.5f), 0, 0.6f});
  const Vec3 middle = floor + up(0.8f + 0.09f * std::sin(clock * 2.4f));
  // One level of detail, since an Invasion has dozens about.
  renderer.draw(model, gfx::at(middle).turned(clock * 1.6f), {.outlined = true, .level = 1});
}

void draw_pickups(gfx::Renderer& renderer, std::span<const PickupSpot> spots, std::uint32_t present,
                  float clock) {
  for (std::size_t i = 0; i < spots.size(); ++i) {
    const PickupSpot& spot = spots[i];
    const Colour colour = pickup_colours[static_cast<std::size_t>(spot.kind)];
    const bool there = (present >> i & 1) != 0;
    renderer.decal(spot.at, up(), 0.7f, {Blot::ring, colour.faded(there ? 0.9f : 0.3f), 0, 0.3f});
    if (there) draw_prize(renderer, pickup_model(spot.kind), spot.at, colour, clock + i);
  }
}

void draw_fog_within(gfx::Renderer& renderer, const Moment& moment, const gfx::Camera& camera, float clock) {
  constexpr float visibility = 1.5f;
  constexpr int wisps = 7;
  const float depth = depth_in_smoke(moment, camera.frame.origin);
  if (depth <= 0) return;
  renderer.billboard(camera.frame.point({0, 0, -visibility}), 8,
                     {Blot::square, palette::shade(smoke_colour, 0.16f).faded(depth)});
  // They hang in the world's directions, so that turning can be felt.
  for (int i = 0; i < 2 * wisps; ++i) {
    const Vec3 way =
        direction_of({i * gfx::pi / wisps + clock * 0.07f, 0.5f * std::sin(i * 2.1f + clock * 0.2f)});
    renderer.billboard(camera.frame.origin + way * (visibility * 0.8f), 0.55f,
                       {Blot::puff, smoke_colour.faded(0.5f * depth), i + clock * 0.1f});
  }
}

}  // namespace qm::shooter
