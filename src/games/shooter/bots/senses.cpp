#include "games/shooter/bots/senses.hpp"

#include <utility>

#include "games/shooter/rules/flight.hpp"
#include "games/shooter/rules/handling.hpp"
#include "games/shooter/rules/lives.hpp"
#include "games/shooter/rules/supplies.hpp"

namespace qm::shooter {
namespace {

// The cosine of half its field of view, which is 110° wide.
constexpr float field_of_view = 0.574f;
constexpr float full_sight = 110;
constexpr float sight_through_egg = 3;
constexpr float elbow_room = 1.2f;
constexpr float groan_earshot = 5;
constexpr float creature_sight = 55;
constexpr float pickup_sight = 18;
constexpr float bacon_sight = 10;
constexpr int memory = ticks(6);
// An enemy that comes back into view this soon is no surprise.
constexpr int expectation = ticks(1);
constexpr int grudge = ticks(3);
// A distant pig is slower to catch the eye.
constexpr float ticks_per_metre = 0.25f;
// A sound tells where it came from to within this share of its distance.
constexpr float vagueness = 0.1f;

float earshot(const Event& event) {
  if (event.kind == EventKind::fired) return 2 * handling(event.weapon).carry;
  return is_predicted(event.kind) ? 9 : 0;
}

}  // namespace

bool hears_defusing(const Round& round, const Self& self) {
  constexpr float carry = 30;
  return round.phase == Round::Phase::planted && round.worker != nobody && self.team() == round.attackers &&
         distance(self.body().position, round.bomb) < carry;
}

bool Senses::faces(Vec3 point) const {
  const Vec3 offset = point - self_.eye();
  const float gap = length(offset);
  return gap < elbow_room || (gap < sight_ && dot(offset, facing_) > gap * field_of_view);
}

bool Senses::sees(Vec3 point) const {
  return faces(point) && self_.world().clear_between(self_.eye(), point) &&
         !smoke_between(self_.match.state().things, self_.eye(), point);
}

Foe& Senses::learn(Seat seat, Vec3 feet) {
  std::optional<Foe>& foe = foes_[seat];
  if (!foe) foe = Foe{.pig = {.seat = seat}, .noticed_at = self_.now() + self_.skill.reaction_ticks};
  foe->pig.position = feet;
  foe->known_at = self_.now();
  return *foe;
}

void Senses::look_for(Seat seat) {
  const MatchState& state = self_.match.state();
  std::optional<Foe>& known = foes_[seat];
  const std::optional<Target> alive = state.target_at(seat);
  const Target pig = alive.value_or(Target{});
  const bool groans_near = alive && is_creature(seat) &&
                           distance(pig.position, self_.body().position) < groan_earshot &&
                           self_.world().clear_between(self_.eye(), belly_of(pig));
  // Someone who is out of sight nearly always shows a head first, so one look settles most of them.
  const bool tracked = known && known->visible;
  const bool head = alive && (sees(head_of(pig)) || groans_near);
  const bool belly = alive && (head || known) && (sees(belly_of(pig)) || groans_near);
  if (!head && !belly) {
    if (known) known->visible = false;
    if (known && self_.now() - known->known_at > memory) known.reset();
    return;
  }
  const bool expected = known && self_.now() - known->known_at < expectation;
  const int delay =
      self_.skill.reaction_ticks + static_cast<int>(distance(self_.eye(), pig.position) * ticks_per_metre);
  Foe& foe = learn(seat, pig.position);
  if (!tracked) foe.noticed_at = std::max(foe.noticed_at, self_.now() + (expected ? delay / 2 : delay));
  const Body& body =
      is_player(seat) ? state.players[seat].fighter.body : state.creatures[seat - max_players].body;
  foe.velocity = mix(foe.velocity, level(body.velocity), self_.skill.tracking);
  foe.pig = pig;
  foe.visible = true;
  foe.peeping = !belly;
  // There is no point in shooting at a shield.
  if (is_player(seat) && state.players[seat].fighter.shield_ticks > 0)
    foe.noticed_at = std::max(foe.noticed_at, self_.now() + thought_ticks);
}

// Of a crowd it takes in only the nearest few.
void Senses::look_for_creatures() {
  constexpr std::size_t most_heeded = 8;
  const Creatures& all = self_.match.state().creatures;
  std::vector<std::pair<float, Seat>> nearest;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Vec3 feet = all[i].body.position;
    const float gap = distance(feet, self_.body().position);
    const bool heeded =
        all[i].present && (gap < groan_earshot || (gap < creature_sight && faces(feet + up(1))));
    if (heeded)
      nearest.insert(std::ranges::upper_bound(nearest, std::pair(gap, seat_of_creature(i))),
                     {gap, seat_of_creature(i)});
    if (heeded && all[i].act == Act::slamming && gap < slam_radius + 1 &&
        all[i].act_ticks > self_.skill.reaction_ticks)
      danger_ = feet;
    if (!heeded) forget(seat_of_creature(i));
  }
  for (std::size_t i = 0; i < nearest.size(); ++i)
    i < most_heeded ? look_for(nearest[i].second) : forget(nearest[i].second);
}

int Senses::creatures_within(float reach) const {
  return std::ranges::count_if(creatures(), [&](const std::optional<Foe>& foe) {
    return foe && foe->visible && distance(foe->pig.position, self_.body().position) < reach;
  });
}

void Senses::look_at_things() {
  constexpr float margin = 0.8f;
  danger_.reset();
  bacon_.reset();
  for (const Thing& thing : self_.match.state().things) {
    const float gap = distance(thing.position, self_.body().position);
    const bool own = thing.owner == self_.seat;
    if (thing.kind == ThingKind::bacon && !own && gap < bacon_sight && sees(thing.position))
      bacon_ = thing.position;
    const bool hostile = thing.owner != nobody && self_.match.state().are_enemies(self_.seat, thing.owner);
    const bool lit = thing.kind == ThingKind::cup &&
                     (hostile || (own && self_.match.setup().mode->own_blasts_hurt)) &&
                     thing.age > ticks(0.5) + (own ? 0 : self_.skill.reaction_ticks);
    const bool live =
        (thing.kind == ThingKind::stake || thing.kind == ThingKind::gas) && thing.resting && hostile;
    // These clatter and crackle, so they need not be in front of a bot that hears.
    const bool noticed =
        own || self_.skill.hearing > 0 || self_.fighter().shock_ticks > 0 || faces(thing.position);
    if ((lit || live) && noticed && gap < nature_of(thing.kind).blast.radius + margin &&
        self_.world().clear_between(self_.eye(), thing.position))
      danger_ = thing.position;
  }
}

void Senses::look_at_pickups() {
  const std::span<const PickupSpot> pickups = self_.match.pickups();
  for (int index = 0; index < std::min<int>(std::ssize(pickups), Map::max_pickups); ++index) {
    if (self_.match.state().pickup_waits[index] == 0 || !expects_pickup(index)) continue;
    const Vec3 at = pickups[index].at + up(1);
    if (distance(at, self_.eye()) < pickup_sight && sees(at))
      pickups_back_at_[index] = self_.now() + pickup_wait(pickups[index].kind, *self_.match.setup().mode);
  }
}

const Craft* Senses::aircraft() const {
  const std::vector<Craft>& crafts = self_.match.state().crafts;
  const auto found = std::ranges::find(crafts, aircraft_id_, &Craft::id);
  return found != crafts.end() && found->can_be_hit() && self_.now() < volley_ends_at_ ? &*found : nullptr;
}

// Anyone hears an aircraft, but pigs on the ground matter more: it gets a volley now and then, and an answer
// when it has drawn blood.
void Senses::look_at_sky() {
  const MatchState& state = self_.match.state();
  const auto in_the_open = [&](const Craft& craft) {
    return self_.world().clear_between(self_.eye(), craft.position) &&
           !smoke_between(state.things, self_.eye(), craft.position);
  };
  if (const Craft* chosen = aircraft(); chosen != nullptr && in_the_open(*chosen)) return;
  volley_ends_at_ = 0;
  const float whim = self_.now() < strafed_until_ ? 0.25f : 0.015f;
  for (const Craft& craft : state.crafts) {
    if (!craft.can_be_hit() || craft.age < ticks(2) + self_.skill.reaction_ticks ||
        !state.are_enemies(self_.seat, craft.owner) || !self_.random.chance(whim) || !in_the_open(craft))
      continue;
    aircraft_id_ = craft.id;
    volley_ends_at_ = self_.soon(ticks(1.2), ticks(2.2));
  }
}

void Senses::look_at_minimap() {
  const MatchState& state = self_.match.state();
  if (state.players[self_.seat].prizes.eye_ticks == 0) return;
  for (Seat seat = 0; seat < max_players; ++seat) {
    const Player& other = state.players[seat];
    if (other.alive && state.are_enemies(self_.seat, seat)) suspect(seat, other.fighter.eye());
  }
}

void Senses::listen_for_defusing() {
  const Round* round = std::get_if<Round>(&self_.match.state().objective);
  defuser_ = round != nullptr && hears_defusing(*round, self_) ? round->worker : nobody;
  if (defuser_ != nobody) suspect(defuser_, round->bomb + up(build::eye_height(0)));
}

// The nearest, but one in sight comes before any other, and it leans toward the last choice and an attacker.
void Senses::choose_foe() {
  constexpr float out_of_sight = 1000;
  const Seat last = std::exchange(chosen_, nobody);
  float least = 0;
  for (const auto& foe : foes_) {
    if (!foe || (self_.now() < foe->noticed_at && foe->pig.seat != last)) continue;
    float cost = distance(foe->pig.position, self_.body().position);
    if (!foe->visible) cost += out_of_sight + (self_.now() - foe->known_at) * 0.2f;
    if (foe->pig.seat == last) cost *= 0.7f;
    if (foe->pig.seat == defuser_) cost *= 0.3f;
    if (foe->hurt_me_at && self_.now() - *foe->hurt_me_at < grudge) cost *= 0.5f;
    if (chosen_ != nobody && cost >= least) continue;
    chosen_ = foe->pig.seat;
    least = cost;
  }
}

void Senses::glance() {
  facing_ = direction_of(self_.fighter().look);
  sight_ = self_.match.vitals(self_.seat).egg_ticks > 0 ? sight_through_egg : full_sight;
  for (Seat seat = 0; seat < max_players; ++seat)
    self_.match.state().are_enemies(self_.seat, seat) ? look_for(seat) : forget(seat);
  look_at_things();
  look_for_creatures();
  look_at_pickups();
  look_at_sky();
  look_at_minimap();
  listen_for_defusing();
  choose_foe();
}

// A rough idea of where an enemy is, unless it is in plain sight.
Foe& Senses::suspect(Seat seat, Vec3 eye) {
  if (foes_[seat] && foes_[seat]->visible) return *foes_[seat];
  const float doubt = distance(eye, self_.eye()) * vagueness;
  Vec3 feet = eye - up(build::eye_height(0));
  feet.x += self_.random.range(-doubt, doubt);
  feet.z += self_.random.range(-doubt, doubt);
  Foe& foe = learn(seat, feet);
  foe.velocity = {};
  return foe;
}

// A blast tells where it went off, and not where it was sent from.
void Senses::feel(const Event& hurt) {
  const Nature* missile = missile_of(hurt.weapon);
  if (missile == nullptr || missile->blast.radius == 0) suspect(hurt.actor, hurt.toward);
  if (foes_[hurt.actor]) foes_[hurt.actor]->hurt_me_at = self_.now();
}

void Senses::listen(const Event& event) {
  // The kill feed tells everyone.
  if (event.kind == EventKind::died) return forget(event.target);
  if (!is_player(event.actor) || !self_.match.state().are_enemies(self_.seat, event.actor)) return;
  if (event.kind == EventKind::hurt && event.target == self_.seat && streak_behind(event.cause))
    strafed_until_ = self_.now() + grudge;
  if (event.kind == EventKind::hurt && event.target == self_.seat && event.cause == Cause::weapon)
    feel(event);
  else if (self_.skill.hearing > 0 && distance(event.at, self_.eye()) < earshot(event) &&
           self_.random.chance(self_.skill.hearing))
    suspect(event.actor, event.at);
}

}  // namespace qm::shooter
