#include "games/shooter/net/sim/hit_ledger.hpp"

#include <bit>

namespace qm::shooter {

void HitLedger::fired(const Event& shot, const Client& client, const Moment& screen) {
  if (weapon(shot.weapon).delivery != Delivery::bullet) return;
  SeatSet struck = 0;
  for (const BulletPath& path :
       bullet_paths(shot, client.world(), screen.targets_of(client.seat()), client.mode().collateral)) {
    for (const Strike& strike : path.strikes)
      if (is_creature(strike.seat) || (is_player(strike.seat) && !screen.figures[strike.seat]->shielded))
        struck |= SeatSet{1} << strike.seat;
  }
  shots_.push_back({client.newest().acknowledged + client.prediction().ticks_ahead(), shot.amount, struck});
}

// A shot's wounds follow it in the list, before anything else is fired.
void HitLedger::witness(const Events& events, Seat shooter) {
  Shot* shot = nullptr;
  for (const Event& event : events) {
    if (event.kind == EventKind::died) fallen_ |= SeatSet{1} << event.target;
    if (event.kind == EventKind::spawned) fallen_ &= ~(SeatSet{1} << event.actor);
    // A creature's seat is soon another's, which has no birth to tell of.
    if (event.kind == EventKind::hurt && is_creature(event.target)) fallen_ &= ~(SeatSet{1} << event.target);
    if (event.actor != shooter) continue;
    if (event.kind == EventKind::fired) {
      const auto same = std::ranges::find(shots_, event.amount, &Shot::seed);
      shot = same == shots_.end() ? nullptr : &*same;
      if (shot != nullptr) *shot = {shot->sequence, shot->seed, shot->on_screen, true, 0, fallen_};
    }
    if (shot != nullptr && event.kind == EventKind::hurt && event.cause == Cause::weapon &&
        weapon(event.weapon).delivery == Delivery::bullet)
      shot->in_room |= SeatSet{1} << event.target;
  }
}

void HitLedger::settle(const Client& client, HitCounts& counts) {
  for (; !shots_.empty() && shots_.front().sequence <= client.newest().acknowledged; shots_.pop_front()) {
    const Shot& shot = shots_.front();
    const SeatSet too_late = shot.run                  ? shot.on_screen & shot.fallen
                             : client.newest().alive() ? 0
                                                       : shot.on_screen;
    counts.confirmed += std::popcount(shot.on_screen & shot.in_room);
    counts.too_late += std::popcount(too_late);
    counts.denied += std::popcount(shot.on_screen & ~shot.in_room & ~too_late);
  }
}

}  // namespace qm::shooter
