#include "core/maths.hpp"
#include "games/shooter/bots/places.hpp"
#include "games/shooter/bots/ranges.hpp"
#include "games/shooter/bots/tactician.hpp"

// How a bot's legs see to a mode's duty.
namespace qm::shooter {
namespace {

// It lets a zombie come no nearer than this.
constexpr float arms_length = 8;
constexpr int resolve_time = ticks(1.5);

bool is_at(const Duty& duty, Vec3 feet) {
  return distance(feet, duty.place) <= std::max(duty.reach, Ways::spacing) &&
         std::abs(feet.y - duty.place.y) < 1.5f;
}

// Too far to hit. Only about the place of its duty does it go after such a one.
bool is_a_distraction(const Foe& foe, const Duty& duty, const Self& self) {
  constexpr float leash = 10;
  const auto is_about = [&](Vec3 feet) { return distance(feet, duty.place) < duty.reach + leash; };
  const float gap = distance(foe.pig.position, self.body().position);
  return !duty.retreat && gap > std::max(leash, 0.7f * ranges_of(self.hands().held().kind).most) &&
         !(is_about(foe.pig.position) && is_about(self.body().position));
}

}  // namespace

bool Tactician::lacks_ammunition() const {
  const Hands& hands = self_.hands();
  return hands.ammunition.front().spare <= weapon(hands.loadout[Slot::primary]).magazine / 2;
}

// It moves to another spot now and then, so that it is not always found in one.
void Tactician::take_post(const Duty& duty) {
  const Vec3 feet = self_.body().position;
  look_about();
  const bool settled = plan_ == Plan::post && walker_.goal() == nowhere;
  // Which loot seems near may change with each step, and it would sway between two.
  if (duty.retreat && travelling(Plan::post) && self_.now() < post_chosen_at_ + resolve_time) return;
  if (post_ == nowhere || !is_at(duty, ways_[post_].at) || (settled && self_.now() >= post_until_)) {
    post_chosen_at_ = self_.now();
    post_ = place_about(self_, ways_, duty.place, duty.reach);
    post_until_ = duty.watch ? self_.soon(ticks(9), ticks(24)) : self_.soon(ticks(3), ticks(8));
    watched_ =
        duty.watch && post_ != nowhere ? way_in(pathfinder_, *duty.watch, duty.place, post_) : std::nullopt;
  }
  if (post_ == nowhere) return roam();
  const float to_go = distance(ways_[post_].at, feet);
  if (to_go < Ways::spacing || (is_at(duty, feet) && (to_go < 2 || self_.fighter().frozen_ticks > 0)))
    return stand(Plan::post);
  go(Plan::post, post_);
}

void Tactician::hold_ground(const Duty& duty, const Foe& foe) {
  const Vec3 feet = self_.body().position;
  stand(Plan::duel);
  sidestep(foe.pig.position - feet, 0);
  if (!is_at(duty, feet + step_.heading)) step_.heading = normalised(level(duty.place - feet));
}

// Toward whichever way has the fewest zombies and the most room.
void Tactician::back_away(const Circle& within) {
  constexpr int ways_tried = 8;
  constexpr float pace = 2.5f;
  constexpr float room_enough = 8;
  const Vec3 feet = self_.body().position;
  const Vec3 last = step_.heading;
  stand(Plan::dodge);
  step_ = {};
  float least = 0;
  for (int way = 0; way < ways_tried; ++way) {
    const Vec3 heading = heading_of(way * 2 * maths::pi / ways_tried);
    const Vec3 there = feet + heading * pace;
    float peril = 0.3f * std::max(0.f, within.beyond(there)) - 0.1f * dot(heading, last);
    for (const std::optional<Foe>& foe : senses_.creatures())
      if (foe) peril += 4 / std::max(0.5f, distance(foe->pig.position, there));
    if (step_.heading != Vec3{} && peril >= least) continue;
    const auto wall = self_.world().trace(feet + up(0.8f), heading, room_enough);
    peril += wall ? 0.5f * (1 - wall->distance / room_enough) : 0;
    if ((step_.heading != Vec3{} && peril >= least) || !can_step(heading)) continue;
    step_.heading = heading;
    least = peril;
  }
}

// False leaves it to fight as it would in any mode.
bool Tactician::serve(const Duty& duty, const Foe* foe) {
  const bool threatened = foe != nullptr && foe->visible && !is_a_distraction(*foe, duty, self_);
  const bool there = is_at(duty, self_.body().position);
  if (duty.work && (!threatened || duty.urgent)) {
    stand(Plan::work);
    return true;
  }
  // An errand within its bounds is seen through, though the way there may leave them or show a zombie.
  const bool on_errand = duty.retreat && plan_ == Plan::restock;
  if (duty.retreat && senses_.creatures_within(arms_length / 2) == 0 && (on_errand || lacks_ammunition()) &&
      restock(duty.retreat))
    return true;
  if (!threatened) {
    const bool free = on_errand || (!duty.pressing && self_.fighter().frozen_ticks == 0 &&
                                    (duty.reach > Map::site_radius || lacks_ammunition()));
    if (!free || !restock(duty.retreat)) take_post(duty);
    return true;
  }
  const float ideal = ranges_of(self_.hands().held().kind).ideal;
  const bool crowded = duty.retreat && senses_.creatures_within(std::min(arms_length, ideal + 1.5f)) > 0;
  if (crowded) {
    back_away(*duty.retreat);
  } else if (duty.pressing && !there) {
    take_post(duty);
  } else if (duty.pressing) {
    hold_ground(duty, *foe);
  } else if (duty.retreat) {
    // They will come to it.
    there ? hold_ground(duty, *foe) : take_post(duty);
  }
  return duty.pressing || duty.retreat;
}

}  // namespace qm::shooter
