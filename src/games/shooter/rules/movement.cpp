#include "games/shooter/rules/movement.hpp"

#include <utility>

#include "core/maths.hpp"

namespace qm::shooter {
namespace {

constexpr float ground_acceleration = 75;
constexpr float ground_braking = 60;
constexpr float air_acceleration = 24;
constexpr float crouched_pace = 0.5f;
// A hair over, so that rounding does not cost a tick.
constexpr float crouch_per_tick = 1.0001f / ticks(0.2);
constexpr int ledge_grace = ticks(0.1);
constexpr int jump_memory = ticks(0.12);
constexpr int skid_time = ticks(0.25);
// A jump that falls this little short of a ledge still gets onto it.
constexpr float scramble_height = 0.25f;
constexpr float longest_stride = 0.25f;
// Kept between a body and a wall or a ceiling, so that rounding never closes the gap.
constexpr float skin = 0.001f;
constexpr float clearance = build::radius + skin;
// A body that catches a corner by no more than this slips round it, as a round one would.
constexpr float corner_slip = 0.22f;
constexpr float softest_landing = 3;

static_assert(build::radius < World::near_reach);

// Of the solids that a box is in: the highest top, and the room they take up together.
struct Obstacle {
  float top = 0;
  Box extent;
};

std::optional<Obstacle> obstacle_at(Vec3 feet, float crouch, const World& world) {
  const Box box = body_box(feet, crouch);
  std::optional<Obstacle> found;
  for (const int index : world.near(feet)) {
    const Solid& solid = world.map().solids[index];
    if (!overlaps(solid, box)) continue;
    const float top = top_within(solid, box);
    found = found ? Obstacle{std::max(top, found->top), solid.box.joined(found->extent)}
                  : Obstacle{top, solid.box};
  }
  return found;
}

bool try_place(Body& body, Vec3 feet, const World& world) {
  if (obstacle_at(feet, body.crouch, world)) return false;
  body.position = feet;
  return true;
}

// Turns a stride that is blocked at `to` into one sideways, unless the body is heading the other way.
bool slip_round(Body& body, Vec3 to, int axis, const Box& obstacle, const World& world) {
  const int across = 2 - axis;
  const float stride = std::abs(to[axis] - body.position[axis]);
  const bool low_side = to[across] < obstacle.centre()[across];
  const float shift =
      (low_side ? obstacle.low[across] - clearance : obstacle.high[across] + clearance) - to[across];
  const float against = low_side ? body.velocity[across] : -body.velocity[across];
  if (std::abs(shift) > corner_slip || against > std::abs(body.velocity[axis]) / 4) return false;
  to[across] += shift;
  if (!world.map().bounds.contains(to) || obstacle_at(to, body.crouch, world)) return false;
  Vec3 aside = body.position;
  aside[across] += std::clamp(shift, -stride, stride);
  return try_place(body, aside, world);
}

void stride_along(Body& body, int axis, float travel, const World& world) {
  if (travel == 0) return;
  const Vec3 from = body.position;
  const Box& bounds = world.map().bounds;
  Vec3 to = from;
  to[axis] = std::clamp(from[axis] + travel, std::min(from[axis], bounds.low[axis]),
                        std::max(from[axis], bounds.high[axis]));
  const auto obstacle = obstacle_at(to, body.crouch, world);
  if (!obstacle) {
    body.position = to;
    return;
  }
  const float reach = body.grounded ? step_height + skin : scramble_height;
  if (obstacle->top - from.y <= reach && try_place(body, {to.x, obstacle->top, to.z}, world)) return;
  if (slip_round(body, to, axis, obstacle->extent, world)) return;
  body.velocity[axis] = 0;
  to[axis] = travel > 0 ? obstacle->extent.low[axis] - clearance : obstacle->extent.high[axis] + clearance;
  if ((to[axis] - from[axis]) * travel > 0) try_place(body, to, world);
}

void rise(Body& body, float travel, const World& world) {
  Vec3 to = body.position + up(travel);
  if (const auto obstacle = obstacle_at(to, body.crouch, world)) {
    to.y = obstacle->extent.low.y - build::height_at(body.crouch) - skin;
    if (to.y > body.position.y) try_place(body, to, world);
    body.velocity.y = std::min(body.velocity.y, 0.f);
    return;
  }
  body.position.y = std::max(body.position.y, std::min(to.y, world.map().bounds.high.y));
}

// False if there is no floor so near.
bool settle(Body& body, float drop, const World& world) {
  const auto floor = floor_below(body.position, drop, world);
  if (floor) body.position.y = *floor;
  return floor.has_value();
}

void fall(Body& body, float travel, const World& world) {
  const float bottom = std::min(world.map().bounds.low.y, body.position.y);
  body.grounded = settle(body, travel, world);
  if (body.grounded) return;
  body.position.y = std::max(bottom, body.position.y - travel);
  body.grounded = body.position.y == bottom;
}

void bend(Body& body, bool down, const World& world) {
  const float crouch = clamp01(body.crouch + (down ? crouch_per_tick : -crouch_per_tick));
  if (crouch >= body.crouch || !obstacle_at(body.position, crouch, world)) body.crouch = crouch;
}

// On the ground the legs pull straight toward the wanted velocity. In the air they steer, and add no speed
// beyond a run, but keep whatever a blast has given.
void steer(Body& body, Vec3 wanted) {
  Vec2 velocity{body.velocity.x, body.velocity.z};
  const Vec2 wish{wanted.x, wanted.z};
  const bool resting = wish == Vec2{};
  if (body.grounded && body.skid_ticks == 0) {
    const float pull = resting ? ground_braking : ground_acceleration;
    velocity = move_toward(velocity, wish * mix(1.f, crouched_pace, body.crouch), pull * tick_seconds);
  } else if (!resting) {
    const float limit = std::max(length(velocity), length(wish));
    velocity += wish * (air_acceleration * tick_seconds / build::run_speed);
    if (const float speed = length(velocity); speed > limit) velocity *= limit / speed;
  }
  body.velocity.x = velocity.x;
  body.velocity.z = velocity.y;
}

// Hopping never touches the ground for long enough to be slowed, so each take-off pays at once.
void take_off(Body& body, Vec3 wanted) {
  const float speed = length(level(body.velocity));
  const float limit =
      wanted == Vec3{} ? std::max(0.f, speed - ground_braking * tick_seconds) : length(wanted);
  if (body.skid_ticks > 0 || speed <= limit) return;
  body.velocity.x *= limit / speed;
  body.velocity.z *= limit / speed;
}

bool try_jump(Body& body, bool pressed) {
  body.jump_ticks = pressed ? jump_memory : std::max(0, body.jump_ticks - 1);
  body.ledge_ticks = body.grounded ? ledge_grace + 1 : std::max(0, body.ledge_ticks - 1);
  if (body.jump_ticks == 0 || body.ledge_ticks == 0) return false;
  body.jump_ticks = body.ledge_ticks = 0;
  body.grounded = false;
  // A jump just after a rocket is as good as one just before it.
  body.velocity.y = std::min(std::max(body.velocity.y, 0.f) + jump_speed, top_speed);
  return true;
}

}  // namespace

Vec3 heading_of(float yaw) {
  return {static_cast<float>(maths::sin(yaw)), 0, static_cast<float>(-maths::cos(yaw))};
}

void carry(Body& body, Vec3 by, const World& world) {
  const float longest = std::max({std::abs(by.x), std::abs(by.y), std::abs(by.z)});
  const int strides = 1 + static_cast<int>(longest / longest_stride);
  by = by / static_cast<float>(strides);
  for (int i = 0; i < strides; ++i) {
    stride_along(body, 0, by.x, world);
    stride_along(body, 2, by.z, world);
    if (body.grounded)
      body.grounded = settle(body, step_height + skin, world) || body.position.y <= world.map().bounds.low.y;
    else if (by.y > 0)
      rise(body, by.y, world);
    else
      fall(body, -by.y, world);
  }
}

Footwork move(Body& body, const Stride& stride, const World& world) {
  Footwork footwork;
  bend(body, stride.crouch, world);
  footwork.jumped = try_jump(body, stride.jump);
  if (footwork.jumped) take_off(body, stride.velocity);
  steer(body, stride.velocity);
  body.skid_ticks = std::max(0, body.skid_ticks - 1);

  const bool airborne = !body.grounded;
  Vec3 by = body.velocity * tick_seconds;
  if (airborne) {
    body.velocity.y = std::max(body.velocity.y - gravity * tick_seconds, -top_speed);
    by.y = (by.y + body.velocity.y * tick_seconds) / 2;
  }
  carry(body, by, world);
  if (!body.grounded) return footwork;
  const float fall_speed = -std::exchange(body.velocity.y, 0.f);
  if (airborne && fall_speed > softest_landing) footwork.landed = fall_speed;
  return footwork;
}

void shove(Body& body, Vec3 velocity) {
  if (velocity == Vec3{}) return;
  body.velocity += velocity;
  if (const float speed = length(body.velocity); speed > top_speed) body.velocity *= top_speed / speed;
  if (body.velocity.y > 0) body.grounded = false;
  if (body.grounded) body.velocity.y = 0;
  body.skid_ticks = skid_time;
}

std::optional<float> floor_below(Vec3 feet, float drop, const World& world) {
  Box column = body_box(feet);
  column.low.y = feet.y - drop - skin;
  column.high.y = feet.y;
  std::optional<float> floor;
  for (const int index : world.near(feet)) {
    const Solid& solid = world.map().solids[index];
    if (overlaps(solid, column)) floor = std::max(floor.value_or(column.low.y), top_within(solid, column));
  }
  return floor;
}

Vec3 stand_at(Vec3 point, const World& world) {
  const auto floor = floor_below(point + up(step_height), 2 * step_height, world);
  if (floor && *floor <= point.y + step_height) point.y = *floor;
  return point;
}

}  // namespace qm::shooter
