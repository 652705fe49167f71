#pragma once

#include <vector>

#include "core/random.hpp"
#include "games/shooter/rules/paths/ways.hpp"

namespace qm::shooter {

// Whatever finds a walker its routes.
class Guide {
 public:
  explicit Guide(const Ways& ways) : ways_(ways) {}
  virtual ~Guide() = default;
  const Ways& ways() const { return ways_; }
  // From the first spot toward the last, all the way or a part of it. Nothing if there is no way.
  virtual std::vector<SpotId> find(SpotId from, SpotId to) = 0;

 protected:
  const Ways& ways_;
};

// What a bot or a zombie asks of its legs on one tick.
struct Gait {
  // Level, and of length 1 for a run.
  Vec3 heading;
  bool jump = false;
  bool crouch = false;
};

// Takes a body to a spot, cutting the corners of its route, and finding another when it is thrown off.
class Walker {
 public:
  Walker(Guide& guide, Random random) : guide_(guide), ways_(guide.ways()), random_(random) {}

  void head_for(SpotId goal);
  // Forgets the goal.
  void halt();
  SpotId goal() const { return goal_; }

  // One tick. On arriving, or on getting stuck, it halts.
  Gait walk(const Body& body);

  // A point some way along the route, for the eyes to rest on.
  Vec3 view_ahead(const Body& body) const;
  // The next few metres are a plain run, with room to either side.
  bool at_ease(const Body& body) const;
  // Times that it has travelled for five seconds without leaving a place, or without nearing any goal.
  int stuck_events() const { return stuck_events_; }

 private:
  const Spot& waypoint() const { return ways_[route_[next_]]; }
  const Leap* leap_into(int index) const;
  void plan(const Body& body);
  bool can_set_off(const Body& body, SpotId to) const;
  void look_ahead(const Body& body, SpotId here);
  void keep_on_route(const Body& body);
  bool takes_off() const;
  bool has_reached_waypoint(const Body& body) const;
  Gait follow(const Body& body);
  Gait stride_to_waypoint(const Body& body) const;
  Gait blunder(const Body& body);
  void watch_progress(const Body& body);

  Guide& guide_;
  const Ways& ways_;
  Random random_;
  SpotId goal_ = nowhere;
  std::vector<SpotId> route_;
  int next_ = 0;
  int ticks_ = 0;

  // The nearest that it has come to the waypoint, and how long ago.
  float closest_ = 0;
  int stalled_ticks_ = 0;
  // The height at which it last stood.
  float footing_ = 0;
  // After a mishap it treads on the very middle of so many spots, as the survey did.
  int careful_steps_ = 0;
  // With no route, it runs some way at random before it looks for one again.
  int blunder_ticks_ = 0;
  Vec3 blunder_heading_;

  Vec3 anchor_;
  int ticks_at_anchor_ = 0;
  std::optional<int> fewest_left_;
  int ticks_no_nearer_ = 0;
  int stuck_events_ = 0;
};

}  // namespace qm::shooter
