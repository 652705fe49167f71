#include "games/shooter/rules/flight.hpp"

#include <array>

namespace qm::shooter {
namespace {

// clang-format off
constexpr std::array<Nature, thing_kind_count> table{{
    {.kind = ThingKind::rocket, .weapon = WeaponId::bazooka, .speed = 24, .lifetime = ticks(6), .radius = 0.12f,
     .blast = {.radius = 5, .own_share = 0.4f, .shove = 11}},
    {.kind = ThingKind::kernel, .weapon = WeaponId::corn, .speed = 30, .gravity = 14, .lifetime = ticks(3),
     .landing = Landing::pops, .spring = 0.1f, .slip = 0.08f, .most = 3, .radius = 0.1f,
     .blast = {.radius = 2, .own_share = 0.3f}},
    {.kind = ThingKind::disc, .weapon = WeaponId::disc, .speed = 22, .lifetime = ticks(5),
     .landing = Landing::bounces, .spring = 1, .slip = 1, .most = 4, .radius = 0.34f},
    {.kind = ThingKind::egg, .weapon = WeaponId::slingshot, .speed = 36, .gravity = 12, .lifetime = ticks(5),
     .radius = 0.1f, .blinds_ticks = ticks(2)},
    {.kind = ThingKind::cup, .cause = Cause::cup, .gravity = 18, .lifetime = ticks(2.5),
     .landing = Landing::bounces, .spring = 0.4f, .slip = 0.55f,
     .blast = {.radius = 6, .damage = 130, .own_share = 0.4f, .shove = 10}},
    {.kind = ThingKind::smoke_can, .cause = Cause::smoke, .gravity = 18, .lifetime = ticks(1.15),
     .landing = Landing::bounces, .spring = 0.3f, .slip = 0.5f, .blast = {.radius = 5.6f}},
    {.kind = ThingKind::cloud, .cause = Cause::smoke, .lifetime = ticks(12)},
    {.kind = ThingKind::stake, .cause = Cause::stake, .gravity = 18, .lifetime = ticks(3),
     .landing = Landing::sticks, .blast = {.radius = 4.5f, .damage = 7, .edge = 1}},
    {.kind = ThingKind::bacon, .gravity = 20, .lifetime = ticks(3.45), .landing = Landing::bounces,
     .spring = 0.5f, .slip = 0.55f},
    // A zombie's two have its damage as their power.
    {.kind = ThingKind::spit, .cause = Cause::spit, .gravity = 9, .lifetime = ticks(4), .radius = 0.2f,
     .blast = {.damage = 1}},
    {.kind = ThingKind::gas, .cause = Cause::gas, .lifetime = ticks(0.7), .blast = {.radius = 4.8f, .damage = 1, .shove = 7}},
    {.kind = ThingKind::pumpkin, .cause = Cause::pumpkin, .gravity = 18, .lifetime = ticks(4), .radius = 0.3f,
     .blast = {.radius = 6.5f, .damage = 340, .shove = 9}},
    {.kind = ThingKind::pan, .cause = Cause::grill, .lifetime = ticks(2), .radius = 0.2f,
     .blast = {.radius = 4.5f, .damage = 130, .shove = 8}},
    {.kind = ThingKind::cauldron, .cause = Cause::grill, .lifetime = ticks(3), .radius = 0.4f,
     .blast = {.radius = 11, .damage = 320, .shove = 13}},
    {.kind = ThingKind::warhead, .cause = Cause::missile,
     .blast = {.radius = 26, .damage = 460, .own_share = 0.4f, .shove = 13}},
}};
// clang-format on

static_assert(std::ranges::all_of(table, [](const Nature& row) {
  return &row == &table[static_cast<std::size_t>(row.kind)];
}));

// A thing stops this far short of a wall, so that it is always in the open.
constexpr float clearance = 0.03f;
constexpr float resting_speed = 1.2f;
constexpr float steepest_rest = 0.6f;
constexpr int pop_interval = ticks(0.2);
constexpr float pop_hop = 1.4f;
constexpr int pulse_interval = ticks(0.5);

// Along one straight line, as far as the first wall or pig.
void travel(Thing& thing, Vec3 by, const World& world, std::span<const Target> targets, Flight& flight) {
  float reach = length(by);
  if (reach == 0) return;
  const Vec3 direction = by / reach;
  flight.wall = world.trace(thing.position, direction, reach + clearance);
  if (flight.wall) reach = std::max(0.f, flight.wall->distance - clearance);

  const Nature& nature = nature_of(thing.kind);
  const bool spent = nature.landing == Landing::pops && thing.count > 0;
  if (nature.radius > 0 && !spent) {
    for (const Target& target : targets) {
      const auto hit = hit_on(target, thing.position, direction, reach, nature.radius);
      // Its thickness must not reach through a thin wall.
      if (!hit || !world.clear_between(hit->point, hit->point - hit->normal * nature.radius)) continue;
      flight.pig = hit;
      flight.wall.reset();
      reach = hit->distance;
    }
  }
  thing.position += direction * reach;
  // A graze leaves it almost touching, where rounding could put it inside.
  if (flight.wall && world.clear_between(thing.position, thing.position + flight.wall->normal * clearance))
    thing.position += flight.wall->normal * (clearance / 10);
}

void rebound(Thing& thing, Vec3 normal) {
  const Nature& nature = nature_of(thing.kind);
  const float into = dot(thing.velocity, normal);
  thing.velocity = (thing.velocity - normal * into) * nature.slip + normal * (std::abs(into) * nature.spring);
}

void bounce(Thing& thing, Flight& flight) {
  const Nature& nature = nature_of(thing.kind);
  rebound(thing, flight.wall->normal);
  if (nature.most > 0) flight.over = ++thing.count == nature.most;
  thing.resting = flight.wall->normal.y > steepest_rest && length(thing.velocity) < resting_speed;
  if (thing.resting) thing.velocity = {};
}

// A kernel pops on whatever it first meets, and then hops on the spot and pops again by the clock.
void pop(Thing& thing, Flight& flight) {
  if (flight.wall) rebound(thing, flight.wall->normal);
  if (flight.pig) thing.velocity = {};
  flight.went_off =
      thing.count == 0 ? flight.wall || flight.pig : thing.age - thing.popped_at >= pop_interval;
  if (!flight.went_off) return;
  thing.popped_at = thing.age;
  thing.velocity.y = std::max(thing.velocity.y, pop_hop);
  flight.over = ++thing.count >= nature_of(thing.kind).most;
}

void stick(Thing& thing, Flight& flight) {
  if (flight.wall) {
    thing.resting = true;
    thing.age = 0;
  }
  flight.went_off = thing.resting && thing.age % pulse_interval == 0 && thing.age < lifetime(thing.kind);
}

}  // namespace

const Nature& nature_of(ThingKind kind) { return table[static_cast<std::size_t>(kind)]; }

const Nature* missile_of(WeaponId kind) {
  const auto found =
      std::ranges::find_if(table, [&](const Nature& row) { return row.speed > 0 && row.weapon == kind; });
  return found == table.end() ? nullptr : &*found;
}

Thing thing_from(const Event& deed, int pellet) {
  Thing thing{.owner = deed.actor, .position = deed.at, .velocity = deed.toward};
  if (deed.kind == EventKind::threw) {
    thing.kind = std::ranges::find(table, deed.cause, &Nature::cause)->kind;
    return thing;
  }
  const Nature& nature = *missile_of(deed.weapon);
  thing.kind = nature.kind;
  thing.velocity = pellet_direction(deed, pellet) * (nature.speed * deed.power);
  thing.power = deed.power;
  return thing;
}

Flight advance(Thing& thing, const World& world, std::span<const Target> targets) {
  const Nature& nature = nature_of(thing.kind);
  Flight flight;
  ++thing.age;
  if (!thing.resting) {
    const Vec3 pulled = up(-nature.gravity * tick_seconds);
    travel(thing, (thing.velocity + pulled / 2) * tick_seconds, world, targets, flight);
    thing.velocity += pulled;
  }
  if (flight.wall) flight.impact = std::abs(dot(thing.velocity, flight.wall->normal));

  if (nature.landing == Landing::pops)
    pop(thing, flight);
  else if (nature.landing == Landing::sticks)
    stick(thing, flight);
  else if (nature.landing == Landing::bounces && flight.wall)
    bounce(thing, flight);
  else
    flight.over = flight.wall || flight.pig;

  const bool popping = nature.landing == Landing::pops && thing.count > 0;
  if (thing.age >= nature.lifetime && !popping) flight.over = true;
  const bool bursts_at_end = nature.landing == Landing::ends || nature.landing == Landing::bounces;
  if (flight.over && bursts_at_end && nature.blast.radius > 0) flight.went_off = true;
  return flight;
}

std::optional<Vec3> arc_toward(Vec3 offset, float speed, float pull) {
  const float across = length(level(offset));
  if (pull == 0 || across == 0) return normalised(offset);
  const float squared = speed * speed;
  const float spare = squared * squared - pull * (pull * across * across + 2 * offset.y * squared);
  if (spare < 0) return std::nullopt;
  return normalised(level(offset) + up((squared - std::sqrt(spare)) / pull));
}

}  // namespace qm::shooter
