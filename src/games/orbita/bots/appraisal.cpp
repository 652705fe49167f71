#include "games/orbita/bots/appraisal.hpp"

#include "core/maths.hpp"
#include "games/orbita/bots/daydream.hpp"
#include "games/orbita/bots/instinct.hpp"

namespace qm::orbita {
namespace {

constexpr int stops_imagined = 12;
constexpr int farthest_look = 8;
// Of the target. It keeps one hopeless stop from outweighing all the others.
constexpr double score_floor = 0.1;

// Plays every hand, and gives the state in which the stop would have ended, at `target` or out of hands.
State play_stop(const State& shop, double target, std::uint64_t dice, Appraisal& appraisal) {
  Daydream dream(Run(shop), dice);
  dream.apply({Action::Kind::leave});
  State ended = dream.state();
  ended.now.target = max_score;
  dream = Daydream(Run(ended), dice);
  const int kept_hand = std::ssize(appraisal.moments) % ended.now.hands;
  while (dream.state().phase == Phase::stop) {
    const Action action = dream.instinct(target);
    if (action.kind == Action::Kind::play && dream.state().now.hands_played == kept_hand)
      appraisal.moments.push_back({dream.state(), action.balls});
    dream.apply(action);
    if (ended.now.score < target) ended = dream.state();
  }
  appraisal.strength += maths::log(dream.state().now.score + target * score_floor);
  ended.phase = Phase::payout;
  return ended;
}

// A reroll and the levels on offer stand for a usual visit. Only what it cost, and what the amulets made of
// it, are kept.
int visit_shop(State& shop) {
  constexpr int purse = 100;
  State rich = shop;
  rich.coins = purse;
  Run visit = after(Run(rich), {Action::Kind::reroll});
  for (int offer = 0; offer < shop.shop.offers.size(); ++offer)
    if (shop.shop.offers[offer].ware == Ware::level) visit = after(visit, Action::buy(offer));
  shop.amulets = visit.state().amulets;
  return purse - visit.state().coins;
}

}  // namespace

Appraisal appraise(const Run& run, std::uint64_t dice) {
  const State& start = run.state();
  const int look = start.stop > final_stop ? 1 : std::min(farthest_look, final_stop + 1 - start.stop);
  const double target = target_of(start, start.stop);
  Random random(dice, 0);
  Appraisal appraisal;
  State shop;
  for (int stop = 0; stop < stops_imagined; ++stop) {
    if (stop % look == 0) shop = start;
    shop.coins = start.coins;
    shop = after(Run(play_stop(shop, target, draw_seed(random), appraisal)), {Action::Kind::collect}).state();
    const int earned = shop.coins - start.coins;
    appraisal.income += earned - visit_shop(shop);
  }
  appraisal.strength /= stops_imagined;
  appraisal.income /= stops_imagined;
  return appraisal;
}

int best_slot_for_last(const Amulets& held, std::span<const Moment> moments) {
  const int last = held.size() - 1;
  int best_slot = last;
  double best = 0;
  for (int slot = last; slot >= 0; --slot) {
    double total = 0;
    for (Moment moment : moments) {
      Amulets& row = moment.state.amulets = held;
      row.insert(slot, row.take(last));
      if (const Applied outcome = Run(moment.state).apply(Action::play(moment.picks)))
        total += maths::log(1 + outcome->score);
    }
    if (total <= best) continue;
    best = total;
    best_slot = slot;
  }
  return best_slot;
}

}  // namespace qm::orbita
