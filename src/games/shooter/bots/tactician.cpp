#include "games/shooter/bots/tactician.hpp"

#include <utility>

#include "games/shooter/bots/places.hpp"
#include "games/shooter/bots/ranges.hpp"
#include "games/shooter/rules/shapes.hpp"

namespace qm::shooter {
namespace {

constexpr int badly_hurt = 40;
constexpr int recovered = 75;
// With an enemy this close, turning to run is worse than fighting on.
constexpr float cornered = 6;
// It holds its ground for so long after losing sight of someone.
constexpr int patience = ticks(0.4);
constexpr int fresh_trail = ticks(1.5);

bool is_reloading(const Hands& hands) {
  return hands.activity == Activity::reloading && hands.held().magazine > 1;
}

}  // namespace

Tactician::Tactician(Self& self, Senses& senses, Pathfinder& pathfinder)
    : self_(self),
      senses_(senses),
      pathfinder_(pathfinder),
      ways_(pathfinder.ways()),
      walker_(pathfinder, Random::named(self.random.next(), "walker")) {}

// The further its weapon likes to be from a fight, the likelier it is to want a height.
void Tactician::begin_life() {
  constexpr float range_of_a_sure_climber = 55;
  stand(Plan::roam);
  post_ = nowhere;
  const bool climbs =
      self_.random.chance(ranges_of(self_.hands().held().kind).ideal / range_of_a_sure_climber);
  perch_ = climbs ? place_to_perch(self_, ways_) : nowhere;
  watch_ticks_ = self_.random.between(ticks(2), ticks(6));
}

bool Tactician::go(Plan plan, SpotId spot) {
  if (spot == nowhere) return false;
  plan_ = plan;
  step_ = {};
  // A supply is taken a step short of its spot, which ends that journey too.
  const SpotId last = walker_.goal();
  if (last != nowhere && last != spot && distance(ways_[last].at, self_.body().position) < 1) walker_.halt();
  walker_.head_for(spot);
  return true;
}

void Tactician::stand(Plan plan) {
  plan_ = plan;
  step_.heading = {};
  walker_.halt();
}

// Neither into a wall nor off an edge.
bool Tactician::can_step(Vec3 heading) const {
  constexpr float look_ahead = 1.6f;
  Body trial = self_.body();
  carry(trial, heading * look_ahead, self_.world());
  const bool footing =
      trial.grounded || (!self_.body().grounded && floor_below(trial.position, 2, self_.world()));
  return footing && dot(trial.position - self_.body().position, heading) > look_ahead / 2;
}

// From side to side across the line to something, closing in or backing off by `advance`.
void Tactician::sidestep(Vec3 toward, float advance) {
  if (self_.now() >= next_step_at_) {
    next_step_at_ = self_.soon(ticks(0.35), ticks(1.1));
    const float other_side = side_ != 0 ? -side_ : self_.random.chance(0.5) ? 1 : -1;
    side_ = self_.random.chance(self_.skill.agility) ? other_side : 0;
    step_.jump = side_ != 0 && self_.random.chance(0.15 * self_.skill.agility);
    step_.crouch = !step_.jump && advance == 0 && self_.random.chance(0.15);
  }
  const Vec3 ahead = normalised(level(toward));
  const Vec3 right = cross(ahead, up());
  for (const Vec2 option :
       {Vec2{side_, advance}, Vec2{-side_, advance}, Vec2{0, advance}, Vec2{1, 0}, Vec2{-1, 0}}) {
    step_.heading = normalised(right * option.x + ahead * option.y);
    side_ = option.x;
    if (step_.heading == Vec3{} || can_step(step_.heading)) return;
  }
  step_ = {};
}

bool Tactician::take_cover(const Foe& foe) {
  const bool weak = self_.health() < (retreating() ? recovered : badly_hurt) || is_reloading(self_.hands());
  if (!weak || distance(foe.pig.position, self_.body().position) < cornered) return false;
  if (retreating()) return self_.now() < hide_until_ && (walker_.goal() != nowhere || !foe.visible);
  if (!foe.visible || self_.now() < next_hide_at_) return false;
  next_hide_at_ = self_.now() + ticks(3);
  hide_until_ = self_.soon(ticks(3), ticks(7));
  return self_.random.chance(self_.skill.cunning) &&
         go(Plan::hide, place_to_hide(self_, ways_, head_of(foe.pig)));
}

void Tactician::fight(const Foe& foe) {
  const Vec3 toward = foe.pig.position - self_.body().position;
  const float gap = length(toward);
  const Ranges ranges = ranges_of(self_.hands().held().kind);
  last_fight_ = foe.pig.position;
  if (gap > ranges.most * (plan_ == Plan::chase ? 0.7f : 0.9f) && gap > 3) {
    if (travelling(Plan::chase) && self_.now() < next_chase_at_) return;
    next_chase_at_ = self_.now() + ticks(0.7) + static_cast<int>(gap) * 2;
    if (go(Plan::chase, place_at(ways_, foe.pig.position))) return;
  }
  stand(Plan::duel);
  const float eagerness = gap > ranges.ideal * 2.5f ? 2 : 1;
  sidestep(toward, gap > ranges.ideal * 1.3f ? eagerness : gap < ranges.ideal * 0.6f ? -0.7f : 0);
  // Crouching would hide the target as well.
  step_.crouch = step_.crouch && !foe.peeping;
}

bool Tactician::restock(std::optional<Circle> within) {
  const SpotId spot =
      place_to_restock(self_, ways_, senses_, plan_ == Plan::restock ? walker_.goal() : nowhere, within);
  return spot != nowhere && distance(ways_[spot].at, self_.body().position) > Ways::spacing &&
         go(Plan::restock, spot);
}

bool Tactician::perch() {
  if (perch_ == nowhere) return false;
  look_about();
  if (distance(ways_[perch_].at, self_.body().position) > 1) return go(Plan::perch, perch_);
  stand(Plan::perch);
  watch_ticks_ -= thought_ticks;
  if (watch_ticks_ <= 0) perch_ = nowhere;
  return true;
}

// To where it last knew of an enemy, perhaps round the side.
void Tactician::hunt(const Foe& foe) {
  constexpr float searched = 2.5f;
  constexpr float room_to_flank = 12;
  last_fight_ = foe.pig.position;
  if (travelling(Plan::flank) || (travelling(Plan::chase) && self_.now() < next_chase_at_)) return;
  next_chase_at_ = self_.now() + ticks(2.5);
  const float gap = distance(foe.pig.position, self_.body().position);
  const bool flanks = plan_ == Plan::duel && gap > room_to_flank && self_.random.chance(self_.skill.cunning);
  if (flanks && go(Plan::flank, place_to_flank(self_, ways_, foe.pig.position))) return;
  if (gap > searched && go(Plan::chase, place_at(ways_, foe.pig.position))) return;
  // It looks that way for a moment even if it cannot get there.
  if (self_.now() - foe.known_at > fresh_trail) senses_.forget(foe.pig.seat);
  roam();
}

void Tactician::look_about() {
  if (self_.now() < next_glance_at_) return;
  next_glance_at_ = self_.soon(ticks(0.6), ticks(1.6));
  glance_ = glance_ == 0 ? self_.random.range(-0.9f, 0.9f) : 0;
  step_.jump = self_.random.chance(0.12 * self_.skill.agility) && walker_.at_ease(self_.body());
}

void Tactician::roam() {
  look_about();
  if (travelling(Plan::roam) || travelling(Plan::chase) || travelling(Plan::flank)) return;
  if (!go(Plan::roam, place_to_roam(self_, ways_, std::exchange(last_fight_, std::nullopt))))
    stand(Plan::roam);
}

void Tactician::think() {
  // A leap is seen through, whatever comes into view at the top of it.
  if (walker_.goal() != nowhere && !self_.body().grounded) {
    leap_spoilt_ |= self_.fighter().shock_ticks > 0;
    return;
  }
  // The stake that dropped it short is still there, so it does not go back to try again.
  if (std::exchange(leap_spoilt_, false)) {
    perch_ = nowhere;
    stand(Plan::roam);
  }
  const Foe* foe = senses_.foe();
  const std::optional<Duty> duty = duty_of(self_, senses_);
  if (const auto danger = senses_.danger(); danger && !(working() && duty->urgent)) {
    stand(Plan::dodge);
    sidestep(*danger - self_.body().position, -3);
    return;
  }
  if (duty && serve(*duty, foe)) return;
  if (foe && take_cover(*foe)) return;
  if (foe && (foe->visible || (plan_ == Plan::duel && self_.now() - foe->known_at < patience)))
    return fight(*foe);
  const bool on_the_trail = foe && travelling(Plan::chase) && self_.now() - foe->known_at < fresh_trail;
  if (!on_the_trail && (restock() || perch())) return;
  if (foe) return hunt(*foe);
  roam();
}

Gait Tactician::gait(bool keep_still) {
  const bool hop = std::exchange(step_.jump, false);
  if (keep_still && self_.body().grounded && plan_ != Plan::dodge) return {.crouch = step_.crouch};
  if (walker_.goal() == nowhere) return {step_.heading, hop, step_.crouch || retreating()};
  Gait gait = walker_.walk(self_.body());
  gait.jump = gait.jump || hop;
  return gait;
}

Vec3 Tactician::view() const {
  constexpr float watch_within = 14;
  const Body& body = self_.body();
  if (const Foe* foe = senses_.foe()) {
    const bool fresh = self_.now() - foe->known_at < fresh_trail;
    if (fresh || walker_.goal() == nowhere || distance(foe->pig.position, body.position) < watch_within)
      return head_of(foe->pig);
  }
  if (plan_ == Plan::post && walker_.goal() == nowhere) {
    const Vec3 toward =
        normalised(level(watched_.value_or(self_.world().map().bounds.centre()) - body.position));
    return self_.eye() + (toward + cross(toward, up()) * ((watched_ ? 0.3f : 1.5f) * glance_)) * watch_within;
  }
  const bool watching = plan_ == Plan::perch && walker_.goal() == nowhere;
  const Vec3 ahead = watching ? outlook_from(self_.eye(), self_.world().map()) * watch_within
                              : walker_.view_ahead(body) - body.position;
  return self_.eye() + ahead * Vec3{1, 0.5f, 1} + cross(level(ahead), up()) * glance_;
}

}  // namespace qm::shooter
