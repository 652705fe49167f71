#include "games/shooter/rules/horde/powers.hpp"

#include "games/shooter/rules/paths/ways.hpp"
#include "games/shooter/rules/shapes.hpp"
#include "games/shooter/rules/supplies.hpp"

namespace qm::shooter {
namespace {

using namespace powers;

// By Power.
constexpr std::array<int, power_ids.size()> commonness{0, 28, 20, 22, 14, 12, 4};
constexpr int lantern_pulse = ticks(0.25);
constexpr float pumpkin_speed = 17;

}  // namespace

// The oldest gives way, a box before a power.
void Spoils::drop(Power power, Vec3 at) {
  const auto worth = [](const Loot& loot) {
    return loot.ticks_left + (loot.ticks_left > 0 && loot.power != Power::none ? Loot::lifetime : 0);
  };
  *std::ranges::min_element(siege_.loot, {}, worth) = {Loot::lifetime, power, at};
}

void Spoils::drop_from(const Event& death) {
  const Species& kind = species(static_cast<CreatureKind>(death.creature));
  const Ways& ways = match_->ways();
  const SpotId spot = ways.spot_at(death.at);
  if (!ways.in_play(spot)) return;
  Random& random = match_.random();
  if (random.chance(kind.box_chance) && match_->setup().permits.allows(PickupKind::ammo))
    drop(Power::none, ways[spot].at);
  if (random.chance(kind.power_chance)) drop(static_cast<Power>(random.weighted(commonness)), ways[spot].at);
}

bool Spoils::pick_up(Seat seat, const Loot& loot) {
  if (loot.power == Power::none) return match_.give(seat, PickupKind::ammo, loot.at);
  Survivor& survivor = siege_.survivors[seat];
  if (survivor.power_count() == Survivor::most_powers) return false;
  survivor.powers[survivor.power_count()] = loot.power;
  match_.announce(News::looted, static_cast<int>(loot.power), seat, loot.at);
  return true;
}

void Spoils::shine_lantern(Seat seat) {
  const Vec3 eye = match_.state().players[seat].fighter.eye();
  for (Seat other = max_players; other < max_seats; ++other) {
    const std::optional<Target> zombie = match_.state().target_at(other);
    const auto hit = zombie ? nearest_exposed(*zombie, eye, lantern_radius, match_.world()) : std::nullopt;
    if (!hit) continue;
    match_.inflict(
        {.news = {.actor = seat, .target = other, .cause = Cause::lantern, .at = hit->point, .toward = eye},
         .damage = lantern_damage_per_second * lantern_pulse / ticks_per_second});
  }
}

void Spoils::tick() {
  const auto& players = match_.state().players;
  for (Loot& loot : siege_.loot) {
    loot.ticks_left = std::max(0, loot.ticks_left - 1);
    for (Seat seat = 0; seat < max_players && loot.ticks_left > 0; ++seat)
      if (can_reach(players[seat], loot.at, match_.world()) && pick_up(seat, loot)) loot.ticks_left = 0;
  }
  for (Seat seat = 0; seat < max_players; ++seat) {
    Survivor& survivor = siege_.survivors[seat];
    if (!players[seat].alive) survivor.ghost_ticks = survivor.lantern_ticks = 0;
    if (survivor.lantern_ticks > 0 && survivor.lantern_ticks % lantern_pulse == 0) shine_lantern(seat);
    survivor.lantern_ticks = std::max(0, survivor.lantern_ticks - 1);
    survivor.ghost_ticks = std::max(0, survivor.ghost_ticks - 1);
  }
}

bool Spoils::pour_potion(Vec3 at) {
  bool needed = false;
  for (Seat seat = 0; seat < max_players; ++seat) {
    const Player& player = match_.state().players[seat];
    if (!player.alive || distance(player.fighter.body.position, at) > potion_radius) continue;
    needed |= match_->vitals(seat).health < full_health;
    match_.heal(seat, potion_health);
  }
  return needed;
}

// Everyone who is out comes back with one life. With nobody out, it gives its user a lost one back.
bool Spoils::resurrect(Seat seat) {
  bool needed = false;
  for (Seat other = 0; other < max_players; ++other) {
    if (!match_.state().players[other].present || siege_.survivors[other].lives > 0) continue;
    siege_.survivors[other].lives = 1;
    match_.spawn(other);
    needed = true;
  }
  int& lives = siege_.survivors[seat].lives;
  if (needed || lives == Survivor::most_lives) return needed;
  ++lives;
  return true;
}

bool Spoils::cast(Seat seat, Power power) {
  const Fighter& fighter = match_.state().players[seat].fighter;
  const bool heals = power == Power::potion || power == Power::resurrection;
  if (!heals && std::ranges::none_of(match_.state().creatures, &Creature::present)) return false;
  switch (power) {
    case Power::none: return false;
    case Power::pumpkin:
      match_.add({.kind = ThingKind::pumpkin,
                  .owner = seat,
                  .position = fighter.eye(),
                  .velocity = direction_of(fighter.aim()) * pumpkin_speed + up(3)});
      return true;
    case Power::howl:
      for (Creature& zombie : match_.state().creatures)
        if (zombie.present && distance(zombie.body.position, fighter.body.position) <= howl_radius)
          zombie.begin(Act::stunned);
      return true;
    case Power::potion: return pour_potion(fighter.body.position);
    case Power::lantern: siege_.survivors[seat].lantern_ticks += lantern_ticks; return true;
    case Power::ghost: siege_.survivors[seat].ghost_ticks += ghost_ticks; return true;
    case Power::resurrection: return resurrect(seat);
  }
  return false;
}

void Spoils::use_power(Seat seat) {
  Survivor& survivor = siege_.survivors[seat];
  const Power power = survivor.powers[survivor.chosen];
  if (!cast(seat, power)) return;
  std::shift_left(survivor.powers.begin() + survivor.chosen, survivor.powers.end(), 1);
  survivor.powers.back() = Power::none;
  if (survivor.chosen >= survivor.power_count()) survivor.chosen = 0;
  match_.announce(News::used_power, static_cast<int>(power), seat,
                  match_.state().players[seat].fighter.body.position);
}

void Spoils::choose_next_power(Seat seat) {
  Survivor& survivor = siege_.survivors[seat];
  survivor.chosen = (survivor.chosen + 1) % std::max(1, survivor.power_count());
}

}  // namespace qm::shooter
