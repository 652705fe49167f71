#include "games/shooter/rules/horde/zombie.hpp"

#include <utility>

#include "core/maths.hpp"

namespace qm::shooter {
namespace {

constexpr float rush_within = 13;
// The share of its reach that it keeps from its quarry.
constexpr float stand_off = 0.85f;
// A spitter that can see its quarry comes no nearer than this.
constexpr float spitting_distance = 12;
constexpr int route_ticks = ticks(0.8);
constexpr int patience = ticks(8);
constexpr float turn_per_tick = 9 * tick_seconds;

}  // namespace

Zombie::Zombie(Pack& pack, Seat seat)
    : pack_(pack),
      seat_(seat),
      walker_(pack.scent, Random::named(pack.match.random().next(), "zombie")),
      next_special_at_(now() + ticks(3)) {}

bool Zombie::lost() const { return walker_.stuck_events() > 0 || blind_ticks_ > patience; }

void Zombie::choose_quarry() {
  constexpr float loyalty = 0.8f;
  // A player on another floor is further off than they look.
  constexpr Vec3 effort{1, 3, 1};
  const Seat last = std::exchange(quarry_, nobody);
  float least = 0;
  for (const Seat seat : pack_.quarries) {
    const Vec3 offset = pack_.match.state().players[seat].fighter.body.position - self().body.position;
    const float gap = length(offset * effort) * (seat == last ? loyalty : 1);
    if (quarry_ != nobody && gap >= least) continue;
    quarry_ = seat;
    least = gap;
  }
}

// Away from the others that it is among.
Vec3 Zombie::jostling() const {
  const Creature& own = self();
  Vec3 push;
  for (const Creature& other : pack_.match.state().creatures) {
    const Vec3 offset = own.body.position - other.body.position;
    if (!other.present || &other == &own || dot(offset, offset) > 4) continue;
    const float room = 0.55f * (kind().size + species(other.kind).size);
    const Vec3 away = level(offset) == Vec3{} ? heading_of(own.id) : normalised(level(offset));
    push += away * std::max(0.f, 1 - length(offset) / room);
  }
  return push / std::max(1.f, length(push));
}

// It veers away from those that are between it and the quarry, so that a file of them opens into a ring.
Vec3 Zombie::way_round(Vec3 toward) const {
  constexpr float same_bearing = 0.8f;
  const Creature& own = self();
  const float gap = length(toward);
  const Vec3 ahead = normalised(toward);
  const Vec3 right = cross(ahead, up());
  float crowding = 0;
  for (const Creature& other : pack_.match.state().creatures) {
    if (!other.present || &other == &own) continue;
    const Vec3 theirs = level(prey().position - other.body.position);
    const float along = dot(theirs, ahead);
    if (along <= 0 || along >= gap || along < same_bearing * length(theirs)) continue;
    // It keeps to the side that it is on. Only one that is dead behind has a favourite.
    const float aside = dot(theirs, right);
    crowding += (std::abs(aside) > 0.3f ? aside > 0 : own.id % 2 == 0) ? 0.7f : -0.7f;
  }
  const Vec3 heading = normalised(ahead + right * (std::clamp(crowding, -1.f, 1.f) * pack_.cunning.veer));
  if (crowding == 0) return ahead;
  Body trial = own.body;
  carry(trial, heading, pack_.match.world());
  return trial.grounded && dot(trial.position - own.body.position, heading) > 0.8f ? heading : ahead;
}

void Zombie::find_way(bool in_sight) {
  const Body& body = self().body;
  const Ways& ways = pack_.scent.ways();
  const SpotId here = ways.spot_at(body.position);
  const SpotId there = ways.spot_at(prey().position);
  const Vec3 toward = level(prey().position - body.position);
  const float gap = distance(prey().position, body.position);
  const bool holds_off = self().kind == CreatureKind::spitter && in_sight && gap < spitting_distance;
  const bool in_the_open =
      in_sight && gap < rush_within && here != nowhere && there != nowhere && ways.straight(here, there);
  jostle_ = here != nowhere && ways[here].open ? jostling() : Vec3{};

  if (holds_off || can_touch(quarry_, reach() * stand_off)) {
    rush_ = Vec3{};
  } else if (in_the_open) {
    rush_ = way_round(toward);
  } else {
    rush_.reset();
  }
  const bool baffled = !rush_ && !pack_.scent.leads_on(here);
  baffled_ticks_ = baffled ? baffled_ticks_ + thought_ticks : 0;
  blind_ticks_ = baffled && !in_sight ? blind_ticks_ + thought_ticks : 0;
  if (rush_ || baffled) return walker_.halt();
  if (walker_.goal() != nowhere && now() < next_route_at_) return;
  next_route_at_ = now() + route_ticks;
  walker_.head_for(there != nowhere ? there : here);
}

void Zombie::think() {
  const Creature& own = self();
  const World& world = pack_.match.world();
  if (kind().size > 1) {
    Box overhead = body_box(own.body.position + up(build::height));
    overhead.high.y = own.body.position.y + build::height * kind().size;
    low_ceiling_ = !world.fits(overhead) || !world.fits(overhead.moved(level(own.body.velocity) * 0.25f));
  }
  choose_quarry();
  if (quarry_ == nobody) {
    rush_ = Vec3{};
    return walker_.halt();
  }
  // A leap is seen through.
  if (!own.body.grounded) return;
  const Vec3 eye = pack_.match.state().players[quarry_].fighter.eye();
  const bool in_sight = distance(eye, mouth()) < 2 * spitting_distance &&
                        world.clear_between(own.body.position + up(build::eye_height(0)), eye);
  find_way(in_sight);
  if (own.act == Act::walking && own.shock_ticks == 0) begin_attack(in_sight);
}

Stride Zombie::stride() {
  const Creature& own = self();
  if (own.act == Act::charging) return {heading_of(own.yaw) * charge_speed};
  if (own.act != Act::walking && own.act != Act::striking) return {};
  const float speed = kind().speed * pack_.vigour.speed * (own.shock_ticks > 0 ? shocked_pace : 1);
  if (rush_) {
    // At arm's length it is jostled only sideways, so that a crowd makes a ring and never fills its quarry's
    // eyes.
    const Vec3 toward = quarry_ != nobody ? level(prey().position - own.body.position) : Vec3{};
    const float slack = length(toward) - reach() * stand_off;
    const Vec3 inward = normalised(toward);
    const bool arrived = quarry_ != nobody && slack < 0.2f;
    const Vec3 heading =
        arrived ? inward * (2 * slack) + jostle_ - inward * dot(jostle_, inward) : *rush_ + jostle_ * 0.7f;
    return {heading * (speed / std::max(1.f, length(heading)))};
  }
  const Gait gait = walker_.walk(own.body);
  // It leaps as far as a pig does, since those are the leaps that were surveyed.
  if (gait.jump || !own.body.grounded) return {gait.heading * build::run_speed, gait.jump, gait.crouch};
  const float pace = length(gait.heading);
  if (pace < 0.99f)
    return {normalised(gait.heading) * std::min(speed, pace * build::run_speed), false, gait.crouch};
  return {normalised(gait.heading + jostle_ * 0.4f) * speed, false, gait.crouch};
}

void Zombie::duck() {
  constexpr float per_tick = 1.f / ticks(0.25);
  Creature& own = self();
  own.stoop = std::max(own.body.crouch, clamp01(own.stoop + (low_ceiling_ ? per_tick : -per_tick)));
}

void Zombie::tick() {
  if (std::ranges::find(pack_.quarries, quarry_) == pack_.quarries.end()) quarry_ = nobody;
  if ((now() + seat_) % thought_ticks == 0) think();
  carry_on_attack();
  Creature& own = self();
  move(own.body, stride(), pack_.match.world());
  duck();

  // The line of a charge is fixed from its warning on, so that it can be stepped out of.
  if (own.act == Act::pawing || own.act == Act::charging || own.act == Act::stunned) return;
  const bool eyeing = quarry_ != nobody && (rush_ || walker_.goal() == nowhere || own.act != Act::walking);
  const Vec3 facing = level(eyeing ? prey().position - own.body.position : own.body.velocity);
  if (dot(facing, facing) < 0.01f) return;
  const float turn = turn_between(own.yaw, static_cast<float>(maths::atan2(facing.x, -facing.z)));
  own.yaw += std::clamp(turn, -turn_per_tick, turn_per_tick);
}

}  // namespace qm::shooter
