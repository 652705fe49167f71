#include "games/orbita/rules/career.hpp"

#include "core/streak.hpp"
#include "games/orbita/rules/daily_entry.hpp"
#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/replay.hpp"

namespace qm::orbita {

PastRun record_of(const Journey& journey) {
  const State& state = journey.run.state();
  PastRun past{.setup = journey.setup,
               .origin = journey.origin,
               .date = journey.begun,
               .stops_passed = state.stops_passed(),
               .total = state.tallies.total,
               .best_hand = state.tallies.best_hand,
               .lost_to = state.phase == Phase::lost ? state.guardian_here() : none};
  for (const Held held : state.amulets) past.amulets.push_back(held.amulet);
  return past;
}

Career::Career()
    : amulets_(amulets().size()), guardians_(guardians().size()), hardest_wins_(globes().size()) {}

void Career::begin(const Setup& setup, Origin origin, Date today) {
  close();
  journey_ = Journey{
      .setup = setup, .origin = origin, .begun = today, .run = Run(setup), .unlocked_before = unlocks()};
  meet(journey_->run.state());
}

Applied Career::apply(const Action& action) {
  Journey& journey = *journey_;
  const State before = journey.run.state();
  Applied applied = journey.run.apply(action);
  if (!applied) return applied;

  journey.log_is_whole &= std::ssize(journey.log) < max_replay_actions;
  journey.log.push_back(action);
  if (!journey.log_is_whole) journey.log.clear();

  const State& state = journey.run.state();
  meet(state);
  count_action(before, action, *applied);
  if (state.phase == Phase::won || state.phase == Phase::lost) {
    if (!before.has_won()) count_end(journey);
    write_history(journey, before.has_won());
  }
  return applied;
}

void Career::close() {
  if (!journey_) return;
  const State& state = journey_->run.state();
  if (state.phase != Phase::lost && state.tallies.hands > 0) {
    if (!state.has_won()) count_end(*journey_);
    write_history(*journey_, state.has_won());
  }
  journey_.reset();
}

void Career::meet(const State& state) {
  for (const Held held : state.amulets) amulets_[held.amulet].met = true;
  for (const Offer& offer : state.shop.offers)
    if (offer.ware == Ware::amulet) amulets_[offer.what].met = true;
  guardians_[state.guardian].met = true;
}

void Career::count_action(const State& before, const Action& action, const Outcome& outcome) {
  const State& state = journey_->run.state();
  count_up(statistics_.hands, state.tallies.hands - before.tallies.hands);
  count_up(statistics_.bingos, outcome.bingos);
  count_up(statistics_.constellations, state.tallies.constellations - before.tallies.constellations);
  statistics_.most_stops = std::max(statistics_.most_stops, state.stops_passed());
  statistics_.best_hand = std::max(statistics_.best_hand, outcome.score);
  statistics_.best_total = std::max(statistics_.best_total, state.tallies.total);

  if (action.kind == Action::Kind::buy && before.shop.offers[action.index].ware == Ware::amulet)
    count_up(amulets_[before.shop.offers[action.index].what].tries);
  if (state.guardian_here() == none) return;
  Acquaintance& guardian = guardians_[state.guardian_here()];
  if (action.kind == Action::Kind::leave) count_up(guardian.tries);
  if (outcome.passes) count_up(guardian.wins);
}

// A run is counted once: when it is won, or else when it ends.
void Career::count_end(const Journey& journey) {
  const State& state = journey.run.state();
  count_up(statistics_.runs);
  if (!state.has_won()) {
    statistics_.win_streak = 0;
    return;
  }
  count_up(statistics_.wins);
  count_up(statistics_.win_streak);
  statistics_.best_win_streak = std::max(statistics_.best_win_streak, statistics_.win_streak);
  hardest_wins_[state.globe] = std::max(hardest_wins_[state.globe], state.difficulty);
  for (const Held held : state.amulets) count_up(amulets_[held.amulet].wins);
}

// `again` is for a run that was written down when it was won, and has gone on since.
void Career::write_history(const Journey& journey, bool again) {
  const PastRun past = record_of(journey);
  if (again && !history_.empty()) history_.erase(history_.begin());
  history_.insert(history_.begin(), past);
  if (std::ssize(history_) > max_history) history_.pop_back();

  if (journey.origin != Origin::daily) return;
  auto day = std::ranges::lower_bound(dailies_, journey.begun, std::greater(), &DailyResult::date);
  if (day == dailies_.end() || day->date != journey.begun) day = dailies_.insert(day, {journey.begun});
  if (!again) count_up(day->attempts);
  if (mark_of(journey.run.state()) > Mark{day->stops_passed, day->total}) {
    day->stops_passed = past.stops_passed;
    day->total = past.total;
  }
  if (std::ssize(dailies_) > max_dailies) dailies_.pop_back();
}

Setup Career::free_setup(std::string seed, int globe, int difficulty) const {
  const Unlocks open = unlocks();
  return {std::move(seed), has(open.globes, globe) ? globe : 0, std::clamp(difficulty, 1, open.difficulty),
          open.shelves};
}

Unlocks Career::unlocks() const {
  Unlocks open{.difficulty = std::min<int>(difficulties().size(), std::ranges::max(hardest_wins_) + 1),
               .shelves = std::min(shelf_count, statistics_.most_stops / stop_that_opens(1))};
  for (int globe = 0; globe < std::ssize(globes()); ++globe)
    if (progress(globes()[globe].feat) >= globes()[globe].needed) open.globes |= bit(globe);
  return open;
}

int Career::progress(Feat feat) const {
  switch (feat) {
    case Feat::runs: return statistics_.runs;
    case Feat::stops: return statistics_.most_stops;
    case Feat::bingos: return statistics_.bingos;
    case Feat::constellations_made: return statistics_.constellations;
    case Feat::amulets_met: return std::ranges::count_if(amulets_, &Acquaintance::met);
    case Feat::wins: return statistics_.wins;
    case Feat::nothing: break;
  }
  return 0;
}

const DailyResult* Career::daily(Date date) const {
  const auto found = std::ranges::find(dailies_, date, &DailyResult::date);
  return found == dailies_.end() ? nullptr : &*found;
}

int Career::daily_streak(Date today) const {
  return days_in_a_row(today, max_dailies, [this](Date day) { return daily(day) != nullptr; });
}

}  // namespace qm::orbita
