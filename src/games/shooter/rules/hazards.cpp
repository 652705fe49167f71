#include "games/shooter/rules/flight.hpp"
#include "games/shooter/rules/lives.hpp"
#include "games/shooter/rules/match.hpp"
#include "games/shooter/rules/streaks/dispatcher.hpp"
#include "games/shooter/rules/wound.hpp"

namespace qm::shooter {
namespace {

constexpr float quietest_bounce = 1.5f;
// A blast pushes as if from this far below, so that it throws pigs up and not only along.
constexpr float blast_lift = 0.4f;

Event news_of(const Thing& thing, EventKind kind) {
  const Nature& nature = nature_of(thing.kind);
  return {.kind = kind,
          .actor = thing.owner,
          .cause = nature.cause,
          .weapon = nature.weapon,
          .at = thing.position,
          .creature = static_cast<std::uint8_t>(thing.maker)};
}

Wound wound_by(const Thing& thing, const Hit& hit, float share) {
  const Nature& nature = nature_of(thing.kind);
  Wound wound{.news = news_of(thing, EventKind::hurt),
              .damage = nature.full_damage() * thing.power * share,
              .shot = thing.shot,
              .blinds_ticks = nature.blinds_ticks};
  wound.news.target = hit.seat;
  wound.news.at = hit.point;
  wound.news.toward = thing.position;
  return wound;
}

Wound direct_wound(const Thing& thing, const Hit& hit) {
  constexpr float look_back = 0.5f;
  const Nature& nature = nature_of(thing.kind);
  const bool head = hit.head && nature.cause == Cause::weapon;
  Wound wound = wound_by(thing, hit, head ? weapon(nature.weapon).head_factor : 1);
  wound.news.mark(Mark::head, head);
  wound.news.toward = thing.position - thing.velocity * look_back;
  return wound;
}

Wound blast_wound(const Thing& thing, const Target& target, const Hit& hit) {
  const Blast& blast = nature_of(thing.kind).blast;
  const float share = mix(1.f, blast.edge, hit.distance / blast.radius);
  Wound wound = wound_by(thing, hit, target.seat == thing.owner ? share * blast.own_share : share);
  wound.shove = normalised(belly_of(target) - thing.position + up(blast_lift)) * (blast.shove * share);
  return wound;
}

}  // namespace

void Match::add(Thing thing) {
  if (state_.things.size() == max_things) state_.things.erase(state_.things.begin());
  thing.id = ++things_made_;
  state_.things.push_back(thing);
}

void Match::launch(const Event& deed) {
  const int count = deed.kind == EventKind::fired ? weapon(deed.weapon).pellets : 1;
  for (int pellet = 0; pellet < count; ++pellet) {
    Thing thing = thing_from(deed, pellet);
    thing.shot = shots_made_;
    add(thing);
  }
}

// Harm waits until everything has moved, so that two rockets which land together both count.
void Match::move_things() {
  std::vector<Wound> wounds;
  std::vector<Thing> clouds;
  auto kept = state_.things.begin();
  for (Thing& thing : state_.things) {
    if (move_thing(thing, wounds))
      *kept++ = thing;
    else if (thing.kind == ThingKind::smoke_can)
      clouds.push_back(
          {.kind = ThingKind::cloud, .owner = thing.owner, .position = thing.position, .resting = true});
  }
  state_.things.erase(kept, state_.things.end());
  for (const Thing& cloud : clouds) add(cloud);
  for (const Wound& wound : wounds) inflict(wound);
}

bool Match::move_thing(Thing& thing, std::vector<Wound>& wounds) {
  const bool hits_pigs = nature_of(thing.kind).radius > 0;
  Flight flight = advance(thing, *setup_.world, hits_pigs ? targets_for(thing.owner, 0) : Targets{});
  if (hits_pigs && !flight.over && dispatcher_ && dispatcher_->catch_thing(thing))
    flight = {.went_off = nature_of(thing.kind).blast.radius > 0, .over = true};
  if (flight.went_off)
    go_off(thing, flight.pig ? flight.pig->seat : nobody, wounds);
  else
    strike(thing, flight, wounds);
  const bool eaten = thing.kind == ThingKind::bacon && serve(thing);
  return !flight.over && !eaten;
}

void Match::strike(const Thing& thing, const Flight& flight, std::vector<Wound>& wounds) {
  if (flight.pig) gather(wounds, direct_wound(thing, *flight.pig));
  const bool breaks = flight.over && nature_of(thing.kind).radius > 0;
  if (!breaks && flight.impact < quietest_bounce) return;
  Event news = news_of(thing, breaks ? EventKind::broke : EventKind::bounced);
  news.amount = static_cast<int>(thing.kind);
  news.power = flight.impact;
  news.toward = flight.wall ? flight.wall->normal : flight.pig ? flight.pig->normal : up();
  tell(news);
}

void Match::go_off(const Thing& thing, Seat struck, std::vector<Wound>& wounds) {
  const Nature& nature = nature_of(thing.kind);
  Event news = news_of(thing, nature.cause == Cause::stake ? EventKind::zapped : EventKind::exploded);
  news.power = nature.blast.radius;
  tell(news);
  if (nature.cause == Cause::smoke) return;

  Targets targets = targets_for(thing.owner, 0);
  const std::optional<Target> owner = state_.target_at(thing.owner);
  if (owner && nature.blast.own_share > 0 && setup_.mode->own_blasts_hurt) targets.push_back(*owner);
  for (const Target& target : targets) {
    const auto hit = target.seat == struck
                         ? Hit{.point = thing.position, .seat = struck}
                         : nearest_exposed(target, thing.position, nature.blast.radius, *setup_.world);
    if (hit) gather(wounds, blast_wound(thing, target, *hit));
  }
}

}  // namespace qm::shooter
