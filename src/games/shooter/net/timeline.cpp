#include "games/shooter/net/timeline.hpp"

namespace qm::shooter {
namespace {

// Each is for one snapshot. The first lets the client follow a room whose clock runs slow.
constexpr double lead_forgotten = 0.02;
constexpr double jitter_kept = 0.99;
// Playback runs at most this much fast or slow to find its place, and jumps if it is further off than this.
constexpr double most_haste = 0.1;
constexpr double furthest_off = ticks(0.25);
constexpr std::size_t most_kept = 64;

std::optional<Figure> figure_between(const Snapshot& from, const Snapshot& to, Seat seat, float share) {
  const std::optional<Figure>& before = from.standings[seat].figure;
  const std::optional<Figure>& after = to.standings[seat].figure;
  if (!before || !after || distance(before->position, after->position) > longest_glide) return after;
  Figure figure = blend(*before, *after, share);
  figure.velocity = (after->position - before->position) / (std::max(1, to.tick - from.tick) * tick_seconds);
  return figure;
}

// Like a player's, a creature's death is shown as soon as it is known.
Creatures creatures_between(const Snapshot& from, const Snapshot& to, const Snapshot& newest, float share) {
  const auto same_in = [](const Snapshot& snapshot, std::size_t i, const Creature& creature) {
    return i < snapshot.creatures.size() && snapshot.creatures[i].present &&
           snapshot.creatures[i].id == creature.id;
  };
  Creatures creatures = to.creatures;
  for (std::size_t i = 0; i < creatures.size(); ++i) {
    Creature& creature = creatures[i];
    creature.present = creature.present && same_in(newest, i, creature);
    if (!creature.present || !same_in(from, i, creature)) continue;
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

}  // namespace

Figure blend(const Figure& from, const Figure& to, float share) {
  Figure figure = to;
  figure.position = mix(from.position, to.position, share);
  figure.angles = {from.angles.yaw + turn_between(from.angles.yaw, to.angles.yaw) * share,
                   mix(from.angles.pitch, to.angles.pitch, share)};
  figure.crouch = mix(from.crouch, to.crouch, share);
  figure.aim = mix(from.aim, to.aim, share);
  if (from.activity == to.activity && from.progress <= to.progress)
    figure.progress = mix(from.progress, to.progress, share);
  return figure;
}

void Timeline::add(Snapshot snapshot) {
  const double lead = snapshot.tick - ticks_;
  lead_ = empty() ? lead : std::max(lead, lead_ - lead_forgotten);
  jitter_ = std::max(std::min(lead_ - lead, most_delay), jitter_ * jitter_kept);
  // Every snapshot is late by more than the longest delay, so the route itself has grown longer.
  if (lead_ - lead > most_delay) lead_ -= 1;
  if (empty()) shown_ = shown_before_ = target();
  if (snapshots_.size() == most_kept) snapshots_.pop_front();
  snapshots_.push_back(std::move(snapshot));
}

void Timeline::tick() {
  ++ticks_;
  shown_before_ = shown_++;
  const double off = target() - shown_;
  shown_ += std::abs(off) > furthest_off ? off : std::clamp(off, -most_haste, most_haste);
  while (snapshots_.size() > 1 && snapshots_[1].tick <= std::min(shown_before_, shown_))
    snapshots_.pop_front();
}

Moment Timeline::sample(float share) const {
  const double tick = newest().ended ? newest().tick : shown(share);
  std::size_t later = 0;
  while (later + 1 < snapshots_.size() && snapshots_[later].tick < tick) ++later;
  const Snapshot& to = snapshots_[later];
  const Snapshot& from = snapshots_[later > 0 ? later - 1 : 0];
  const float between = to.tick > from.tick ? clamp01((tick - from.tick) / (to.tick - from.tick)) : 1;

  Moment moment{.things = between < 1 ? things_between(from, to, between) : to.things,
                .creatures = creatures_between(from, to, newest(), between)};
  for (Seat seat = 0; seat < max_players; ++seat) {
    moment.teams[seat] = newest().standings[seat].team;
    // A death is shown as soon as it is known, so that a kill is never late.
    if (newest().standings[seat].figure) moment.figures[seat] = figure_between(from, to, seat, between);
  }
  return moment;
}

}  // namespace qm::shooter
