#include "games/shooter/rules/horde/horde.hpp"

#include "core/maths.hpp"

namespace qm::shooter {
namespace {

constexpr int scent_ticks = ticks(0.4);
constexpr int scent_spots_per_tick = 700;
constexpr float gas_damage = 38;
// From the nearest player.
constexpr float nearest_grave = 12;
constexpr float usual_grave = 20;
constexpr float furthest_grave = 36;

}  // namespace

Horde::Horde(Levers match) : pack_{match, Scent(match->ways()), cunning_of(match->setup().difficulty)} {}

int Horde::size() const {
  return std::ranges::count(pack_.match.state().creatures, true, &Creature::present);
}

std::optional<Spawn> Horde::grave() const {
  constexpr int tries = 14;
  const Ways& ways = pack_.scent.ways();
  Random& random = pack_.match.random();
  std::vector<const Fighter*> living;
  for (const Player& player : pack_.match.state().players)
    if (player.alive) living.push_back(&player.fighter);
  const Vec3 heart =
      living.empty() ? siege().safe.centre : living[random.below(std::ssize(living))]->body.position;

  std::optional<Spawn> best;
  float best_worth = 0;
  for (int tried = 0; tried < tries; ++tried) {
    const Vec3 way = heading_of(random.range(0, 2 * maths::pi));
    const Vec3 point = level(heart) + way * random.range(usual_grave, furthest_grave) + up(1);
    // On a small map most of that ring is beyond the fence, so some are tried anywhere.
    const SpotId spot = tried % 3 == 2 ? random.below(std::ssize(ways.spots())) : ways.spot_at(point);
    if (!ways.in_play(spot) || !ways[spot].open) continue;
    const Vec3 at = ways[spot].at;
    float gap = 4 * furthest_grave;
    for (const Fighter* fighter : living) gap = std::min(gap, distance(fighter->body.position, at));
    float worth = (siege().safe.beyond(at) > 0 ? 6 : 4) - at.y - std::max(0.f, gap - furthest_grave) / 5;
    if (gap < nearest_grave) worth -= 20 - gap;
    if (best && worth + 1 <= best_worth) continue;
    const auto sees = [&](const Fighter* fighter) {
      return ways.world().clear_between(fighter->eye(), at + up(1));
    };
    if (std::ranges::none_of(living, sees)) worth += 1;
    if (best && worth <= best_worth) continue;
    best = Spawn{at, angles_of(heart - at).yaw};
    best_worth = worth;
  }
  return best;
}

std::optional<Seat> Horde::summon(CreatureKind kind) {
  const std::optional<Spawn> place = size() < max_creatures ? grave() : std::nullopt;
  if (!place) return std::nullopt;
  const std::optional<Seat> seat =
      pack_.match.raise(kind, *place, species(kind).health * pack_.vigour.health);
  if (seat) zombies_[*seat - max_players].emplace(pack_, *seat);
  return seat;
}

// For someone who has got where no survey went, the nearest place on the floor below.
SpotId Horde::nearest_in_play(Vec3 feet) const {
  constexpr int furthest = 12;
  const Ways& ways = pack_.scent.ways();
  for (int metres = 0; metres <= furthest; ++metres)
    for (const Vec3 way : compass)
      if (const SpotId spot = ways.spot_at(feet + way * metres); ways.in_play(spot)) return spot;
  return nowhere;
}

void Horde::renew_scent() {
  const MatchState& state = pack_.match.state();
  std::vector<SpotId> sources;
  std::vector<SpotId> crowd;
  for (const Seat seat : pack_.quarries)
    if (const SpotId spot = nearest_in_play(state.players[seat].fighter.body.position); spot != nowhere)
      sources.push_back(spot);
  for (const Creature& creature : state.creatures) {
    const SpotId spot = creature.present ? pack_.scent.ways().spot_at(creature.body.position) : nowhere;
    if (spot != nowhere) crowd.push_back(spot);
  }
  pack_.scent.begin(sources, crowd, pack_.cunning.crowd_toll);
  next_scent_at_ = state.tick + scent_ticks;
}

void Horde::tick() {
  MatchState& state = pack_.match.state();
  if (size() == 0) return;
  pack_.quarries.clear();
  for (Seat seat = 0; seat < max_players; ++seat)
    if (state.players[seat].alive && siege().survivors[seat].ghost_ticks == 0) pack_.quarries.push_back(seat);
  if (!pack_.scent.spreading() && state.tick >= next_scent_at_) renew_scent();
  pack_.scent.spread(scent_spots_per_tick);

  for (std::size_t i = 0; i < state.creatures.size(); ++i) {
    Creature& creature = state.creatures[i];
    if (!creature.present) continue;
    zombies_[i]->tick();
    const std::optional<Spawn> place = zombies_[i]->lost() ? grave() : std::nullopt;
    if (!place) continue;
    ++state.zombies_lost;
    creature.body = {.position = place->at};
    creature.begin(Act::rising);
    zombies_[i].emplace(pack_, seat_of_creature(i));
  }
}

void Horde::fell(const Event& death) {
  if (static_cast<CreatureKind>(death.creature) != CreatureKind::gas_belly) return;
  pack_.match.add({.kind = ThingKind::gas,
                   .owner = death.target,
                   .position = death.at + up(1),
                   .resting = true,
                   .power = gas_damage * pack_.vigour.damage,
                   .maker = CreatureKind::gas_belly});
}

}  // namespace qm::shooter
