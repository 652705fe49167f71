#include "games/orbita/bots/tactics.hpp"

#include "games/orbita/bots/daydream.hpp"

namespace qm::orbita {
namespace {

constexpr int highest_plays_tried = 3;
// The futures that each option still standing is given, round by round. Half drop out after each.
constexpr std::array futures_per_round{3, 5, 8};
// Against 1 for passing the stop.
constexpr double worth_of_a_coin = 0.02;
constexpr double worth_of_a_near_miss = 0.6;

struct Option {
  Action action;
  double merit = 0;
};

// Each is the one move that adds most to the hand.
std::vector<Action> reorder_for(Run& run, Picks picks) {
  std::vector<Action> moves;
  const int held = run.state().amulets.size();
  const auto score = [picks](const Run& ordered) { return ordered.preview(Action::play(picks))->score; };
  Option best{.merit = score(run)};
  for (int round = 1; round < held; ++round) {
    const double before = best.merit;
    for (int slot = 0; slot < held; ++slot) {
      for (int to = 0; to < held; ++to) {
        const Action move = Action::move(slot, to);
        if (const double merit = score(after(run, move)); merit > best.merit) best = {move, merit};
      }
    }
    if (best.merit == before) break;
    run = after(run, moves.emplace_back(best.action));
  }
  return moves;
}

// The tray's places, from the one that would be missed least: by the best hand that each is in.
std::vector<int> by_dispensability(const Run& run, std::span<const Play> plays) {
  const Picks idle = idle_balls(run.state(), run.laws());
  std::vector<int> places;
  Picks listed = 0;
  for (const bool idle_too : {false, true}) {
    for (const Play& play : plays) {
      const Picks fresh = play.picks & ~listed & (idle_too || &play == plays.data() ? ~Picks{0} : ~idle);
      for (const int place : Members(fresh)) places.push_back(place);
      listed |= fresh;
    }
  }
  std::ranges::reverse(places);
  return places;
}

std::vector<Option> options(const Run& run, std::span<const Play> plays) {
  const State& state = run.state();
  const Laws laws = run.laws();
  std::vector<Option> all;
  const auto offer = [&](const Action& action) {
    if (!run.refusal(action) && !std::ranges::contains(all, action, &Option::action)) all.push_back({action});
  };
  const Picks idle = idle_balls(state, laws);
  offer(Action::swap(first_of(idle, laws.swap_size)));
  Picks unwanted = 0;
  for (const int place : by_dispensability(run, plays)) {
    unwanted |= bit(place);
    if (size_of(unwanted) >= std::min(laws.swap_size, size_of(idle))) offer(Action::swap(unwanted));
  }
  // No hand passes, so the last is played only when there is nothing else to do.
  if (state.now.hands == 1 && !all.empty()) return all;
  for (int rank = 0; rank < std::min<int>(highest_plays_tried, plays.size()); ++rank)
    offer(Action::play(plays[rank].picks));
  for (const Picks picks : hunches(state, laws, laws.hand_size)) offer(Action::play(picks));
  return all;
}

double play_out(const Run& run, const Action& first, std::uint64_t dice) {
  Daydream dream(run, dice);
  dream.apply(first);
  while (dream.state().phase == Phase::stop) dream.apply(dream.instinct(dream.state().now.target));
  const State& end = dream.state();
  if (end.phase == Phase::lost) return worth_of_a_near_miss * end.now.score / end.now.target;
  return 1 +
         worth_of_a_coin * (after(dream.run(), {Action::Kind::collect}).state().coins - run.state().coins);
}

Action race(const Run& run, std::vector<Option> standing, Random& random) {
  for (const int futures : futures_per_round) {
    if (standing.size() == 1) break;
    for (int future = 0; future < futures; ++future) {
      const std::uint64_t dice = draw_seed(random);
      for (Option& option : standing) option.merit += play_out(run, option.action, dice);
    }
    std::ranges::stable_sort(standing, std::ranges::greater(), &Option::merit);
    standing.resize((standing.size() + 1) / 2);
  }
  return standing.front().action;
}

}  // namespace

std::vector<Action> plan_turn(const Run& run, Random& random) {
  Run ordered = run;
  std::vector<Play> plays = plays_by_score(run);
  std::vector<Action> plan = reorder_for(ordered, plays.front().picks);
  if (!plan.empty()) plays = plays_by_score(ordered);

  const auto takings = [](const Play& play) { return play.passes ? play.coins : none; };
  const Play& richest = *std::ranges::max_element(plays, {}, takings);
  plan.push_back(richest.passes ? Action::play(richest.picks)
                                : race(ordered, options(ordered, plays), random));
  return plan;
}

}  // namespace qm::orbita
