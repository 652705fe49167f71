#include "games/orbita/bots/shopping.hpp"

#include <ranges>

#include "core/maths.hpp"
#include "games/orbita/bots/appraisal.hpp"
#include "games/orbita/bots/daydream.hpp"
#include "games/orbita/bots/instinct.hpp"
#include "games/orbita/rules/shop.hpp"

namespace qm::orbita {
namespace {

// All worth is in strength, the logarithm of a stop's score: 0.02 is 2% more.
constexpr double usual_coin_worth = 0.035;
// Income counts for no more stops than this.
constexpr int patience = 5;
constexpr int cells_tried = 2;
constexpr int most_rerolls = 3;
// A reroll is pointless without this much left to spend.
constexpr int coins_after_reroll = 6;
constexpr double memory_of_gains = 0.7;

// Something to do with coins. The actions that it takes depend on what was bought before it.
struct Wish {
  // None to remove a stray.
  int offer = none;
  int cell = none;
  double gain = 0;
};

struct Deal {
  std::vector<Action> actions;
  Run run;
  Appraisal appraisal;

  bool add(const Action& action) {
    actions.push_back(action);
    return run.apply(action).has_value();
  }
};

int stops_of_income(const State& state) {
  return state.stop > final_stop ? patience : std::min(patience, final_stop - state.stop);
}

// Coins are worth less when the next targets are in doubt, when they pile up, and as the run ends.
double coin_worth(const State& state, const Laws& laws, double strength) {
  const double margin = strength - maths::log(target_of(state, state.stop + 1));
  const double safety = std::clamp(0.4 + 0.6 * margin, 0.2, 1.3);
  const double plenty = state.coins > laws.coins_per_interest * (laws.interest_cap + 2) ? 0.5 : 1;
  return usual_coin_worth * safety * plenty * std::min(1.0, stops_of_income(state) / 3.0);
}

class Visit {
 public:
  Visit(const Run& run, Random& random)
      : random_(random),
        dice_(draw_seed(random)),
        done_{{}, run, appraise(run, dice_)},
        coin_(coin_worth(run.state(), run.laws(), done_.appraisal.strength)) {}

  // Takes the best deal first, and tries each later one again with what it has by then. Gives the gain.
  double buy_what_pays() {
    const double before = worth(done_);
    std::vector<Wish> wishes = list_wishes();
    for (Wish& wish : wishes) {
      const std::optional<Deal> deal = deal_for(wish);
      wish.gain = deal ? worth(*deal) - before : 0;
    }
    std::ranges::stable_sort(wishes, std::ranges::greater(), &Wish::gain);
    for (const Wish& wish : wishes) {
      if (wish.gain <= 0) break;
      const std::optional<Deal> deal = deal_for(wish);
      if (!deal || worth(*deal) <= worth(done_)) continue;
      if (deal->run.state().amulets != done_.run.state().amulets) weakest_ = none;
      done_ = *deal;
    }
    return worth(done_) - before;
  }

  std::vector<Action> finish(double gain_of_reroll) {
    const State& state = done_.run.state();
    const int price = reroll_price(state, done_.run.laws());
    const bool rerolls = state.shop.rerolls < most_rerolls && state.coins >= price + coins_after_reroll &&
                         gain_of_reroll > price * coin_ * (1 + interest_lost_per_coin());
    done_.actions.push_back({rerolls ? Action::Kind::reroll : Action::Kind::leave});
    return done_.actions;
  }

 private:
  double interest_lost_per_coin() const {
    const Laws laws = done_.run.laws();
    const State& state = done_.run.state();
    if (state.coins > laws.coins_per_interest * (laws.interest_cap + 1)) return 0;
    return static_cast<double>(stops_of_income(state)) / laws.coins_per_interest;
  }

  double worth(const Deal& deal) const {
    const State& state = deal.run.state();
    return deal.appraisal.strength + coin_ * (state.coins + deal.appraisal.income * stops_of_income(state));
  }

  std::vector<Wish> list_wishes() {
    const auto& offers = done_.run.state().shop.offers;
    std::vector<Wish> wishes{{}};
    for (int offer = 0; offer < offers.size(); ++offer) {
      if (offers[offer].ware != Ware::engraving) {
        wishes.push_back({offer});
        continue;
      }
      // Cells on a diagonal are on three lines, and the others on two.
      std::vector<int> cells;
      for (const int line : Members(diagonals))
        for (const int cell : Members(lines[line] & numbered_cells))
          if (done_.run.state().engravings[cell] == none) cells.push_back(cell);
      random_.shuffle(cells);
      for (const int cell : cells | std::views::take(cells_tried)) wishes.push_back({offer, cell});
    }
    return wishes;
  }

  // The amulet whose sale would cost least.
  int weakest() {
    if (weakest_ != none) return weakest_;
    double best = 0;
    for (int slot = 0; slot < done_.run.state().amulets.size(); ++slot) {
      Deal sale{{}, after(done_.run, Action::sell(slot))};
      sale.appraisal = appraise(sale.run, dice_);
      if (weakest_ != none && worth(sale) <= best) continue;
      best = worth(sale);
      weakest_ = slot;
    }
    return weakest_;
  }

  bool add_amulet(Deal& deal, int offer) {
    const bool full = deal.run.refusal(Action::buy(offer)) == Refusal::no_slot;
    if (full && !deal.add(Action::sell(weakest()))) return false;
    if (!deal.add(Action::buy(offer))) return false;
    const int last = deal.run.state().amulets.size() - 1;
    const int slot = best_slot_for_last(deal.run.state().amulets, done_.appraisal.moments);
    return slot == last || deal.add(Action::move(last, slot));
  }

  static bool add_removal(Deal& deal) {
    const State& state = deal.run.state();
    const auto* stray = std::ranges::find_if(state.balls, [&](Ball ball) { return state.is_stray(ball); });
    return deal.add(Action::remove(stray - state.balls.begin()));
  }

  // Nothing if the rules refuse it.
  std::optional<Deal> deal_for(const Wish& wish) {
    Deal deal{done_.actions, done_.run};
    const bool legal = wish.offer == none ? add_removal(deal)
                       : deal.run.state().shop.offers[wish.offer].ware == Ware::amulet
                           ? add_amulet(deal, wish.offer)
                           : deal.add(Action::buy(wish.offer, wish.cell));
    if (!legal) return std::nullopt;
    deal.appraisal = appraise(deal.run, dice_);
    return deal;
  }

  Random& random_;
  std::uint64_t dice_;
  Deal done_;
  double coin_;
  int weakest_ = none;
};

}  // namespace

std::vector<Action> Shopper::plan(const Run& run, Random& random) {
  Visit visit(run, random);
  usual_gain_ = memory_of_gains * usual_gain_ + (1 - memory_of_gains) * visit.buy_what_pays();
  return visit.finish(usual_gain_);
}

}  // namespace qm::orbita
