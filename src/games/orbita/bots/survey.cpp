#include "games/orbita/bots/survey.hpp"

#include <set>

#include "games/orbita/bots/playthrough.hpp"
#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/ornaments.hpp"

namespace qm::orbita {
namespace {

using Kind = Action::Kind;

Run numbered_run(Setup setup, int number) {
  setup.seed += "-" + std::to_string(number);
  return Run(setup);
}

Sales& sales_of(Survey& survey, const Offer& offer) {
  return survey.wares[static_cast<int>(offer.ware)][offer.what];
}

void count_action(Survey& survey, const State& state, const Action& action) {
  if (action.kind == Kind::leave || action.kind == Kind::reroll)
    for (const Offer& offer : state.shop.offers) ++sales_of(survey, offer).offered;
  if (action.kind == Kind::collect && state.guardian_here() != none) {
    ++survey.guardians[state.guardian_here()].faced;
    ++survey.guardians[state.guardian_here()].beaten;
  }
  survey.removals += action.kind == Kind::remove;
  survey.rerolls += action.kind == Kind::reroll;
  survey.amulets_sold += action.kind == Kind::sell;
}

void count_ending(Survey& survey, const State& state) {
  const bool won = state.has_won();
  ++survey.runs;
  ++(won ? survey.wins : survey.losses_by_stop[state.stop - 1]);
  if (state.guardian_here() != none) {
    ++survey.guardians[state.guardian_here()].faced;
    survey.guardians[state.guardian_here()].beaten += won;
  }
  if (!won) return;
  std::uint32_t families = 0;
  for (const Held held : state.amulets) {
    ++survey.wins_with_amulet[held.amulet];
    families |= bit(static_cast<int>(type_of(held).family));
  }
  for (const int family : Members(families)) ++survey.wins_with_family[family];
}

}  // namespace

Survey survey(Policy policy, const Setup& setup, int runs) {
  using Table = std::vector<Sales>;
  Survey all{.wares = {Table(amulets().size()), Table(pattern_count), Table(finishes().size()),
                       Table(engravings().size())},
             .wins_with_amulet = std::vector<int>(amulets().size()),
             .guardians = std::vector<Meetings>(guardians().size())};
  for (int number = 1; number <= runs; ++number) {
    Run run = numbered_run(setup, number);
    std::set<Sales*> bought;
    const auto watch = [&](const Run& before, const Action& action) {
      count_action(all, before.state(), action);
      if (action.kind == Kind::buy) bought.insert(&sales_of(all, before.state().shop.offers[action.index]));
    };
    play_run(run, policy, number, {.watch = watch});
    count_ending(all, run.state());
    for (Sales* const sales : bought) {
      ++sales->bought;
      sales->won += run.state().has_won();
    }
  }
  return all;
}

double last_hand_share(const Setup& setup, int stops) {
  double last = 0;
  double total = 0;
  for (int number = 1; number <= stops; ++number) {
    State state = numbered_run(setup, number).state();
    state.amulets = {};
    state.now.target = max_score;
    Run run(state);
    play_run(run, Policy::greedy, number);
    last += run.state().now.last_score;
    total += run.state().now.score;
  }
  return last / total;
}

}  // namespace qm::orbita
