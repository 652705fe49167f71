#include "games/shooter/rules/paths/walker.hpp"

#include <limits>
#include <utility>

#include "core/maths.hpp"

namespace qm::shooter {
namespace {

constexpr int stuck_time = ticks(5);
constexpr float least_progress = 1.5f;
constexpr int stall_time = ticks(0.4);
constexpr int longest_hang = ticks(1);
constexpr int blunder_time = ticks(0.4);
constexpr int look_interval = ticks(0.15);
// In spots along the route, furthest first.
constexpr std::array look_aheads{28, 18, 11, 6, 3, 1};
constexpr float near_enough = 0.3f;
constexpr float near_enough_to_jump = 0.16f;
constexpr float exactly = 0.04f;
constexpr int steps_of_care = 8;
constexpr float far = std::numeric_limits<float>::infinity();

float level_gap(const Body& body, Vec3 point) { return length(level(point - body.position)); }

// On a brink it stops before it plans, or it would slide off the start of its route.
bool is_steady(const Body& body, const Ways& ways) {
  constexpr float stopping_seconds = 0.08f;
  Body trial = body;
  carry(trial, level(body.velocity) * stopping_seconds, ways.world());
  return body.grounded && trial.grounded;
}

// A run along a row of spots may pass close by a wall or an edge, so it gets onto that row first.
Vec3 heading_along(Vec3 offset) {
  constexpr float lead = 1.2f;
  if (std::abs(offset.x) < Ways::spacing) offset.z = std::clamp(offset.z, -lead, lead);
  if (std::abs(offset.z) < Ways::spacing) offset.x = std::clamp(offset.x, -lead, lead);
  return normalised(offset);
}

}  // namespace

void Walker::head_for(SpotId goal) {
  if (goal == goal_) return;
  goal_ = goal;
  route_.clear();
  fewest_left_.reset();
  if (goal == nowhere) ticks_no_nearer_ = 0;
}

void Walker::halt() { head_for(nowhere); }

const Leap* Walker::leap_into(int index) const {
  if (index <= 0 || index >= static_cast<int>(route_.size()) || ways_[route_[index - 1]].open) return nullptr;
  const auto leaps = ways_.leaps_from(route_[index - 1]);
  const auto found = std::ranges::find(leaps, route_[index], &Leap::to);
  return found == leaps.end() ? nullptr : &*found;
}

void Walker::plan(const Body& body) {
  const SpotId here = ways_.spot_at(body.position);
  route_ = guide_.find(here, goal_);
  next_ = 0;
  footing_ = body.position.y;
  closest_ = far;
  stalled_ticks_ = 0;
  if (route_.empty())
    blunder_ticks_ = blunder_time;
  else
    look_ahead(body, here);
}

// The survey went from the middle of each spot. A little to one side, a ramp's flank or a brink may be in the
// way.
bool Walker::can_set_off(const Body& body, SpotId to) const {
  constexpr float first_stretch = 1;
  const Vec3 offset = level(ways_[to].at - body.position);
  const float stretch = std::min(length(offset), first_stretch);
  Body trial = body;
  carry(trial, heading_along(offset) * stretch, ways_.world());
  const SpotId there = ways_.spot_at(trial.position);
  return trial.grounded && level_gap(body, trial.position) > stretch / 2 && there != nowhere &&
         ways_.straight(there, to);
}

// Skips to the furthest spot that is a straight walk away, but never past the start of a leap.
void Walker::look_ahead(const Body& body, SpotId here) {
  if (careful_steps_ > 0) return;
  int last = next_;
  const int end = std::min(next_ + look_aheads.front(), static_cast<int>(route_.size()) - 1);
  while (last < end && !leap_into(last + 1)) ++last;
  for (const int ahead : look_aheads) {
    const int index = std::min(next_ + ahead, last);
    if (index == next_ ||
        distance(ways_[here].at, ways_[route_[index]].at) > look_aheads.front() * Ways::spacing)
      continue;
    if (!ways_.straight(here, route_[index]) || !can_set_off(body, route_[index])) continue;
    next_ = index;
    closest_ = far;
    return;
  }
}

void Walker::keep_on_route(const Body& body) {
  const float gap = distance(body.position, waypoint().at);
  stalled_ticks_ = gap < closest_ ? 0 : stalled_ticks_ + 1;
  closest_ = std::min(closest_, gap - 0.01f);
  if (!body.grounded) return;
  const float drop = std::exchange(footing_, body.position.y) - body.position.y;
  const bool fell_off = std::min(drop, waypoint().at.y - body.position.y) > 1.5f * step_height;
  if (fell_off) {
    careful_steps_ = steps_of_care / 2;
    route_.clear();
  } else if (stalled_ticks_ > stall_time) {
    // If care did not help either, something that the grid is too coarse to show is in the way.
    if (careful_steps_ > 0) blunder_ticks_ = blunder_time / 2;
    careful_steps_ = steps_of_care;
    route_.clear();
  } else if (ticks_ % look_interval == 0) {
    const SpotId here = ways_.spot_at(body.position);
    if (here != nowhere) look_ahead(body, here);
  }
}

bool Walker::takes_off() const {
  const Leap* leap = leap_into(next_ + 1);
  return leap && leap->jump;
}

bool Walker::has_reached_waypoint(const Body& body) const {
  const float gap = level_gap(body, waypoint().at);
  if (!body.grounded || gap > near_enough || std::abs(waypoint().at.y - body.position.y) > 1.5f * step_height)
    return false;
  if (gap < exactly || careful_steps_ > 0) return gap < exactly;
  if (takes_off()) return gap < near_enough_to_jump;
  const bool steps_on = next_ + 1 < static_cast<int>(route_.size()) && !leap_into(next_ + 1);
  return !steps_on || ways_[route_[next_ + 1]].low || can_set_off(body, route_[next_ + 1]);
}

Gait Walker::follow(const Body& body) {
  if (!has_reached_waypoint(body)) return stride_to_waypoint(body);
  const bool jump = takes_off();
  closest_ = far;
  careful_steps_ = std::max(0, careful_steps_ - 1);
  if (++next_ == static_cast<int>(route_.size())) {
    if (route_.back() == goal_) halt();
    route_.clear();
    return {};
  }
  if (jump) return {steer_in_air(body, waypoint().at), true};
  if (!leap_into(next_)) look_ahead(body, route_[next_ - 1]);
  return stride_to_waypoint(body);
}

Gait Walker::stride_to_waypoint(const Body& body) const {
  constexpr float duck_within = 1.5f;
  const Spot& spot = waypoint();
  const bool crouch =
      (spot.low || ways_[route_[std::max(0, next_ - 1)]].low) && level_gap(body, spot.at) < duck_within;
  if (!body.grounded) return {steer_in_air(body, spot.at), false, crouch};
  Vec3 target = spot.at;
  // A drop's spot may clear the brink by only a hair.
  if (const Leap* leap = leap_into(next_); leap && body.position.y > spot.at.y + step_height)
    target += normalised(level(spot.at - ways_[leap->from].at)) * near_enough;
  // It slows for a tight corner, and all but stops for a jump.
  const float gap = level_gap(body, target);
  const float pace = careful_steps_ > 0 ? 0.1f + 2 * gap
                     : takes_off()      ? 0.1f + gap
                     : spot.open        ? 1
                                        : 0.4f + 0.7f * gap;
  return {heading_along(level(target - body.position)) * std::min(pace, 1.f), false, crouch};
}

Gait Walker::blunder(const Body& body) {
  if (blunder_heading_ == Vec3{} || length(level(body.velocity)) < 1)
    blunder_heading_ = heading_of(random_.range(0, 2 * maths::pi));
  const bool jump = blunder_ticks_-- == blunder_time;
  return {blunder_heading_, jump};
}

// Nothing that a bot decides can reset the first of these clocks, and only halting resets the second: a new
// goal does not, until some of the way to it has been walked.
void Walker::watch_progress(const Body& body) {
  if (distance(body.position, anchor_) > least_progress) {
    anchor_ = body.position;
    ticks_at_anchor_ = 0;
  }
  if (const int left = static_cast<int>(route_.size()) - next_; !route_.empty()) {
    if (fewest_left_ && left < *fewest_left_) ticks_no_nearer_ = 0;
    fewest_left_ = std::min(left, fewest_left_.value_or(left));
  }
  if (std::max(++ticks_at_anchor_, ++ticks_no_nearer_) < stuck_time) return;
  ++stuck_events_;
  ticks_at_anchor_ = 0;
  halt();
}

Gait Walker::walk(const Body& body) {
  if (goal_ != nowhere) watch_progress(body);
  if (goal_ == nowhere) return {};
  ++ticks_;
  // Drifting at a ledge beside a wall can scramble onto it and slip off it on every tick, and never land.
  if (!body.grounded && ticks_at_anchor_ > longest_hang && body.velocity.y <= -top_speed)
    return {-normalised(level(body.velocity))};
  if (!route_.empty()) keep_on_route(body);
  if (route_.empty() && blunder_ticks_ == 0 && is_steady(body, ways_)) plan(body);
  if (blunder_ticks_ > 0) return blunder(body);
  return route_.empty() ? Gait{} : follow(body);
}

Vec3 Walker::view_ahead(const Body& body) const {
  constexpr int round_the_corner = 5;
  if (route_.empty()) return body.position;
  return ways_[route_[std::min(next_ + round_the_corner, static_cast<int>(route_.size()) - 1)]].at;
}

bool Walker::at_ease(const Body& body) const {
  constexpr float clear_run = 5;
  if (route_.empty() || !body.grounded || level_gap(body, waypoint().at) < clear_run) return false;
  const SpotId here = ways_.spot_at(body.position);
  return here != nowhere && ways_[here].open && ways_.straight(here, route_[next_]);
}

}  // namespace qm::shooter
