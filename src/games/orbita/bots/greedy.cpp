#include "games/orbita/bots/greedy.hpp"

#include "games/orbita/bots/instinct.hpp"
#include "games/orbita/rules/shop.hpp"

namespace qm::orbita {
namespace {

Action in_stop(const Run& run) {
  const Play best = plays_by_score(run).front();
  const Picks strays = best.passes ? 0 : habitual_swap(run.state(), run.laws());
  return strays != 0 ? Action::swap(strays) : Action::play(best.picks);
}

Action in_shop(const Run& run, Random& random) {
  const Laws laws = run.laws();
  const auto appeal = [&](const Action& action) {
    const Offer& offer = run.state().shop.offers[action.index];
    return offer.ware == Ware::amulet ? price_of(offer, laws) : -action.index;
  };
  std::vector<Action> purchases = run.actions();
  std::erase_if(purchases, [](const Action& action) { return action.kind != Action::Kind::buy; });
  if (purchases.empty()) return {Action::Kind::leave};
  // So that ties, and an engraving's cell, fall anywhere.
  random.shuffle(purchases);
  return *std::ranges::max_element(purchases, {}, appeal);
}

}  // namespace

Action greedy_action(const Run& run, Random& random) {
  return run.state().phase == Phase::stop ? in_stop(run) : in_shop(run, random);
}

}  // namespace qm::orbita
