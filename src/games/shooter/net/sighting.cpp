#include "games/shooter/net/sighting.hpp"

namespace qm::shooter {
namespace {

Angles blend(Angles from, Angles to, float share) {
  return {from.yaw + turn_between(from.yaw, to.yaw) * share, mix(from.pitch, to.pitch, share)};
}

std::optional<Figure> figure_between(const Snapshot& from, const Snapshot& to, Seat seat, float share) {
  const std::optional<Figure>& before = from.standings[seat].figure;
  const std::optional<Figure>& after = to.standings[seat].figure;
  if (!before || !after || distance(before->position, after->position) > longest_glide) return after;
  Figure figure = shooter::blend(*before, *after, share);
  figure.velocity = (after->position - before->position) / (std::max(1, to.tick - from.tick) * tick_seconds);
  return figure;
}

Creatures creatures_between(const Snapshot& from, const Snapshot& to, float share) {
  Creatures creatures = to.creatures;
  for (std::size_t i = 0; i < creatures.size(); ++i) {
    Creature& creature = creatures[i];
    if (!creature.present || !is_in(from, i, creature)) continue;
    const Creature& before = from.creatures[i];
    const Vec3 moved = creature.body.position - before.body.position;
    if (length(moved) > longest_glide) continue;
    creature.body = {.position = before.body.position + moved * share,
                     .velocity = moved / (std::max(1, to.tick - from.tick) * tick_seconds)};
    creature.yaw = before.yaw + turn_between(before.yaw, creature.yaw) * share;
    creature.stoop = mix(before.stoop, creature.stoop, share);
  }
  return creatures;
}

// One that is new in the later snapshot was not there yet.
std::vector<Thing> things_between(const Snapshot& from, const Snapshot& to, float share) {
  std::vector<Thing> things;
  for (const Thing& before : from.things) {
    const auto after = std::ranges::find(to.things, before.id, &Thing::id);
    Thing& thing = things.emplace_back(before);
    if (after != to.things.end()) thing.position = mix(before.position, after->position, share);
  }
  return things;
}

std::vector<Craft> crafts_between(const Snapshot& from, const Snapshot& to, float share) {
  std::vector<Craft> crafts = to.crafts;
  for (Craft& craft : crafts) {
    const auto before = std::ranges::find(from.crafts, craft.id, &Craft::id);
    if (before == from.crafts.end()) continue;
    craft.velocity = (craft.position - before->position) / (std::max(1, to.tick - from.tick) * tick_seconds);
    craft.position = mix(before->position, craft.position, share);
    craft.yaw = before->yaw + turn_between(before->yaw, craft.yaw) * share;
    craft.aim = blend(before->aim, craft.aim, share);
  }
  return crafts;
}

}  // namespace

Figure blend(const Figure& from, const Figure& to, float share) {
  Figure figure = to;
  figure.position = mix(from.position, to.position, share);
  figure.angles = blend(from.angles, to.angles, share);
  figure.crouch = mix(from.crouch, to.crouch, share);
  figure.aim = mix(from.aim, to.aim, share);
  if (from.activity == to.activity && from.progress <= to.progress)
    figure.progress = mix(from.progress, to.progress, share);
  return figure;
}

bool is_in(const Snapshot& snapshot, std::size_t index, const Creature& creature) {
  const Creatures& all = snapshot.creatures;
  return index < all.size() && all[index].present && all[index].id == creature.id;
}

Moment moment_at(const std::deque<Snapshot>& snapshots, double tick) {
  const auto later =
      std::ranges::lower_bound(snapshots.begin(), snapshots.end() - 1, tick, {}, &Snapshot::tick);
  const Snapshot& to = *later;
  const Snapshot& from = later == snapshots.begin() ? to : *(later - 1);
  const float between = to.tick > from.tick ? clamp01((tick - from.tick) / (to.tick - from.tick)) : 1;

  Moment moment{.things = between < 1 ? things_between(from, to, between) : to.things,
                .creatures = creatures_between(from, to, between),
                .crafts = crafts_between(from, to, between)};
  for (Seat seat = 0; seat < max_players; ++seat) {
    moment.teams[seat] = to.standings[seat].team;
    moment.figures[seat] = figure_between(from, to, seat, between);
  }
  return moment;
}

}  // namespace qm::shooter
