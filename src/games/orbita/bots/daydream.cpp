#include "games/orbita/bots/daydream.hpp"

#include "games/orbita/bots/instinct.hpp"
#include "games/orbita/rules/ornaments.hpp"

namespace qm::orbita {
namespace {

using Shortlist = List<Picks, Hunches::capacity + 2>;

// Besides the hunches, two hands that only an amulet could make best: one with a stray, and a lone ball.
Shortlist shortlist(const State& state, const Laws& laws) {
  Shortlist hands;
  for (const Picks picks : hunches(state, laws, laws.hand_size)) hands.push(picks);
  if (state.amulets.empty()) return hands;
  const Picks idle = idle_balls(state, laws);
  if (idle != 0 && (hands[0] & idle) == 0)
    hands.push(hunches(state, laws, laws.hand_size - 1)[0] | first_of(idle, 1));
  hands.push(first_of(hands[0], 1));
  return hands;
}

}  // namespace

std::uint64_t draw_seed(Random& random) {
  const std::uint64_t high = random.next();
  return high << 32 | random.next();
}

std::uint64_t Daydream::luck(int thing) const {
  const std::uint64_t stirred = (dice_ ^ thing) * 0x9E3779B97F4A7C15;
  return (stirred ^ stirred >> 32) * 0xD6E8FEB86659FD93;
}

void Daydream::apply(const Action& action) {
  Balls globe = state().now.globe;
  if (!run_.apply(action) || state().phase != Phase::stop) return;
  if (action.kind == Action::Kind::leave) {
    globe = state().now.globe;
    for (const Ball ball : state().now.tray)
      if (!finishes()[ball.finish].leads) globe.insert_sorted(ball);
  }
  redraw(globe);
}

void Daydream::redraw(Balls globe) {
  State dreamt = state();
  StopState& now = dreamt.now;
  Tray drawn;
  int kept = 0;
  for (const Ball ball : globe) {
    if (now.globe.has_index(kept) && now.globe[kept] == ball) {
      ++kept;
    } else {
      drawn.push(ball);
    }
  }
  for (const Ball ball : drawn) now.tray.take(std::ranges::find(now.tray, ball) - now.tray.begin());
  const auto turn_of = [this](Ball ball) { return luck(ball.number << 8 | ball.finish); };
  for (int i = 0; i < drawn.size(); ++i)
    now.tray.insert_sorted(globe.take(std::ranges::min_element(globe, {}, turn_of) - globe.begin()));
  now.globe = globe;
  run_ = Run(dreamt);
}

Action Daydream::instinct(double goal) const {
  const StopState& now = state().now;
  const Laws laws = run_.laws();
  if (const Picks strays = habitual_swap(state(), laws); strays != 0) return Action::swap(strays);

  Play best{.score = -1};
  for (const Picks picks : shortlist(state(), laws)) {
    const Applied outcome = run_.preview(Action::play(picks));
    if (outcome && outcome->score > best.score) best = {picks, outcome->score};
    if (outcome && outcome->passes) break;
  }
  if (now.hands == 1 && now.score + best.score < goal) {
    const Action swap = Action::swap(first_of((bit(now.tray.size()) - 1) & ~best.picks, laws.swap_size));
    if (!run_.refusal(swap)) return swap;
  }
  return Action::play(best.picks);
}

}  // namespace qm::orbita
