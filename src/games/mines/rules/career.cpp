#include "games/mines/rules/career.hpp"

#include <algorithm>

#include "games/mines/rules/replay.hpp"

#include "core/streak.hpp"

namespace qm::mines {

using Origin = Setup::Origin;
using Phase = Game::Phase;

std::size_t Career::room_for_game(const Plan& plan) {
  constexpr std::size_t for_setup = 600;
  constexpr std::size_t for_each_cell = 9;
  return std::min(longest_kept_game, for_setup + for_each_cell * plan.field().area());
}

int Career::streak_at_stake() const {
  return game_.phase() == Phase::playing && game_counts() ? statistics_.streak : 0;
}

void Career::begin(Setup setup) {
  statistics_.streak -= streak_at_stake();
  game_ = Game(std::move(setup));
  clock_ms_ = 0;
  set_best_time_ = false;
}

void Career::pass(int ms) {
  if (game_.phase() == Phase::playing) clock_ms_ += std::clamp(ms, 0, Game::longest_ms - clock_ms_);
}

Outcome Career::apply(Move::Kind kind, Cell cell, Date today) {
  const bool starting = game_.phase() == Phase::ready;
  const bool counted = game_counts();
  Outcome outcome = game_.apply({kind, cell, clock_ms_});
  if (game_.hints() > 0 && game_.setup().ranked_date()) hinted_attempt_ = attempt_;
  if (!outcome.accepted() || !counted) return outcome;
  if (starting) note_start();
  if (game_.phase() == Phase::lost) statistics_.streak = 0;
  if (game_.phase() == Phase::won) note_win(today);
  return outcome;
}

void Career::open_ranked(double attempt, Date today) {
  attempt_ = attempt;
  daily_entry(*game_.setup().ranked_date());
  apply(Move::Kind::dig, game_.setup().start, today);
  if (attempt > 0 && attempt == hinted_attempt_) apply(Move::Kind::hint, game_.setup().start, today);
}

bool Career::game_counts() const {
  const std::optional<Date> date = game_.setup().date();
  return game_.setup().origin != Origin::given && !(date && has_won(*date));
}

bool Career::has_won(Date date) const { return daily(date) != nullptr && daily(date)->ms.has_value(); }

void Career::note_start() {
  ++statistics_.played;
  if (const std::optional<Date> date = game_.setup().date()) ++daily_entry(*date).tries;
}

void Career::note_win(Date today) {
  ++statistics_.won;
  statistics_.best_streak = std::max(statistics_.best_streak, ++statistics_.streak);
  const std::optional<Date> date = game_.setup().date();
  if (!date) return note_time(today);
  DailyResult& result = daily_entry(*date);
  result.ms = game_.ms();
  result.hinted = game_.hints() > 0;
}

void Career::note_time(Date today) {
  BestTime time{game_.setup().plan, game_.hints() > 0, game_.ms(), today, store_game(game_)};
  const BestTime* const before = best_time(time.plan, time.hinted);
  set_best_time_ = before == nullptr || time.ms < before->ms;
  if (!set_best_time_) return;
  if (before != nullptr) best_times_.erase(best_times_.begin() + (before - best_times_.data()));
  if (time.game.dump().size() > room_for_game(time.plan)) time.game = {};
  best_times_.push_back(std::move(time));
  const auto is_custom = [](const BestTime& each) { return each.plan.size() == nullptr; };
  if (is_custom(best_times_.back()) && std::ranges::count_if(best_times_, is_custom) > custom_times_kept)
    best_times_.erase(std::ranges::find_if(best_times_, is_custom));
}

const BestTime* Career::best_time(const Plan& plan, bool hinted) const {
  const auto found = std::ranges::find_if(
      best_times_, [&](const BestTime& time) { return time.plan == plan && time.hinted == hinted; });
  return found == best_times_.end() ? nullptr : &*found;
}

const DailyResult* Career::daily(Date date) const {
  const auto found = std::ranges::find(dailies_, date, &DailyResult::date);
  return found == dailies_.end() ? nullptr : &*found;
}

DailyResult& Career::daily_entry(Date date) {
  if (const auto found = std::ranges::find(dailies_, date, &DailyResult::date); found != dailies_.end())
    return *found;
  if (std::ssize(dailies_) >= days_kept) dailies_.erase(dailies_.begin());
  return dailies_.emplace_back(date);
}

int Career::daily_streak(Date today) const {
  return days_in_a_row(today, std::ssize(dailies_), [this](Date day) { return has_won(day); });
}

}  // namespace qm::mines
