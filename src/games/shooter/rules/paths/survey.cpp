// Finds a map's spots, and the steps and leaps between them.
#include "games/shooter/rules/paths/ways.hpp"

namespace qm::shooter {
namespace {

constexpr float highest_jump = jump_speed * jump_speed / (2 * gravity);
constexpr float deepest_landing = 2;
constexpr int widest_gap_cells = 8;
// A jump is tried from a standstill and at less than a run, so that a real one has something to spare.
constexpr float trial_speed = 0.88f * build::run_speed;
constexpr int longest_flight = ticks(1.2);
constexpr float hair = 0.01f;

bool fits(Vec3 feet, float crouch, const World& world) {
  const Box box = body_box(feet, crouch);
  return std::ranges::none_of(world.near(feet),
                              [&](int index) { return overlaps(world.map().solids[index], box); });
}

// Lowest first. The bottom of the world counts, so that a hole in a map can be found.
void list_floors(Vec3 middle, const World& world, std::vector<float>& floors) {
  const Box& bounds = world.map().bounds;
  Box shaft = body_box(middle);
  shaft.low.y = bounds.low.y;
  shaft.high.y = bounds.high.y;
  floors.assign(1, bounds.low.y);
  for (const int index : world.near(middle)) {
    const Solid& solid = world.map().solids[index];
    if (!overlaps(solid, shaft)) continue;
    const float top = top_within(solid, shaft);
    const auto place = std::ranges::lower_bound(floors, top);
    if (top < bounds.high.y && (place == floors.end() || *place != top)) floors.insert(place, top);
  }
}

Body stepped(const Spot& from, int side, bool crouched, const World& world) {
  Body body{.position = from.at, .crouch = crouched ? 1.f : 0.f};
  carry(body, compass[side] * Ways::spacing, world);
  return body;
}

bool arrived(const Body& body, const Spot& from, int side) {
  return dot(body.position - from.at, compass[side]) > Ways::spacing - hair;
}

bool jump_lands(Vec3 from, Vec3 to, const World& world) {
  Body body{.position = from};
  for (int tick = 0; tick < longest_flight && (tick == 0 || !body.grounded); ++tick)
    move(body, {.velocity = steer_in_air(body, to) * trial_speed, .jump = tick == 0}, world);
  return body.grounded && std::abs(body.position.y - to.y) < step_height && distance(body.position, to) < 1;
}

}  // namespace

Vec3 steer_in_air(const Body& body, Vec3 landing) {
  constexpr float closing_rate = 5;
  const Vec3 offset = level(landing - body.position);
  const Vec3 wanted = normalised(offset) * std::min(length(offset) * closing_rate, build::run_speed);
  const Vec3 change = wanted - level(body.velocity);
  return change / std::max(length(change), 1.f);
}

void Ways::find_spots() {
  const Vec3 corner = world_.map().bounds.low;
  std::vector<float> floors;
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      first_in_cell_.push_back(static_cast<SpotId>(spots_.size()));
      Vec3 at = corner + Vec3{column + 0.5f, 0, row + 0.5f} * spacing;
      list_floors(at, world_, floors);
      for (const float floor : floors) {
        at.y = floor;
        if (fits(at, 1, world_)) spots_.push_back({.at = at, .low = !fits(at, 0, world_)});
      }
    }
  }
  first_in_cell_.push_back(static_cast<SpotId>(spots_.size()));
}

// The highest that is not above the point.
SpotId Ways::highest_in_cell(Vec3 point) const {
  const int cell = cell_of(point);
  if (cell < 0) return nowhere;
  for (SpotId id = first_in_cell_[cell + 1] - 1; id >= first_in_cell_[cell]; --id)
    if (spots_[id].at.y <= point.y + hair) return id;
  return nowhere;
}

SpotId Ways::step_from(SpotId from, int side) const {
  const Spot& spot = spots_[from];
  // A body is wider than a cell, so nothing can be between two spots on one level.
  const SpotId level_with = highest_in_cell(spot.at + compass[side] * spacing);
  if (level_with != nowhere && spots_[level_with].at.y == spot.at.y) return level_with;
  for (const bool crouched : {false, true}) {
    if (spot.low && !crouched) continue;
    const Body body = stepped(spot, side, crouched, world_);
    const SpotId to = body.grounded && arrived(body, spot, side) ? highest_in_cell(body.position) : nowhere;
    if (to != nowhere && (!crouched || spot.low || spots_[to].low)) return to;
  }
  return nowhere;
}

void Ways::find_steps() {
  const auto count = static_cast<SpotId>(spots_.size());
  for (SpotId id = 0; id < count; ++id)
    for (int side = 0; side < 4; ++side) spots_[id].beside[side] = step_from(id, side);
  for (SpotId id = 0; id < count; ++id)
    for (int side = 0; SpotId& to : spots_[id].beside)
      if (const int back = (side++ + 2) % 4; to != nowhere && spots_[to].beside[back] != id) to = nowhere;
  for (Spot& spot : spots_) {
    spot.open = true;
    for (int side = 0; side < 4 && spot.open; ++side) {
      const SpotId to = spot.beside[side];
      spot.open = to != nowhere && !spots_[to].low && spots_[to].beside[(side + 1) % 4] != nowhere;
    }
  }
}

// Off an edge there is a drop, and perhaps a gap to jump. Against a wall there may be a ledge.
void Ways::add_leaps(SpotId from, int side) {
  const Spot& spot = spots_[from];
  const Body body = stepped(spot, side, spot.low, world_);
  const bool edge = arrived(body, spot, side);
  const SpotId below = edge ? highest_in_cell(body.position) : nowhere;
  if (below != nowhere) leaps_.push_back({from, below});
  if (spot.low) return;

  const float floor = below != nowhere ? spots_[below].at.y : spot.at.y;
  for (int cells = 1; cells <= (edge ? widest_gap_cells : 1); ++cells) {
    SpotId to = highest_in_cell(spot.at + compass[side] * (cells * spacing) + up(highest_jump));
    if (to == nowhere || spots_[to].at.y < std::max(floor + step_height, spot.at.y - deepest_landing))
      continue;
    // The brink itself is a poor place to aim for.
    if (spots_[to].beside[side] != nowhere) to = spots_[to].beside[side];
    if (!spots_[to].low && jump_lands(spot.at, spots_[to].at, world_)) leaps_.push_back({from, to, true});
    return;
  }
}

void Ways::find_leaps() {
  for (SpotId id = 0; id < static_cast<SpotId>(spots_.size()); ++id) {
    spots_[id].first_leap = static_cast<int>(leaps_.size());
    for (int side = 0; side < 4; ++side)
      if (spots_[id].beside[side] == nowhere) add_leaps(id, side);
  }
}

}  // namespace qm::shooter
