#include "games/shooter/view/match/effects.hpp"

#include "games/shooter/rules/horde/powers.hpp"
#include "games/shooter/view/models/armoury.hpp"
#include "games/shooter/view/models/creature_models.hpp"

namespace qm::shooter {
namespace {

using gfx::Blot;

constexpr std::size_t most_stains = 120;
constexpr std::size_t most_tracers = 96;
constexpr float stain_seconds = 14;
constexpr float stuck_dart_seconds = 8;
constexpr float vapour_seconds = 0.7f;
constexpr float bullet_speed = 260;
constexpr float dart_speed = 110;
constexpr float tracer_length = 7;
constexpr float seconds_between_trails = 1.f / 30;

constexpr Colour tracer_colour = rgb(0xFFE08A);
constexpr Colour fire_light = rgb(0xFFB050);
constexpr Colour spark_blue = rgb(0x8FE3FF);
constexpr Colour slime = rgb(0x9CE03C);
constexpr Colour earth = rgb(0x6A5040);
constexpr Colour healing_green = rgb(0x8BF07A);

}  // namespace

void Effects::notice(const Event& event, Seat self) {
  const bool own = event.actor == self;
  switch (event.kind) {
    case EventKind::hurt:
      if (event.target != self && event.cause == Cause::weapon)
        bursts_.wound(event.at, event.has(Mark::head));
      break;
    case EventKind::died: return show_death(event);
    case EventKind::announced: return show_news(event);
    case EventKind::spawned: return own ? void() : bursts_.birth(event.at);
    case EventKind::landed:
      if (const auto floor = world_.trace(event.at, -up(), build::height); floor && event.power > 6)
        bursts_.dust(floor->point, std::min(1.5f, event.power / 9));
      break;
    case EventKind::swung: return show_cut(event);
    case EventKind::strafed: return show_strafing(event, own);
    case EventKind::dented: return bursts_.flak(event.at);
    case EventKind::exploded: return explode(event);
    case EventKind::bounced:
      if (static_cast<ThingKind>(event.amount) == ThingKind::disc) bursts_.sparks(event.at, spark_blue, 6);
      break;
    case EventKind::broke: return show_break(event);
    case EventKind::zapped:
      bursts_.sparks(event.at + up(0.4f), spark_blue, 8);
      glows_.push_back({event.at + up(0.6f), 6, rgb(0x2F7BFF).faded(0.35f), 0.2f});
      break;
    case EventKind::picked_up: return own ? void() : bursts_.twinkles(event.at, palette::corn);
    case EventKind::ate_bacon: return own ? void() : bursts_.twinkles(event.at, healing_green);
    default: break;
  }
}

void Effects::show_death(const Event& event) {
  if (is_player(event.target)) return bursts_.pop_of_pig(event.at);
  const auto kind = static_cast<CreatureKind>(event.creature);
  const float size = species(kind).size;
  const Vec3 middle = event.at + up(size);
  bursts_.billow(middle, size, hide_of(kind), 5);
  bursts_.scraps(middle, kind == CreatureKind::pumpkin ? palette::pig : palette::shade(hide_of(kind), 0.2f),
                 7 * size * size);
  if (kind != CreatureKind::dummy && kind != CreatureKind::skeleton)
    stain_nearest(event.at + up(0.1f), 0.8f * size, Blot::splat, slime.faded(0.45f));
}

void Effects::show_news(const Event& event) {
  if (event.is(News::slammed)) bursts_.shock_wave(event.at, slam_radius, fire_light);
  if (event.is(News::downed)) bursts_.blast(event.at, 7);
  if (event.is(News::zone_taken)) bursts_.party(event.at + up(), Zone::radius);
  if (!event.is(News::used_power)) return;
  const bool howl = event.power == static_cast<int>(Power::howl);
  if (howl || event.power == static_cast<int>(Power::potion))
    return bursts_.shock_wave(event.at, howl ? powers::howl_radius : powers::potion_radius,
                              howl ? spark_blue : healing_green);
  if (event.power != static_cast<int>(Power::pumpkin)) bursts_.birth(event.at);
}

void Effects::explode(const Event& event) {
  if (event.cause == Cause::smoke) return;
  if (event.cause == Cause::gas) return bursts_.billow(event.at, event.power * 0.7f, slime, 12);
  if (event.cause == Cause::bomb || streak_behind(event.cause))
    bursts_.shock_wave(event.at, event.power, fire_light);
  const bool small = event.cause == Cause::weapon && event.weapon == WeaponId::corn;
  glows_.push_back({event.at + up(0.3f), event.power * 2, fire_light, small ? 0.1f : 0.35f});
  if (small) return bursts_.popcorn(event.at, event.power);
  if (event.cause == Cause::cup) {
    bursts_.party(event.at, event.power);
    return stain_nearest(event.at, 1.3f, Blot::splat, rgb(0xE0A030).faded(0.6f));
  }
  bursts_.blast(event.at, event.power);
  stain_nearest(event.at, streak_behind(event.cause) ? event.power / 3 : 1.3f, Blot::scorch,
                palette::ink.faded(0.8f));
}

void Effects::show_break(const Event& event) {
  if (static_cast<ThingKind>(event.amount) == ThingKind::spit) {
    bursts_.scraps(event.at, slime, 6);
    return stain_nearest(event.at, 0.5f, Blot::splat, slime);
  }
  if (static_cast<ThingKind>(event.amount) != ThingKind::egg) return bursts_.sparks(event.at, spark_blue, 10);
  bursts_.splat(event.at, event.toward);
  stain_nearest(event.at, 0.36f, Blot::splat, rgb(0xFFF8E8));
  stain_nearest(event.at, 0.12f, Blot::disc, rgb(0xFFB81F));
}

void Effects::show_cut(const Event& swing) {
  const std::optional<Contact> wall =
      world_.trace(swing.at, normalised(swing.toward), weapon(swing.weapon).range);
  if (!wall) return;
  bursts_.sparks(wall->point + wall->normal * 0.05f, tracer_colour, 5);
  stain(wall->point, wall->normal, 0.14f, Blot::scorch, palette::ink.faded(0.7f));
}

// Bold enough to be seen from the sky. A gunner's own would come out of their eye, and so starts under it.
void Effects::show_strafing(const Event& event, bool own) {
  const Vec3 direction = normalised(event.toward - event.at);
  if (sky_gun(static_cast<Ordnance>(event.amount)).shell) return;
  const Vec3 muzzle =
      gfx::facing(event.at, direction).point(own ? Vec3{0.3f, -0.45f, -1.5f} : Vec3{0, 0, -1});
  if (tracers_.size() == most_tracers) tracers_.pop_front();
  tracers_.push_back({muzzle, event.toward, bullet_speed, 0.13f, true});
  const std::optional<Contact> wall = world_.trace(event.toward - direction * 0.3f, direction, 0.4f);
  if (!wall) return;
  bursts_.spurt(wall->point, palette::light(rgb(wall->solid->colour), 0.5f));
  if (wall->solid->drawn) stain(wall->point, wall->normal, 0.16f, Blot::hole, palette::ink.faded(0.9f));
}

void Effects::trail(const Craft& craft, Seat self) {
  if (craft.piloted && craft.owner == self) return;
  const bool burning = craft.passage == Passage::falling;
  const bool smoking = craft.can_be_hit() && craft.health < rule_of(craft.kind).health / 2;
  if (burning || craft.kind == Streak::missile || (smoking && bursts_.between(0, 1) < 0.3f))
    bursts_.plume(craft.position - direction_of({craft.yaw, 0}), craft.kind != Streak::missile, burning);
}

void Effects::stain(Vec3 at, Vec3 normal, float radius, Blot shape, Colour colour) {
  if (stains_.size() == most_stains) stains_.pop_front();
  stains_.push_back({at, normal, radius, {shape, colour, bursts_.between(0, gfx::full_turn)}});
}

// No larger than the face that it lies on has room for, or it would hang in the air past the edge.
void Effects::stain_nearest(Vec3 at, float radius, Blot shape, Colour colour) {
  constexpr Vec3 ways[] = {{0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, 1, 0}};
  constexpr float back_off = 0.02f;
  std::optional<Contact> nearest;
  for (const Vec3 way : ways) {
    const std::optional<Contact> wall = world_.trace(at - way * back_off, way, std::max(radius, 0.3f));
    if (wall && dot(wall->normal, way) < 0 && (!nearest || wall->distance < nearest->distance))
      nearest = wall;
  }
  if (!nearest || !nearest->solid->drawn) return;
  for (int axis = 0; axis < 3; ++axis) {
    const Box& box = nearest->solid->box;
    const float room = std::min(nearest->point[axis] - box.low[axis], box.high[axis] - nearest->point[axis]);
    if (std::abs(nearest->normal[axis]) < 0.7f) radius = std::min(radius, room * 1.2f);
  }
  stain(nearest->point, nearest->normal, radius, shape, colour);
}

void Effects::show_shot(const Event& fired, Vec3 muzzle, std::span<const BulletPath> paths,
                        const Moment& moment) {
  const Weapon& gun = weapon(fired.weapon);
  const gfx::Model dart = dart_model(fired.weapon);
  if (!dart && gun.draw_seconds == 0) glows_.push_back({muzzle, 4.5f, fire_light.faded(0.22f), 0.07f});
  if (const gfx::Model casing = casing_model(fired.weapon); casing && moment.figures[fired.actor]) {
    const gfx::Transform aim = gfx::facing(muzzle, fired.toward);
    bursts_.casing(casing, aim.point({0.08f, 0, 0.3f}),
                   aim.direction({2.4f, 2.2f, -0.6f}) + moment.figures[fired.actor]->velocity);
  }
  for (const BulletPath& path : paths) {
    const bool in_wall = !path.strikes.empty() && path.strikes.back().kind == Strike::Kind::entry;
    const float width = gun.scoped ? 0.06f : gun.pellets > 1 ? 0.018f : 0.032f;
    if (tracers_.size() == most_tracers) tracers_.pop_front();
    // Against a wall the muzzle may be beyond the end, and the tracer would fly backward.
    const Vec3 from = dot(path.end - muzzle, fired.toward) > 0.1f ? muzzle : path.end - fired.toward * 0.1f;
    tracers_.push_back(
        {from, path.end, dart ? dart_speed : bullet_speed, width, gun.scoped, dart, dart && in_wall});
    for (const Strike& strike : path.strikes) {
      if (strike.solid == nullptr) continue;
      bursts_.chips(strike, gun.pellets > 1 || dart);
      if (strike.solid->drawn)
        stain(strike.point, strike.normal, gun.scoped ? 0.11f : 0.065f, Blot::hole, palette::ink.faded(0.9f));
    }
  }
}

void Effects::advance(const Moment& moment, float seconds) {
  particles_.advance(world_, seconds);
  for (Tracer& tracer : tracers_) tracer.age += seconds;
  for (Stain& each : stains_) each.age += seconds;
  for (Glow& glow : glows_) glow.age += seconds;
  std::erase_if(tracers_, [](const Tracer& tracer) { return tracer.age > tracer.life(); });
  std::erase_if(stains_, [](const Stain& each) { return each.age > stain_seconds; });
  std::erase_if(glows_, [](const Glow& glow) { return glow.age > glow.life; });

  until_trails_ -= seconds;
  if (until_trails_ > 0) return;
  until_trails_ = std::max(0.f, until_trails_ + seconds_between_trails);
  for (const Creature& creature : moment.creatures) {
    const bool digging = creature.act == Act::charging ||
                         (creature.act == Act::rising && creature.kind != CreatureKind::dummy);
    if (creature.present && digging && bursts_.between(0, 1) < 0.3f)
      bursts_.billow(creature.body.position, 0.8f, earth, 1);
  }
  for (const Craft& craft : moment.crafts) trail(craft, moment.self);
  for (const Thing& thing : moment.things) {
    if ((thing.kind == ThingKind::rocket && thing.age > 4) ||
        (thing.kind == ThingKind::smoke_can && thing.age > 15))
      bursts_.exhaust(thing.position);
    if (thing.kind == ThingKind::bacon && bursts_.between(0, 1) < 0.3f)
      bursts_.steam(thing.position + up(0.1f));
  }
}

float Effects::Tracer::life() const {
  return flight_seconds() + (sticks ? stuck_dart_seconds : vapour ? vapour_seconds : tracer_length / speed);
}

void Effects::Tracer::draw(gfx::Renderer& renderer) const {
  const float whole = distance(from, to);
  const auto along = [&](float metres) { return mix(from, to, clamp01(metres / whole)); };
  // It starts a little way out, so that the first frame has something to show.
  const float flown = age * speed + (dart ? 1 : 3);
  if (dart) return renderer.draw(dart, gfx::facing(along(flown) + normalised(to - from) * 0.05f, to - from));
  if (vapour) {
    const float left = 1 - age / life();
    renderer.streak(from, along(flown), width * (2 - left),
                    {.colour = palette::white.faded(0.6f * left * left)});
  }
  if (flown - tracer_length < whole)
    renderer.streak(along(flown - tracer_length), along(flown), width,
                    {.colour = tracer_colour, .glow = 0.6f});
}

void Effects::draw(gfx::Renderer& renderer) const {
  for (const Stain& each : stains_) {
    gfx::BlotStyle style = each.style;
    style.colour.a *= clamp01((stain_seconds - each.age) / 2);
    renderer.decal(each.at, each.normal, each.radius, style);
  }
  for (const Tracer& tracer : tracers_) tracer.draw(renderer);
  for (const Glow& glow : glows_) {
    const float strength = glow.colour.a * (1 - glow.age / glow.life);
    renderer.light(glow.at, glow.radius,
                   mix(Colour{0, 0, 0, 1}, {glow.colour.r, glow.colour.g, glow.colour.b, 1}, strength));
  }
  particles_.draw(renderer);
}

}  // namespace qm::shooter
