#include "games/shooter/rules/supplies.hpp"

#include "games/shooter/rules/lives.hpp"

namespace qm::shooter {
namespace {

constexpr float health_in_a_pickup = 50;
constexpr float health_in_bacon = 10;
constexpr float grasp = 1.1f;
constexpr float stoop = 0.9f;

bool touches(const Body& body, Vec3 point) {
  const Vec3 offset = point - body.position;
  return dot(level(offset), level(offset)) < grasp * grasp && offset.y > -stoop &&
         offset.y < build::height_at(body.crouch);
}

int fullest_reserve(const Weapon& gun, const AmmunitionBoxes& boxes) {
  return static_cast<int>(gun.reserve * boxes.reserve);
}

bool lacks_rounds(const Hands& hands, const AmmunitionBoxes& boxes) {
  for (int slot = 0; slot < slot_count; ++slot) {
    const Weapon& gun = weapon(hands.loadout.weapons[slot]);
    const Ammunition& rounds = hands.ammunition[slot];
    if (rounds.spare < fullest_reserve(gun, boxes) || (boxes.fill_magazine && rounds.loaded < gun.magazine))
      return true;
  }
  return false;
}

void refill(Hands& hands, const AmmunitionBoxes& boxes) {
  for (int slot = 0; slot < slot_count; ++slot) {
    const Weapon& gun = weapon(hands.loadout.weapons[slot]);
    Ammunition& rounds = hands.ammunition[slot];
    const int most = fullest_reserve(gun, boxes);
    rounds.spare = gun.boxed > 0 ? std::min(rounds.spare + gun.boxed * boxes.rounds, most) : most;
    if (boxes.fill_magazine) rounds.loaded = gun.magazine;
  }
  const bool loading = hands.activity == Activity::reloading || hands.activity == Activity::opening ||
                       hands.activity == Activity::loading_shell;
  if (!boxes.fill_magazine || !loading) return;
  hands.activity = Activity::ready;
  hands.duration = hands.remaining = 0;
}

}  // namespace

bool can_reach(const Player& player, Vec3 point, const World& world) {
  return player.alive && touches(player.fighter.body, point) &&
         world.clear_between(player.fighter.eye(), point + up(0.2f));
}

bool is_useful(PickupKind kind, const Hands& hands, int health, const Permits& permits, const Mode& mode) {
  if (!permits.allows(kind)) return false;
  switch (kind) {
    case PickupKind::health: return health < full_health;
    case PickupKind::ammo: return lacks_rounds(hands, mode.boxes);
    case PickupKind::cup:
      return (hands.cups < max_cups && permits.allows(PowerUp::cup)) ||
             (hands.stakes < max_stakes && permits.allows(PowerUp::stake));
  }
  return false;
}

void confiscate(Hands& hands, const Permits& permits) {
  if (!permits.allows(PowerUp::cup)) hands.cups = 0;
  if (!permits.allows(PowerUp::smoke)) hands.smokes = 0;
  if (!permits.allows(PowerUp::stake)) hands.stakes = 0;
}

int pickup_wait(PickupKind kind, const Mode& mode) {
  return kind == PickupKind::ammo ? mode.boxes.wait_ticks : ticks(20);
}

void Match::heal(Seat seat, float amount) {
  Record& record = records_[seat];
  record.health = std::min<float>(record.health + amount, full_health);
  if (record.health == full_health) record.heals_at.reset();
}

bool Match::take(Seat seat, PickupKind kind) {
  Hands& hands = state_.players[seat].fighter.hands;
  if (!is_useful(kind, hands, shown_health(records_[seat].health), setup_.permits, *setup_.mode))
    return false;
  switch (kind) {
    case PickupKind::health: heal(seat, health_in_a_pickup); break;
    case PickupKind::ammo: refill(hands, setup_.mode->boxes); break;
    case PickupKind::cup:
      hands.cups = std::min(hands.cups + 1, max_cups);
      hands.stakes = std::min(hands.stakes + 1, max_stakes);
      confiscate(hands, setup_.permits);
      break;
  }
  return true;
}

void Match::hand_out_pickups() {
  for (std::size_t index = 0; index < pickups_.size(); ++index) {
    const auto& [kind, at] = pickups_[index];
    int& wait = state_.pickup_waits[index];
    if (wait > 0) --wait;
    for (Seat seat = 0; seat < max_players && wait == 0; ++seat) {
      if (!can_reach(state_.players[seat], at, *setup_.world) || !take(seat, kind)) continue;
      wait = pickup_wait(kind, *setup_.mode);
      tell({.kind = EventKind::picked_up, .actor = seat, .amount = static_cast<int>(kind), .at = at});
    }
  }
}

bool Match::serve(const Thing& bacon) {
  for (Seat seat = 0; seat < max_players; ++seat) {
    if (seat == bacon.owner || !can_reach(state_.players[seat], bacon.position, *setup_.world)) continue;
    const int before = shown_health(records_[seat].health);
    if (before == full_health) continue;
    heal(seat, health_in_bacon);
    const int gained = shown_health(records_[seat].health) - before;
    tell({.kind = EventKind::ate_bacon, .actor = seat, .amount = gained, .at = bacon.position});
    return true;
  }
  return false;
}

}  // namespace qm::shooter
